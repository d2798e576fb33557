// A program that knows only the package. `try-package.js` compiles and runs it outside the checkout.
import { equal, ok } from "node:assert/strict";
import { check, deal, formatBoard, formatShortMoves, type Progress, readMoves, solve } from "slidewise";
import { drawBoard, drawReplay } from "slidewise/pictures";

const start = await deal({ size: 4, difficulty: "easy", seed: "monday" });
const plan = await solve(start, { all: true, seconds: 60 });
if (plan.status !== "solved") throw new Error(plan.message);
ok(plan.solutions?.includes(plan.moves));

let board = start;
for (const letter of plan.moves) {
  const played = readMoves(letter, board);
  if (!played.ok) throw new Error(played.problem.message);
  board = played.value.end;
  const picture = await drawBoard(board, { theme: "light", lastMoves: played.value.moves });
  equal(picture.toString("latin1", 1, 4), "PNG");
}
equal(formatBoard(board), plan.goal);
equal((await drawReplay(start, plan)).toString("latin1", 0, 3), "GIF");

const verdict = await check(start, formatShortMoves(plan.moves), { seconds: 60 });
ok(verdict.status === "checked" && verdict.solves && verdict.optimalLength === plan.length);

// Stops an hour's search at its first solution.
const controller = new AbortController();
const onProgress = ({ length }: Progress): unknown => length && controller.abort("good enough");
const search = solve(await deal({ size: 7 }), { seconds: 3600, signal: controller.signal, onProgress });
equal(await search.catch((reason) => reason), "good enough");
