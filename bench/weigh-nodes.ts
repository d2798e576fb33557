// Runs one search of an 80-move board until its memory is full, and prints how far the process grew, and for how many
// nodes. That takes in the queue, the closed set, and whatever growing them cost.
import { restoreBoard } from "../src/notation/write.js";
import { namedGoal } from "../src/puzzle/goals.js";
import { Budget } from "../src/solver/budget.js";
import { timedSearch } from "../src/solver/search/compare.js";
import { type QueueSearchName, variantOf } from "../src/solver/search/rules.js";

const board = restoreBoard("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
const search = process.argv[2] as QueueSearchName;
const request = { board, goal: namedGoal("standard", board), search, variant: variantOf(), seconds: Infinity };
const run = (bytes?: number) =>
  timedSearch({ ...request, heuristic: "manhattan" }, undefined, Budget.of({ ...request, bytes }));

// A small search first, so that compiling the code is not counted.
run(2 ** 22);
const before = process.memoryUsage.rss();
const { expanded, maxFrontier } = run();
console.log(JSON.stringify({ bytes: process.resourceUsage().maxRSS * 1024 - before, nodes: expanded + maxFrontier }));
