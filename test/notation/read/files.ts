import { readFile } from "../../../src/notation/read/file/index.js";
import { readPuzzle, readSize } from "../../../src/notation/read/index.js";
import { formatBoard } from "../../../src/notation/write.js";
import { nameOfGoal } from "../../../src/puzzle/goals.js";

/** A board, with its goal unless that is the standard one. */
export function shown({ board, goal }) {
  const name = nameOfGoal(goal) ?? formatBoard(goal);
  return name === "standard" ? formatBoard(board) : `${formatBoard(board)} > ${name}`;
}

/** Each entry of a file as `line puzzle` or `line problem`, and each fault. `chunks` is its text, whole or in pieces. */
export async function* answers(chunks, { size, pairs } = {}) {
  for await (const item of readFile(typeof chunks === "string" ? [chunks] : chunks, {
    pairs,
    size: size && readSize(size).value,
  })) {
    if (item.kind === "fault") yield [item.line ?? [], item.fault.code ?? item.fault].flat().join(" ");
    if (item.kind !== "entry") continue;
    const puzzle = readPuzzle({ ...item, size: size ?? item.size, pairs });
    yield `${item.line} ${puzzle.ok ? shown(puzzle.value) : puzzle.problem.code}`;
  }
}

export async function read(chunks, options) {
  const found = [];
  for await (const answer of answers(chunks, options)) found.push(answer);
  return found;
}

export const withoutLines = (found) => found.map((entry) => entry.replace(/^\d+ /, ""));
