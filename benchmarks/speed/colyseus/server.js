// The same minimal fishing game as boardgame/server.js on Colyseus, which keeps it in memory only.
import { createServer } from "node:http";
import { matchMaker, Room, Server } from "@colyseus/core";
import { StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const SEATS = [0, 1, 2, 3];
const PACK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

const Hand = schema({ cards: { array: "string", view: true }, count: "number" });
const Fishing = schema({
  table: { array: "string" },
  scores: { array: "number" },
  hands: { array: Hand },
  stockCount: "number",
  turn: "number",
});

class FishingRoom extends Room {
  stock = [];

  onCreate() {
    // Its default is a patch every 50 ms. Here, as on the other servers, one follows each move.
    this.patchRate = null;
    this.state = new Fishing({ turn: 0 });
    for (const _ of SEATS) {
      this.state.scores.push(0);
      this.state.hands.push(new Hand());
    }
    this.deal();
    this.onMessage("play", (client, index) => this.play(client.userData, index));
  }

  onJoin(client, { seat }) {
    client.userData = seat;
    client.view = new StateView();
    client.view.add(this.state.hands[seat]);
  }

  deal() {
    const { table, hands } = this.state;
    if (this.stock.length === 0) {
      const keyed = PACK.map((card) => [Math.random(), card]).sort((a, b) => a[0] - b[0]);
      this.stock = keyed.map(([, card]) => card);
      table.clear();
      table.push(...this.stock.splice(0, 4));
    }
    for (const hand of hands) {
      hand.cards.push(...this.stock.splice(0, 4));
      hand.count = hand.cards.length;
    }
    this.state.stockCount = this.stock.length;
  }

  play(seat, index) {
    const { table, hands, scores, turn } = this.state;
    if (seat !== turn) return;
    const card = hands[seat].cards[index];
    hands[seat].cards.splice(index, 1);
    hands[seat].count -= 1;
    const taken = table.filter((other) => other[0] === card[0]);
    for (const other of taken) table.splice(table.indexOf(other), 1);
    if (taken.length === 0) table.push(card);
    else scores[seat] += 1 + taken.length;
    if (hands.every((hand) => hand.count === 0)) this.deal();
    this.state.turn = (turn + 1) % SEATS.length;
    this.broadcastPatch();
  }
}

/** Makes a room, and gives the address of each seat's socket. */
async function reserveSeats() {
  const room = await matchMaker.createRoom("fishing", {});
  const seats = await Promise.all(SEATS.map((seat) => matchMaker.reserveSeatFor(room, { seat })));
  return seats.map(({ sessionId }) => `/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
}

const http = createServer(async (request, response) => {
  response.end(request.url === "/seats" ? JSON.stringify(await reserveSeats()) : "ok");
});
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("fishing", FishingRoom);
await matchMaker.accept();
http.listen(Number(process.argv.at(-1)), "127.0.0.1");
