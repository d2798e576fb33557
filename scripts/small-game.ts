// A program that knows only the package. `try-package.js` compiles and runs it outside the checkout.
import assert from "node:assert/strict";
import { check, deal, formatBoard, formatShortMoves, type Progress, readMoves, solve } from "slidewise";
import { drawBoard, drawReplay } from "slidewise/pictures";

const start = await deal({ size: 4, difficulty: "easy", seed: "monday" });
const plan = await solve(start, { all: true, seconds: 60 });
if (plan.status !== "solved") throw new Error(plan.message);
assert.ok(plan.solutions?.includes(plan.moves));

let board = start;
for (const letter of plan.moves) {
  const played = readMoves(letter, board);
  if (!played.ok) throw new Error(played.problem.message);
  board = played.value.end;
  const picture = await drawBoard(board, { theme: "light", lastMoves: played.value.moves });
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
}
assert.equal(formatBoard(board), plan.goal);
assert.equal((await drawReplay(start, plan)).toString("latin1", 0, 3), "GIF");

const verdict = await check(start, formatShortMoves(plan.moves), { seconds: 60 });
assert.ok(verdict.status === "checked" && verdict.solves && verdict.optimalLength === plan.length);

// Stops an hour's search at its first solution.
const controller = new AbortController();
const onProgress = ({ length }: Progress): unknown => length && controller.abort("good enough");
const search = solve(await deal({ size: 7 }), { seconds: 3600, signal: controller.signal, onProgress });
assert.equal(await search.catch((reason) => reason), "good enough");
