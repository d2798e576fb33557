import { goalLabelIn } from "../comments.js";
import { isPlainly } from "../labels.js";
import { plainText } from "../text.js";
import type { FileOptions, Layout } from "./layout.js";
import type { Arrival, Line } from "./lines.js";

/* A layout never sees a comment, unless it is plainly a label: then it sees the label. */

/** `# 5 8` is a row with `#` for its blank, `# 0 5 8 #` a row in a frame, and `#1 413726058` a numbered board. */
export function isComment(line: Line): boolean {
  const text = !line.isRest && /^\W{0,9}[#/%]/.test(line.text) ? plainText(line.text) : "";
  const isCells = /^\s*#(?:(?:2A)?\(|[\d\s]{1,60}#\s*$|\d{1,5}\W{1,3}\d)/.test(text);
  if (isCells || !/^\s*"?(?:#|\/\/|%)/.test(text)) return false;
  return /\p{L}{2}/u.test(text) || !/\d/.test(text) || /^\s*(?:\/\/|#.*(?:\b0|0\d|\d\d0))/.test(text);
}

export function withComments(layout: Layout): Layout {
  return (arrival) =>
    typeof arrival === "object" && isComment(arrival) ? [{ kind: "comment", ...arrival }] : layout(arrival);
}

/**
 * Makes labels of `# Goal` over a board, and of `# Goal: spiral`. The latter could belong to the board above it or to
 * those below, so it is taken only in a file that begins with one.
 */
export function commentLabels({ hasGoal, pairs }: FileOptions): (arrival: Arrival) => Arrival[] {
  let heading: Line | undefined;
  let goalsLead: boolean | undefined = hasGoal || pairs ? false : undefined;
  return (arrival) => {
    const line = typeof arrival === "object" ? arrival : undefined;
    if (heading && (arrival === "pause" || line?.text.trim() === "")) return [];
    const comment = line && isComment(line) ? plainText(line.text) : undefined;
    const held = heading ? [line && comment === undefined ? { ...heading, text: "Goal:" } : heading] : [];
    heading = undefined;
    if (!line || comment === undefined) {
      if (line && /\d\D{0,3}\d\D{0,3}\d/.test(line.text)) goalsLead ??= false;
      return [...held, arrival];
    }
    if (!/\d/.test(comment) && isPlainly("goal", comment)) {
      heading = line;
      return held;
    }
    const label = goalsLead === false ? undefined : goalLabelIn(comment);
    // That the goal is the usual one needs no label, until another has been named.
    if (!label || (!goalsLead && /standard|default/i.test(label))) return [...held, line];
    goalsLead = true;
    return [...held, { ...line, text: label }];
  };
}
