// Answers each line `[function, ...arguments]` with what that pure function of the client gives.
import { createInterface } from "node:readline";
import * as conquer from "../../static/games/conquer/play/step.js";
import * as elewenjewe from "../../static/games/elewenjewe/missed.js";

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  console.log(JSON.stringify({ ...conquer, ...elewenjewe }[name](...given)));
}
