import { MAX_BOARD_TEXT } from "../problems.js";

export interface Line {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
  /** A line past the limit comes in pieces, the first of them one character too long. This is a later one. */
  readonly isRest?: boolean;
}

/** In a `pause`, the sender may be waiting for an answer. */
export type Arrival = Line | "pause" | "end";

/** An empty chunk stands for a pause. */
export async function* arrivalsOf(chunks: AsyncIterable<string>): AsyncGenerator<Arrival | "not-text"> {
  let open = { line: 1, text: "", isRest: false };
  let endedInReturn = false;
  for await (const chunk of chunks) {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: text has next to none, but for spacing and colours
    if ((chunk.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]|\0{8}/g)?.length ?? 0) * 50 > chunk.length) return yield "not-text";
    if (chunk === "" && open.text === "") yield "pause";
    const visible = chunk.replaceAll("\0", "");
    for (const [index, part] of (endedInReturn ? visible.replace(/^\n/, "") : visible).split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        yield open;
        open = { line: open.line + 1, text: "", isRest: false };
      }
      for (open.text += part; open.text.length > MAX_BOARD_TEXT; open.isRest = true) {
        yield { ...open, text: open.text.slice(0, MAX_BOARD_TEXT + 1) };
        open.text = open.text.slice(MAX_BOARD_TEXT + 1);
      }
    }
    if (visible !== "") endedInReturn = visible.endsWith("\r");
  }
  yield* [open, "end" as const];
}

export function textOf(lines: readonly Line[]): string {
  return lines.map((line) => line.text).join("\n");
}
