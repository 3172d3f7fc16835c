// A minimal fishing game with hidden hands on boardgame.io, which keeps it in memory only.
const { Server } = require("boardgame.io/server");

const SEATS = ["0", "1", "2", "3"];
const PACK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

function deal(G, random) {
  if (G.stock.length === 0) {
    G.stock = random.Shuffle(PACK);
    G.table = G.stock.splice(0, 4);
  }
  G.hands = SEATS.map(() => G.stock.splice(0, 4));
  return G;
}

const fishing = {
  name: "fishing",
  disableUndo: true,
  setup: ({ random }) => deal({ stock: [], scores: [0, 0, 0, 0] }, random),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G, playerID, random }, index) {
      const [card] = G.hands[playerID].splice(index, 1);
      const left = G.table.filter((other) => other[0] !== card[0]);
      if (left.length === G.table.length) left.push(card);
      else G.scores[playerID] += 1 + G.table.length - left.length;
      G.table = left;
      if (G.hands.every((hand) => hand.length === 0)) deal(G, random);
    },
  },
  playerView: ({ G, playerID }) => ({
    table: G.table,
    scores: G.scores,
    hand: G.hands[playerID],
    handCounts: G.hands.map((hand) => hand.length),
    stockCount: G.stock.length,
  }),
};

const server = Server({ games: [fishing], origins: [] });
server.router.get("/healthz", (context) => {
  context.body = "ok";
});
// `run` would listen on every interface.
server.db.connect();
server.app.use(server.router.routes());
server.app.listen(Number(process.argv.at(-1)), "127.0.0.1");
