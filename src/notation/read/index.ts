export { isScramble, readMoves, type TypedMoves } from "./moves.js";
export type { InputProblem, PathProblem } from "./problems.js";
export { readBoard, readGoal, readPuzzle, type TypedPuzzle } from "./puzzle.js";
export { readSize } from "./size.js";
export { requireSolvable } from "./solvable.js";
