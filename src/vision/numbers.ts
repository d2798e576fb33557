export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** How many times the larger is the smaller. */
export function ratio(a: number, b: number): number {
  return a > b ? a / b : b / a;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function range(length: number, first = 0): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < length; at++) numbers.push(first + at);
  return numbers;
}

/** The first of the items that score lowest. */
export function lowest<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let least = Infinity;
  for (const item of items) {
    const value = score(item);
    if (value < least) [best, least] = [item, value];
  }
  return best;
}

/** Goes through the items in order, and keeps each that is not like one already kept. */
export function distinct<Item>(
  items: readonly Item[],
  isLike: (kept: Item, item: Item) => boolean,
  most = Infinity,
): Item[] {
  const kept: Item[] = [];
  for (const item of items) {
    if (kept.length < most && !kept.some((other) => isLike(other, item))) kept.push(item);
  }
  return kept;
}
