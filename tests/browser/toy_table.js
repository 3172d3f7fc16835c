// A table with no game behind it, for tests of the frame. An event is its own line in the log.
(async () => {
  const base = document.querySelector("link[rel=stylesheet]").href;
  const load = (name) => import(new URL(name, base));
  const [{ createFrame }, { loadPhrases }, { loadStyle }, cards, notify, names] = await Promise.all(
    ["frame.js", "i18n.js", "games.js", "cards.js", "notify.js", "names.js"].map(load),
  );
  await Promise.all([loadPhrases(), loadStyle("kit/table.css")]);
  const root = document.createElement("main");
  root.style.height = "100vh";
  for (const part of document.querySelectorAll("header, main")) part.remove();
  document.body.append(root);

  const narrate = ({ until, to, ...line }) => ({
    ...line,
    fades: until && { when: (later) => later.text === until, to },
  });
  const frame = createFrame(root, {}, { game: "toy", narrate, clockwise, redraw });
  frame.hand.append(...["9S", "9C"].map((card) => cards.cardElement(card, () => {})));
  const players = ["Ada", "Oluwadamilola", "Oluwadamilare", "Oluwaseun", "Chala", "Dayo"];
  const each = (value) => players.map(() => value);
  const view = {
    waiting_on: [0],
    hand_counts: each(4),
    totals: each(104),
    scores: [[]],
    dealer: 1,
  };
  const first = { view, seat: 0, players: players.map((name) => ({ name })), rules: {} };
  let state;
  const pressed = [];

  function clockwise({ rules }) {
    return !rules.anticlockwise;
  }
  function redraw() {
    frame.show(state);
    const actions = ["Challenge", "Accept"].map((id) => ({
      id,
      label: id,
      press: () => pressed.push(id),
    }));
    frame.step({ prompt: "Is that right?", actions, primary: "Accept", urgent: state.urgent });
  }
  function show({ seconds, ...news } = {}) {
    const clock = seconds && { endsAt: performance.now() + 1000 * seconds, total: 1000 * seconds };
    state = { ...first, events: [], clock, ...news };
    redraw();
  }
  show();
  window.toy = { frame, show, pressed, ...notify, ...names };
})();
