import { MAX_BOARD_TEXT } from "../limits.js";

export interface Line {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

/** A line past the limit is given at once, cut to one character over it, and the rest of it is never held. */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<Line> {
  let line = 1;
  let text = "";
  let isCut = false;
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === "") continue;
    const parts = (afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith("\r");
    for (const [index, part] of parts.entries()) {
      if (index > 0) {
        if (!isCut) yield { line, text };
        line++;
        text = "";
        isCut = false;
      }
      if (isCut) continue;
      text += part;
      isCut = text.length > MAX_BOARD_TEXT;
      if (isCut) yield { line, text: text.slice(0, MAX_BOARD_TEXT + 1) };
    }
  }
  if (!isCut && text !== "") yield { line, text };
}
