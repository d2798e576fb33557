import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { shownToken } from "../notation/read/text.js";
import { CONVENTIONS, type Convention, METRICS, type Metric } from "../puzzle/moves.js";
import { GOAL_TESTS, TIES } from "../solver/search/rules.js";

export const EXIT = { done: 0, failed: 1, invalid: 2 } as const;

/** The flags that `solve`, `check` and `compare` share. */
export interface PuzzleFlags {
  readonly goal?: string;
  readonly size?: string;
  readonly pairs?: boolean;
  readonly convention?: Convention;
  readonly seconds?: number;
  readonly json?: boolean;
}

export function withPuzzleFlags(command: Command, budgeted: "board" | "search" = "board"): Command {
  return command
    .option("--goal <goal>", "standard (the default), blank-first, spiral, or any board")
    .option("--size <WxH>", "width and height, for a scramble, or a plain list of tiles that is not a square")
    .option("--pairs", "read unlabelled boards as start, goal, start, goal")
    .addOption(
      new Option("--convention <name>", "whether directions name where the blank or the tile goes").choices(
        CONVENTIONS,
      ),
    )
    .option("--seconds <seconds>", `the time budget for each ${budgeted} (default: SOLVE_SECONDS, or 5)`, seconds)
    .option("--json", `print JSON, one line a ${budgeted}`)
    .allowUnknownOption()
    .hook("preAction", refuseUnknownFlags);
}

/** For a command that is given no board. */
export function withGoalFlags(command: Command): Command {
  return command
    .option("--goal <goal>", "standard (the default), blank-first, spiral, or any board")
    .option("--size <WxH>", "width and height, such as 4 or 3x2");
}

export interface MetricFlag {
  readonly metric?: Metric;
}

export function metricOption(): Option {
  return new Option("--metric <name>", "multi counts a slide of several tiles as one move").choices(METRICS);
}

export function encodingOption(): Option {
  const meaning = "the code page of a table that is not in UTF-8 or UTF-16, such as windows-1252";
  return new Option("--encoding <name>", meaning).argParser((name) => {
    try {
      return new TextDecoder(name).encoding;
    } catch {
      throw new InvalidArgumentError("Give a name such as windows-1252, windows-1256, gbk or shift_jis.");
    }
  });
}

/** The choices that courses make differently. */
export function withVariantFlags(command: Command): Command {
  return command
    .option("--order <letters>", "the order of successors, such as LRUD (default: the blank's UDLR)")
    .addOption(new Option("--ties <rule>", "who goes first among equal priorities (default: deep)").choices(TIES))
    .addOption(
      new Option("--goal-test <when>", "when a node is tested for the goal (default: expand)").choices(GOAL_TESTS),
    );
}

export function refuse(command: Command, message: string): never {
  return command.error(`error: ${message}`, { exitCode: EXIT.invalid });
}

/** A choice that the library refuses is a mistake in usage. */
export function refusingBadChoices<Choices>(command: Command, read: () => Choices): Choices {
  try {
    return read();
  } catch (error) {
    return refuseBadChoice(command, error);
  }
}

export function refuseBadChoice(command: Command, error: unknown): never {
  if (error instanceof RangeError) refuse(command, error.message);
  throw error;
}

/** A board, a file's name, or `-`. A board typed without quotes arrives in pieces. */
export function boardArgument(command: Command, words: readonly string[]): string {
  if (words.length === 0 && process.stdin.isTTY)
    refuse(command, "give a board, a file of boards, or - to type them here");
  if (words.length > 1 && words.every((word) => /\p{L}/u.test(word) && existsSync(word))) {
    refuse(command, "give one file at a time");
  }
  return words.length === 0 ? "-" : words.join(" ");
}

/** Commander would take any word that begins with a dash for a flag, but `- 1 2/3 4 5` is a board. */
function refuseUnknownFlags(command: Command): void {
  const flag = command.args.find((word) => /^--?[a-z]/i.test(word));
  if (flag) refuse(command, `unknown option '${shownToken(flag)}'`);
}

export function wholeNumber(most: number, least = 1): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (text.trim() !== "" && Number.isInteger(number) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function seconds(text: string): number {
  const number = Number(text);
  if (Number.isFinite(number) && number > 0) return number;
  throw new InvalidArgumentError("Give a number of seconds above 0, such as 2 or 0.5.");
}
