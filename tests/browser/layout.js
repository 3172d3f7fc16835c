// Lists the text and controls on a page that are clipped, broken, overlapping or out of reach.
// Text inside `[data-abridged]` may be cut short, because the whole of it is a tap away.
(() => {
  const SLACK = 1.5;
  // The least of a card in a fan that a finger can pick, and the least of any other control.
  const [SLIVER, TARGET] = [12, 22];
  const LONGEST_WORD = 18;
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const PASSING = ".speech, .moment, .toast, .ghost";
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const faults = new Set();
  const style = (element) => getComputedStyle(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const name = (element) => {
    const words = (element.getAttribute("aria-label") ?? element.textContent).trim().slice(0, 40);
    return `${[element.localName, ...element.classList].join(".")} "${words}"`;
  };
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(`.unseen, [inert], option, ${PASSING}`);
  const isPinned = (element) => ["fixed", "sticky"].includes(style(element).position);

  /** The boxes that can cut an element off: a fixed one escapes those above it. */
  function holders(element) {
    const line = lineage(element);
    const fixed = line.findIndex((one) => style(one).position === "fixed");
    return line.slice(0, fixed < 0 ? -1 : fixed + 1);
  }

  function clipper(element, box) {
    return [
      ["overflowX", "left", "right", "scrollWidth"],
      ["overflowY", "top", "bottom", "scrollHeight"],
    ].flatMap(([overflow, start, end, extent]) => {
      const isOutside = (from, to) => box[start] < from - SLACK || box[end] > to + SLACK;
      for (const holder of holders(element)) {
        const [kind, edge] = [style(holder)[overflow], holder.getBoundingClientRect()];
        if (kind === "auto" || kind === "scroll") return [];
        if (kind !== "visible" && isOutside(edge[start], edge[end])) return name(holder);
      }
      const isFixed = lineage(element).some((one) => style(one).position === "fixed");
      const [scrolled, size] = start === "top" ? [scrollY, innerHeight] : [0, innerWidth];
      const page = isFixed || start === "left" ? size : document.documentElement[extent];
      const from = isFixed ? 0 : -scrolled;
      return isOutside(from, from + page) ? "the screen" : [];
    })[0];
  }

  /** The lines of an element's own text, without the room above and below the letters. */
  const linesOf = (element) =>
    [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
      .flatMap((node) => {
        const range = new Range();
        range.setStart(node, node.data.search(/\S/));
        range.setEnd(node, node.data.trimEnd().length);
        return [...range.getClientRects()].filter(({ width }) => width > 1);
      })
      .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6));

  /** The words that run over two lines. Enlarged text may have no other way to fit. */
  function brokenWords(element) {
    if (Number.parseFloat(style(document.documentElement).fontSize) > 16) return [];
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    return texts.flatMap((node) =>
      [...node.data.matchAll(/[\p{L}\p{M}]+/gu)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const parts = [...range.getClientRects()].filter(({ width }) => width > 1);
        return word.length <= LONGEST_WORD && parts.some(({ top }) => top > parts[0].top + 8);
      }),
    );
  }

  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const within = (a, b) =>
    Math.min(a.left - b.left, b.right - a.right, a.top - b.top, b.bottom - a.bottom) > -SLACK;

  const seen = [];
  for (const element of [...scope.querySelectorAll("*")].filter(isShown)) {
    // Cards in a fan lie over one another, and so does what is written on them.
    if (element.closest(".card")) continue;
    for (const [word] of brokenWords(element)) faults.add(`broken: ${word} in ${name(element)}`);
    const cutters = holders(element).filter((one) => style(one).overflow !== "visible");
    const layer = lineage(element).find(isPinned);
    for (const box of linesOf(element)) {
      const cutter = !element.closest("[data-abridged]") && clipper(element, box);
      if (cutter) faults.add(`clipped: ${name(element)} by ${cutter}`);
      if (!cutters.every((one) => within(box, one.getBoundingClientRect()))) continue;
      const home = element.closest(".button, .seat");
      if (home && style(element).position !== "absolute") {
        const spills = !within(box, home.getBoundingClientRect());
        if (spills) faults.add(`spills: ${name(element)} out of ${name(home)}`);
      }
      for (const other of seen) {
        if (other.element === element || other.layer !== layer || !meet(box, other.box)) continue;
        faults.add(`overlaps: ${name(element)} and ${name(other.element)}`);
      }
      seen.push({ element, box, layer });
    }
  }

  for (const button of [...scope.querySelectorAll(".button")].filter(isShown)) {
    const [edge, own] = [button.getBoundingClientRect(), lineage(button).find(isPinned)];
    for (const { element, box, layer } of seen) {
      if (layer !== own || button.contains(element) || !meet(box, edge)) continue;
      const hit = document.elementFromPoint(
        Math.max(box.left, edge.left) + 1,
        Math.max(box.top, edge.top) + 1,
      );
      if (button.contains(hit)) faults.add(`covered: ${name(element)} by ${name(button)}`);
    }
  }

  /** What is in the way of a control, if anything is. */
  function obstacle(control) {
    const box = control.getClientRects()[0];
    const at = (x, y) => document.elementFromPoint(box.x + x, box.y + y);
    const isOwn = (hit) => control.contains(hit) || hit?.closest("label")?.contains(control);
    // A tossed card lies askew, inside a wider box.
    const tilt = Math.max(0, box.width - control.offsetWidth);
    const hits = control.matches(".card")
      ? [3, SLIVER].map((x) => at(x + tilt, box.height * 0.35))
      : [0.2, 0.5, 0.8].flatMap((x) => [0.3, 0.7].map((y) => at(x * box.width, y * box.height)));
    const stranger = hits.findIndex((hit) => !isOwn(hit));
    return stranger >= 0 && (hits[stranger] ? name(hits[stranger]) : "the screen's edge");
  }

  // The next step is in sight as the screen stands, with no scrolling.
  const STEP = ".prompt, .actions > .button, .decision > p";
  for (const part of [...scope.querySelectorAll(STEP)].filter(isShown)) {
    const box = part.getBoundingClientRect();
    const cutters = holders(part).filter((one) => style(one).overflow !== "visible");
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const edges = [screen, ...cutters.map((one) => one.getBoundingClientRect())];
    if (!edges.every((edge) => within(box, edge))) faults.add(`off the screen: ${name(part)}`);
  }

  // Buttons that stay on the screen by force must not lie over what the next step needs.
  for (const row of [...scope.querySelectorAll(".frame > .actions")].filter(isShown)) {
    const edge = row.getBoundingClientRect();
    for (const part of [...scope.querySelectorAll(".prompt, .hand .card")].filter(isShown)) {
      if (meet(part.getBoundingClientRect(), edge)) faults.add(`under the buttons: ${name(part)}`);
    }
  }

  for (const box of [...scope.querySelectorAll(":not(input, textarea, select)")].filter(isShown)) {
    const hides = (axis, size) =>
      /auto|scroll/.test(style(box)[axis]) && box[`scroll${size}`] - box[`client${size}`] > 4;
    const scrolls = hides("overflowX", "Width") || hides("overflowY", "Height");
    if (scrolls && !box.dataset.more) faults.add(`scrolls unseen: ${name(box)}`);
  }

  const scrolls = [...document.querySelectorAll("*")].map((one) => [
    one,
    one.scrollLeft,
    one.scrollTop,
  ]);
  for (const control of [...scope.querySelectorAll(CONTROLS)].filter(isShown)) {
    if (style(control).pointerEvents === "none") continue;
    const box = control.getBoundingClientRect();
    const cutter = clipper(control.parentElement, box);
    if (cutter) faults.add(`clipped: ${name(control)} by ${cutter}`);
    if (style(control).display !== "inline" && Math.min(box.width, box.height) < TARGET) {
      faults.add(`too small: ${name(control)}`);
    }
    if (!obstacle(control)) continue;
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const cover = obstacle(control);
    if (cover) faults.add(`unreachable: ${name(control)} under ${cover}`);
    for (const [one, left, top] of scrolls) one.scrollTo(left, top);
  }
  return [...faults];
})();
