import {
  type APIApplicationCommandBasicOption as Option,
  type APIApplicationCommandSubcommandOption as Subcommand,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { boardTextIn, goalTextIn } from "../src/notation/read/index.js";
import { CONVENTIONS } from "../src/puzzle/moves.js";

export interface Upload {
  readonly url: string;
  readonly size: number;
}

export interface Person {
  readonly id: string;
  readonly isBot: boolean;
}

export type Value = string | number | boolean | Upload | Person;

/** The options of one request. Each reader gives undefined for an option that was left out. */
export class Options {
  constructor(private readonly values: ReadonlyMap<string, Value> = new Map()) {}

  /** Those that can be stored. The link to an upload expires. */
  plain(): [string, string | number | boolean][] {
    return [...this.values].flatMap(([name, value]) => (typeof value === "object" ? [] : [[name, value]]));
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  text(name: string): string | undefined {
    const value = this.values.get(name);
    return typeof value === "string" ? value : undefined;
  }

  choice<Choice extends string>(name: string, values: readonly Choice[]): Choice | undefined {
    return values.find((value) => value === this.values.get(name));
  }

  integer(name: string): number | undefined {
    const value = this.values.get(name);
    return typeof value === "number" ? value : undefined;
  }

  flag(name: string): boolean {
    return this.values.get(name) === true;
  }

  upload(name: string): Upload | undefined {
    const value = this.values.get(name);
    return typeof value === "object" && "url" in value ? value : undefined;
  }

  person(name: string): Person | undefined {
    const value = this.values.get(name);
    return typeof value === "object" && "isBot" in value ? value : undefined;
  }
}

export function textOption(name: string, description: string): Option {
  return { type: Type.String, name, description };
}

/** `suggest.ts` has the suggestions. Any other text can still be sent. */
export function suggestedOption(name: "size" | "goal" | "timezone", description: string): Option {
  return { type: Type.String, name, description, autocomplete: true };
}

export function choiceOption(name: string, description: string, values: readonly string[]): Option {
  return { type: Type.String, name, description, choices: values.map((value) => ({ name: value, value })) };
}

export function integerOption(name: string, description: string, max: number): Option {
  return { type: Type.Integer, name, description, min_value: 1, max_value: max };
}

export function flagOption(name: string, description: string): Option {
  return { type: Type.Boolean, name, description };
}

export function uploadOption(name: string, description: string): Option {
  return { type: Type.Attachment, name, description };
}

export function userOption(name: string, description: string): Option {
  return { type: Type.User, name, description };
}

/** Its value is the role's id, as text. */
export function roleOption(name: string, description: string): Option {
  return { type: Type.Role, name, description };
}

export function required(option: Option): Option {
  return { ...option, required: true };
}

export function subcommand(name: string, description: string, ...options: Option[]): Subcommand {
  return { type: Type.Subcommand, name, description, options };
}

export const BOARD = textOption("board", "A board in any usual form, such as 4 1 3/7 2 6/0 5 8");
export const SOLVED_BOARD = textOption("board", "A board, or a Slidysim replay link. Moves with a size need none");
export const GOAL = suggestedOption(
  "goal",
  "The order to finish in: standard (blank last), blank-first, spiral, or any board",
);
export const SIZE = suggestedOption("size", "Width by height, such as 4x3, or 4 for 4x4; each side from 2 to 10");
export const MOVES = textOption("moves", "Letters such as RDLU or R2D, words, arrows, or tile numbers");
export const CONVENTION = choiceOption(
  "convention",
  "Whether directions name where the blank or the tile goes",
  CONVENTIONS,
);

/** A message as the options of `/solve`: its picture, with a second one as `whole`, or else its text. */
export function optionsOfMessage(text: string, [picture, whole]: readonly Upload[], isOurs: boolean): Options {
  const given = picture ? { picture, whole, goal: !whole && goalTextIn(text) } : { board: boardTextIn(text, isOurs) };
  const values = Object.entries<Value | undefined>(given);
  return new Options(new Map(values.flatMap(([name, value]) => (value ? [[name, value]] : []))));
}
