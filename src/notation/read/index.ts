export { boardTextIn, goalTextIn } from "./chat-message.js";
export { hasLink, type Times } from "./link.js";
export { isScramble, readMoves, type TypedMoves } from "./moves.js";
export type { InputProblem, PathProblem } from "./problems.js";
export { readBoard, readGoal, readPuzzle, requireSolvable, type TypedPuzzle } from "./puzzle.js";
export { readSize } from "./size.js";
export { readMovesOn, readMovesOrNone, readSolution, type Solution, solutionOf } from "./solution.js";
