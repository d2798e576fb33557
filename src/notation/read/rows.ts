import type { Cut } from "./cells.js";

export interface Rows {
  /** How many cells each has. */
  readonly lengths: readonly number[];
  /** What ends them, if it is a sign made for that. Rows told only by a change of spacing may be an accident. */
  readonly breaker?: RegExp;
}

export const NEWLINE = /\n/;

/** Strongest first: a nested list may be wrapped anywhere, and its brackets still mark the rows. */
const BREAKERS = [/[)\]}][^([{]{0,200}[([{]/, /[/\\]/, NEWLINE, /;/, /\|/];

/** The rows that the spacers mark, or undefined for a plain list. A row has two cells, so the first spacer ends none. */
export function rowsIn({ spacers }: Cut): Rows | undefined {
  const inner = spacers.slice(1, -1);
  if (inner.length === 0) return undefined;
  const breaker =
    BREAKERS.find((sign) => !sign.test(inner[0]) && inner.some((spacer) => sign.test(spacer))) ??
    (NEWLINE.test(inner[0]) && !inner.every((spacer) => NEWLINE.test(spacer)) ? NEWLINE : undefined);
  if (breaker) {
    const lengths = lengthsBetween(inner.map((spacer) => breaker.test(spacer)));
    const mayBeWrapped = breaker === NEWLINE && /[([{]/.test(spacers[0]);
    return mayBeWrapped ? { lengths } : { lengths, breaker };
  }
  const signs = inner.map((spacer) => spacer.replace(/\s+/g, "") || (spacer.includes("\t") ? "\t" : spacer && " "));
  const bySigns = lengthsBetween(signs.map((sign) => sign !== signs[0]));
  if (bySigns.length > 1) return { lengths: bySigns };
  const byWidth = lengthsBetween(inner.map((spacer) => spacer.length > inner[0].length));
  return byWidth.length > 1 && isEven(byWidth) ? { lengths: byWidth } : undefined;
}

export function isEven(lengths: readonly number[]): boolean {
  return lengths.every((length) => length === lengths[0]);
}

function lengthsBetween(breaks: readonly boolean[]): number[] {
  const lengths = [1];
  for (const isBreak of breaks) {
    if (isBreak) lengths.push(1);
    else lengths[lengths.length - 1]++;
  }
  return lengths;
}
