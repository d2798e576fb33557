import type { InputProblem } from "../notation/read/index.js";
import type { Metric } from "../puzzle/moves.js";
import { inputWords } from "../view/words/en/input.js";
import { count as counted } from "../view/words/en/phrases.js";

/** The one way from the command line and the library to the words for a problem. They speak English only. */
export function explain(problem: InputProblem): string {
  const words = inputWords[problem.code] as (problem: InputProblem, literal: (text: string) => string) => string;
  return words(problem, (text) => `"${text}"`);
}

export { counted };

export function countedMoves(count: number, metric?: Metric): string {
  return counted(count, metric === "multi" ? "multi-tile move" : "move");
}
