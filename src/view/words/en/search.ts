import type { Limit } from "../../../solver/search/ending.js";
import { count, number } from "./phrases.js";

export const search = {
  names: {
    astar: "A\\*",
    bfs: "Breadth-first search",
    dfs: "Depth-first search",
    ucs: "Uniform-cost search",
    greedy: "Greedy search",
  },
  guided: (name: string, heuristic: string): string => `${name} with the heuristic ${heuristic}`,
  solved: (moves: number, expanded: number): string =>
    `The whole search expands ${count(expanded, "node")} and finds ${count(moves, "move")}.`,
  notShortest: (bound: number): string =>
    `This search does not promise a shortest path; none is under ${count(bound, "move")}.`,
  stopped: (expanded: number, bound: number, limit: Limit): string =>
    `The search ran out of ${limit} after ${count(expanded, "node")}; no solution is shorter than ${count(bound, "move")}.`,
  goalWaited:
    "Depth-first search never queues a board twice, so a goal that it has queued waits under all that is queued later. `goal-test:generate` ends there.",
  tooLong: (steps: number): string => `It is too long to show whole: you can see its first ${count(steps, "step")}.`,
  table: (anyStopped: boolean): string =>
    `Nodes expanded, by heuristic${anyStopped ? " (> means that it stopped)" : ""}:`,

  step: (step: number, steps: number): string => `Step ${number(step)} of ${number(steps)}`,
  start: {
    astar:
      "The start is alone in the queue. Each step takes the node with the lowest f = g + h: the moves so far, plus an estimate of those left.",
    bfs: "The start is alone in the queue. Each step takes the node that has waited longest; g counts the moves so far.",
    dfs: "The start is alone in the queue. Each step takes the node that came last, so successors are queued in reverse; g counts the moves so far.",
    ucs: "The start is alone in the queue. Each step takes the node with the lowest g, the moves so far.",
    greedy:
      "The start is alone in the queue. Each step takes the node with the lowest h, the estimate of the moves left.",
  },
  ideas: [
    "A slide never changes a board's parity, so only half of the 9! arrangements of a 3x3 can be solved.",
    "Nodes wait packed, since there can be millions. The closed set stops a board being expanded twice. A node keeps its last move, which leads back along the path.",
    "Your own code may call g + Manhattan “h(x)”: that is our f. It may test for the goal on generating a node, which ends sooner: try `goal-test`.",
  ],
  took: (board: string, cost: string): string => `Took ${board} from the queue: ${cost}.`,
  why: {
    alone: "Why this one: it was alone there.",
    bfs: "Why this one: it had waited longest.",
    dfs: "Why this one: it was queued last.",
    lowest: (own: string, next: string): string => `Why this one: ${own} was the lowest; the next had ${next}.`,
    deeper: (tie: string, own: string, next: string): string =>
      `Why this one: it tied for the lowest at ${tie}, and was deeper (${own} against ${next}).`,
    first: (tie: string, inDepthToo: boolean): string =>
      `Why this one: it tied for the lowest at ${tie}${inDepthToo ? " and in depth" : ""}, and was queued first.`,
    last: (tie: string): string => `Why this one: it tied for the lowest at ${tie}, and was queued last.`,
  },
  children: (queued: number, dropped: number): string =>
    `It queued ${count(queued, "successor")}${dropped > 0 ? ` and dropped ${count(dropped, "repeat")}` : ""}.`,
  shorter: (direction: string, g: number, was: number): string =>
    `Moving ${direction} is a shorter way to a queued board: g=${g} replaces g=${was}.`,
  generatedGoal: (direction: string): string => `Moving ${direction} gives the goal, so the search ends.`,
  reached: "That is the goal, so the search ends.",
  sizes: (queue: number, closed: number): string => `Queue: ${number(queue)} · Closed set: ${number(closed)}`,
  path: "The path from the start to the goal:",
  pathAttached: "The path from the start to the goal is in the attached file.",

  successors: "Successors:",
  listKey: "Among the successors, x is a repeat, < a shorter way and ! the goal.",
  front: "Next in the queue:",
  queue: (waiting: number): string => `Queue: ${number(waiting)}`,
  key: "The ring is the node taken, and the thick line the solution. Above a board are its move and the step that took it, and under it are its numbers, such as g+h=f; ✕ is a repeat, ▼ a shorter way.",
  alt: (step: number): string => `The search tree at step ${number(step)}, with the front of the queue.`,

  tree: {
    whole: (steps: number, nodes: number): string =>
      `The whole tree: ${count(steps, "step")}, ${count(nodes, "node")}.`,
    cut: (steps: number, allSteps: number): string =>
      `To stay readable, the tree is cut after ${number(steps)} of ${count(allSteps, "step")}.`,
    more: (steps: number): string => `The attached drawing, which a browser opens, has ${count(steps, "step")}.`,
    outline: "It is in the attached file, as an outline.",
    alt: "The search tree.",
    key: "Above a board are its move and the step that took it, and under it are its numbers, such as g+h=f. The thick line is the solution; ✕ is a repeat, ▼ a shorter way. Open the picture to zoom in.",
    drawingKey: "(3) is the step that took a node. The thick line is the solution.",
    outlineKey: "(3) is the step that took a node. A star marks the solution.",
    marks: "✕ is a repeat, ▼ a shorter way, △ a node that one replaced, and ✓ the goal, found on generation.",
  },

  order: (letters: string): string => `Moves are tried in the order ${letters}.`,
  ties: {
    deep: "Ties go to the deeper node, then the first in.",
    first: "Ties go to the first in.",
    last: "Ties go to the last in.",
  },
  ignores: (options: string): string => `This search ignores ${options}.`,
  goalTest: { expand: "The goal is tested on expansion.", generate: "The goal is tested on generation." },

  buttons: {
    onPath: "Follow the solution",
    jump: "Go to step…",
    tree: "Tree",
  },
  form: {
    title: "Go to a step",
    label: "Step",
    description: (steps: number): string => `A number from 0 to ${number(steps)}`,
    late: "The form could not open in time. Press the button again.",
  },
};

export const comparison = {
  title: (heuristic: string): string => `Seven searches, with the heuristic ${heuristic}`,
  stopped: (names: string, limit: Limit): string => `Out of ${limit}, with the counts so far: ${names}.`,
  bound: (moves: number): string => `No solution is shorter than ${count(moves, "move")}.`,
  columns:
    "opt: proven shortest. Expanded leaves out the goal, and generated the start. Front is the longest queue, depth that of the deepest node queued or visited, and b\\* the effective branching factor.",
  exceptions:
    "Generated counts repeats. But iddfs and idastar never generate the move that undoes the last; they add up their rounds, and have no queue, so front is the nodes on their longest path. dfs stacks successors in reverse.",
  ignored:
    "Only ucs, greedy and astar use `ties`, and only greedy, astar and idastar the `heuristic`; the others ignore them. iddfs ignores `goal-test`.",
  variants: "Are your counts different? Set `order`, `ties` and `goal-test` as your course does.",
  alt: "A chart of the nodes that each search expanded, and the length that it found.",
  chart: {
    expanded: "Nodes expanded (log scale)",
    length: "Length",
    verdicts: { optimal: "Optimal", longer: "Longer", unproven: "Unproven", stopped: "Stopped" },
    number,
  },
};

export const searchProblems = {
  "too-big-to-search": (): string =>
    "`/explain` and `/compare` take boards of up to 16 cells, such as 4x4. Give a smaller `board`, or use `/solve`.",
  "no-patterns": (): string => "There are no pattern tables for that size. Choose another `heuristic`.",
  "bad-order": (): string =>
    "`order` must name each of the four directions once, such as `LRUD` or `up, left, down, right`.",
  "bad-step": (): string =>
    "That is not a step's number. Press the button again and type a whole number, such as `12`.",
};
