import type { CheckOptions, CompareOptions, DealOptions, SolveOptions } from "./options.js";

type Name = keyof (SolveOptions & CheckOptions & CompareOptions & DealOptions);

/** A record, so that the type checker names any that is missing. */
const SEARCH_NAMES: Record<Name, true> = {
  goal: true,
  size: true,
  convention: true,
  pairs: true,
  seconds: true,
  cacheDir: true,
  signal: true,
  onProgress: true,
  metric: true,
  moves: true,
  algorithm: true,
  heuristic: true,
  all: true,
  taps: true,
  boards: true,
  link: true,
  threads: true,
  searches: true,
  order: true,
  ties: true,
  goalTest: true,
  difficulty: true,
  depth: true,
  seed: true,
};
const NAMES = [...Object.keys(SEARCH_NAMES), "theme", "lastMoves", "hint", "counter"];

/** A misspelt `goal` would get the answer to another puzzle. Other functions' options pass, so calls can share an object. */
export function requireKnownOptions(options: object): void {
  const unknown = Object.keys(options).find((name) => !NAMES.includes(name));
  if (unknown !== undefined)
    throw new RangeError(`There is no option "${unknown}". The library has ${NAMES.toSorted().join(", ")}.`);
}
