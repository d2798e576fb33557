import { parse } from "csv-parse/sync";
import { distinctHeaders } from "../../table.js";
import { goalLabelIn } from "../comments.js";
import { isBoard } from "../entry.js";
import { goalCalled, isPlainly, leftRoleOf, roleOf } from "../labels.js";
import { MAX_BOARD_TEXT } from "../problems.js";
import { columnsOf, fieldsOf, textsOf } from "../record.js";
import { plainText } from "../text.js";
import type { FileItem, FileOptions, Layout, Row } from "./layout.js";
import { type Line, textOf } from "./lines.js";

/** The last is for columns lined up with spaces. */
const DELIMITERS = ["\t", ",", ";", "|", "  "];
/** A quoted field may hold a drawn grid. A quote still open after this many lines was a slip. */
const MAX_FIELD_LINES = 24;

/** For CSV, TSV and Markdown tables: a header of two names or more, with nothing but titles above it. */
export function tableLayout(head: readonly Line[], { hasGoal }: FileOptions): Layout | undefined {
  for (const [index, header] of head.slice(0, 20).entries()) {
    if (goalLabelIn(header.text)) continue;
    if (isBoard(header.text) || header.text.length > MAX_BOARD_TEXT) return undefined;
    const below = head.slice(index + 1, index + 11).filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
    for (const delimiter of DELIMITERS) {
      const upper = namesIn(header, delimiter);
      const joined = below.length > 1 ? joinedNames(upper, namesIn(below[0], delimiter)) : undefined;
      const [names, headers, sample] = joined ? [joined, [header, below[0]], below.slice(1)] : [upper, [header], below];
      const isHeader = names.filter((name) => /^\W?\p{L}/u.test(name)).length > 1;
      if (!isHeader || names.some((name) => /^\W*\d|\d[,;]?\s+\d/.test(name))) continue;
      const rows = sample.map(({ text }) => valuesIn(text, delimiter));
      // Over lines with no delimiter, it is a title with a comma in it.
      if (rows.length > 0 && rows.every((row) => row.length < 2)) continue;
      const columns = columnsOf(rows.map((row) => fieldsOf(names, row)));
      const isTable = delimiter !== "  " && rows[0]?.length === names.length && !/\d|\b[a-z]\b/i.test(header.text);
      if (!columns && isTable) return () => [{ kind: "fault", fault: "no-board-column" }, "end"];
      if (!columns) continue;
      // A board may take a column for each cell, all numbered after one name.
      const isOwn = (name: string): boolean =>
        [columns.board, columns.goal].some((own) => own && (names.includes(own) ? name === own : name.startsWith(own)));
      const others = [...distinctHeaders(names).entries()].filter(([place]) => !isOwn(names[place]));
      const textsIn = (text: string): Row => {
        const row = valuesIn(text, delimiter);
        // A board with commas and no quotes spills into the next fields.
        const [place, spill] = [names.indexOf(columns.board), row.findLastIndex(Boolean) + 1 - names.length];
        if (spill > 0 && place >= 0 && !columns.goal) row.splice(place, 0, row.splice(place, spill + 1).join(","));
        const cells = Object.fromEntries(others.map(([place, name]) => [name, row[place] ?? ""]));
        return { ...textsOf(columns, fieldsOf(names, row), hasGoal), columns: cells };
      };
      // `Start   Goal` may head two grids, and `c1,c2,c3,c4` one, and a row of either may pass for a 2x2.
      const isSure = names.includes(columns.board) && (/[,;]/.test(delimiter) || !leftRoleOf(header.text));
      const boards = sample.filter(({ text }) => isBoard(textsIn(text).board));
      if (isSure || boards.length * 2 > sample.length) return rowsBelow(headers, textsIn);
    }
  }
  return undefined;
}

function namesIn({ text }: Line, delimiter: string): string[] {
  return valuesIn(plainText(text), delimiter).map((name) => name.replace(/["'*`]/g, "").trim());
}

/** For a header on two rows. An upper name spans the empty cells after it, and is kept where the lower needs it. */
function joinedNames(upper: readonly string[], lower: readonly string[]): string[] | undefined {
  const isName = (name: string): boolean => !/\d/.test(name.replace(/(?<=\p{L})\d\d?$/u, "")) && !goalCalled(name);
  const namesBoard = lower.some((name) => roleOf(name) || isPlainly("start", name));
  if (upper.length !== lower.length || !namesBoard || ![...upper, ...lower].every(isName)) return undefined;
  return lower.map((name, place) => {
    const group = upper.slice(0, place + 1).findLast(Boolean) ?? "";
    const needsGroup = !name || (roleOf(group) && !roleOf(name)) || lower.indexOf(name) !== lower.lastIndexOf(name);
    return needsGroup ? `${group} ${name}`.trim() : name;
  });
}

function rowsBelow(headers: readonly Line[], textsIn: (row: string) => Row): Layout {
  const header = headers[headers.length - 1];
  const open: Line[] = [];
  const itemsIn = ({ line, text }: Line): FileItem[] => {
    if (headers.some((row) => row.text === text) || !/[\p{L}\p{N}]/u.test(text) || /^\W{0,2}sep=/i.test(text))
      return [];
    if (text.startsWith("Goal: ") || (line < header.line && goalLabelIn(text)))
      return [{ kind: "entry", line, board: text }];
    if (line < header.line) return [{ kind: "title", line, text }];
    return [{ kind: "entry", line, ...(text.length > MAX_BOARD_TEXT ? { board: text } : textsIn(text)) }];
  };
  return (arrival) => {
    if (typeof arrival === "string") return [...(arrival === "end" ? open.flatMap(itemsIn) : []), arrival];
    if (arrival.isRest) return [];
    open.push(arrival);
    const isClosed = arrival.line <= header.line || textOf(open).split('"').length % 2 === 1;
    if (isClosed) return itemsIn({ line: open[0].line, text: textOf(open.splice(0)) });
    return open.length > MAX_FIELD_LINES ? open.splice(0).flatMap(itemsIn) : [];
  };
}

function valuesIn(text: string, delimiter: string): string[] {
  const row = delimiter === "  " ? text.trim().replace(/ {2,}/g, "  ") : text;
  const options = { delimiter, record_delimiter: "\0", relax_quotes: true, skip_records_with_error: true };
  return parse(row.replaceAll(`${delimiter} "`, `${delimiter}"`), options)[0] ?? row.split(delimiter);
}
