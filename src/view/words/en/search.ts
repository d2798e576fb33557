import { count, number } from "./phrases.js";

export const search = {
  title: (heuristic: string): string => `A* with the heuristic ${heuristic}`,
  step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  start: "The start is alone in the queue.",
  took: (board: string, cost: string): string => `Took ${board} from the queue: ${cost}.`,
  children: (queued: number, dropped: number): string =>
    `It queued ${count(queued, "successor")}${dropped > 0 ? ` and dropped ${count(dropped, "repeat")}` : ""}.`,
  reached: "That is the goal, so the search ends.",
  sizes: (queue: number, closed: number): string => `Queue: ${number(queue)} · Closed set: ${number(closed)}`,
  solved: (moves: number, expanded: number): string =>
    `The whole search expands ${count(expanded, "node")} and finds ${count(moves, "move")}.`,
  stopped: (expanded: number, bound: number): string =>
    `The search stopped at its budget after ${count(expanded, "node")}; no solution is shorter than ${bound}.`,
  table: "Nodes expanded on this board, by heuristic:",
  unfinished: "A > marks a search that stopped at its budget.",
  key: "g is moves so far, h the estimate, and f = g + h. The lowest f goes first, and ties go to the deeper node.",
  alt: "The search tree of A*, with the front of its queue.",
  order: "Order of expansion",
  path: "Chosen path",
  repeat: "Repeat, dropped",
  queue: (waiting: number): string => `Next in the queue (${number(waiting)} waiting)`,
};
