import { describe } from "vitest";

/** Set by `.ci/run`: the slow, exhaustive checks run too, and nothing may skip. */
export const fullRun = process.env.SLIDEWISE_FULL_TESTS === "1";

/** The number of cases for a property: all of them in a full run, and otherwise a fifth. */
export const sampled = (cases) => (fullRun ? cases : Math.ceil(cases / 5));

/** All of the cases in a full run, and otherwise every fifth, from the first. */
export const someOf = (cases) => cases.filter((_, index) => fullRun || index % 5 === 0);

/** A case that only a full run has time for, to spread into a list. */
export const inFullRun = (...cases) => (fullRun ? cases : []);

/** A suite that needs something from the machine. It skips with a visible line, and in a full run it fails. */
export function describeWith(need, available, name, body) {
  if (available) return describe(name, body);
  if (fullRun) throw new Error(`"${name}" needs ${need}, and a full run may not skip`);
  process.stderr.write(`SKIPPED: "${name}" needs ${need}\n`);
  return describe.skip(name, body);
}
