import { roleOf } from "./labels.js";
import { readPuzzle } from "./puzzle.js";
import { plainText } from "./text.js";

// A message in a chat may say much besides its board. Our own do, and give the board and the goal a line each.

/** A label, and a board as we write it. */
const LABELLED = /^([\p{L} ]+:) *(\d[\d ]*(?:\/\d[\d ]*)+)$/u;

/**
 * All of the message if that can be read, or else its lines that are a labelled board. The words of the other lines stay
 * as comments, to be weighed, unless the message `isOurs` and they are known to be harmless.
 */
export function boardTextIn(message: string, isOurs: boolean): string {
  const labelled = labelledIn(message).map(([line]) => line);
  if (labelled.length === 0 || readPuzzle({ board: message }).ok) return message;
  const others = message
    .split("\n")
    .filter((line) => !isOurs && /\p{L}{2}/u.test(line) && labelledIn(line).length === 0);
  return [...labelled, ...others.map((line) => `// ${line}`)].join("\n");
}

export function goalTextIn(message: string): string | undefined {
  return labelledIn(message).find(([, label]) => roleOf(label) === "goal")?.[2];
}

function labelledIn(message: string): RegExpExecArray[] {
  return message
    .split("\n")
    .flatMap((line) => [LABELLED.exec(plainText(line).trim())].filter((match) => match !== null));
}
