import { JSONParser, TokenType } from "@streamparser/json";
import { isBoard, readEntry } from "../entry.js";
import { MAX_BOARD_TEXT } from "../problems.js";
import type { FileEntry, Layout } from "./layout.js";
import type { Line } from "./lines.js";

/** An entry past the limit is refused alone. One this long is no longer held, and ends the file. */
const MOST_HELD = MAX_BOARD_TEXT * 20;
const FENCE = /^\s*```/;

/** For a JSON array of entries, or for indented objects. A list reads what has one entry a line. */
export function jsonLayout(head: readonly Line[]): Layout | undefined {
  const opening = head.find(({ text }) => !FENCE.test(text))?.text ?? "";
  const isArray = /^\s*\[/.test(opening);
  if (!isArray && !/^\s*\{[^}]*$/.test(opening)) return undefined;
  const trial = parsing(isArray);
  const items = head.flatMap((line) => [...trial(line)]);
  const texts = items.flatMap((item) => (typeof item === "object" && item.kind === "entry" ? item.board : []));
  // The array may be one board, and one of its rows may pass for a 2x2.
  const boards = texts.slice(0, 12).filter((text) => readEntry(text).misfit < 0.2);
  const hasObjects = texts[0]?.startsWith("{");
  const hasEntries = boards.length > Math.max(1, Math.min(6, texts.length / 2)) || hasObjects;
  const isJson = !items.includes("end") || opening.length > MAX_BOARD_TEXT || (head.length === 1 && hasObjects);
  return isJson && hasEntries && !(isArray && isBoard(opening)) ? parsing(isArray) : undefined;
}

function parsing(isArray: boolean): Layout {
  const parser = new JSONParser({ paths: [isArray ? "$.*" : "$"], keepStack: false, separator: "" });
  const found: FileEntry[] = [];
  let [line, entryLine, held] = [0, 0, 0];
  let isInside = !isArray;
  parser.onToken = ({ token }) => {
    if (isInside && token !== TokenType.COMMA) entryLine ||= line;
    isInside = true;
  };
  parser.onValue = ({ value }) => {
    found.push({ kind: "entry", line: entryLine, board: typeof value === "string" ? value : JSON.stringify(value) });
    entryLine = held = 0;
  };
  return (arrival) => {
    try {
      if (arrival === "end") parser.end();
      if (typeof arrival === "string") return [arrival];
      [line, held] = [arrival.line, held + arrival.text.length];
      if (held > MOST_HELD) throw new RangeError("The entry is too long to hold");
      if (!FENCE.test(arrival.text)) parser.write(arrival.isRest ? arrival.text : `\n${arrival.text}`);
      return found.splice(0);
    } catch {
      return [...found.splice(0), { kind: "fault", fault: "bad-json", line }, "end"];
    }
  };
}
