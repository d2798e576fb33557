// Makes one call of the built library, or with no argument lists them. The process is new, so no code is warm yet.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { audit, check, deal, solve } from "slidewise";
import { drawBoard, drawReplay } from "slidewise/pictures";

const LONGEST = "8 6 7/2 5 4/3 0 1";
const SOLUTION = "LURDRUULDLDRRUULLDDRRULULDDRURD";
const TEN = Array.from({ length: 100 }, (_, cell) => (cell + 1) % 100);
const BRIEFLY = { seconds: 0.5, onProgress() {} };
/** Three times round a square of cells leaves a board as it was. */
const circles = (moves) => "ULDR".repeat(3 * Math.floor(moves / 12));

const CALLS = {
  "solve, the longest 3x3, with all": () => solve(LONGEST, { all: true }),
  "solve, the longest 3x3 in multi-tile moves, with all": () => solve("147208365", { metric: "multi", all: true }),
  "solve, the longest 3x3": () => solve(LONGEST),
  "solve by the method, 10x10": async () => solve(await deal({ size: 10 }), { algorithm: "method" }),
  "solve, 4x4 with 1,315 solutions": () => solve("9 15 6 13/5 8 0 1/12 4 14 3/2 10 7 11", { all: true }),
  "deal and solve, 10x10": async () => solve(await deal({ size: 10, difficulty: "hard" }), BRIEFLY),
  "deal and solve, 200 hard 3x3 at once": () =>
    Promise.all(Array.from({ length: 200 }, async () => solve(await deal({ difficulty: "hard" })))),
  "deal, 3x3 at depth 31": () => deal({ depth: 31 }),
  "deal, 4x4 at depth 40": () => deal({ size: 4, depth: 40 }),
  "audit, every 3x3": () => audit(() => 0),
  "check, 199 moves on 3x3": () => check(LONGEST, circles(168) + SOLUTION),
  "check, 19,992 moves on 10x10": () => check(TEN, circles(20_000), BRIEFLY),
  "drawBoard, 10x10": () => drawBoard(TEN),
  "drawReplay, 1,200 moves on 10x10": () => drawReplay(TEN, circles(1200)),
};

const [name] = process.argv.slice(2);
if (name) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await sleep(10);
  const answer = await CALLS[name]();
  if (answer.status === "invalid" || answer.solves === false) throw new Error(answer.message);
  await sleep(10);
  console.log(delays.max / 1e6);
} else {
  console.log(Object.keys(CALLS).join("\n"));
}
