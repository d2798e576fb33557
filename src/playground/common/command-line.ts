import { type CommandNode, type CommandOption, isBranch, OptionType } from "./protocol.js";

/** What Discord's client would not let a user send. The message says how to put it right. */
export class InputError extends Error {}

export interface Field {
  readonly option: CommandOption;
  readonly text: string;
  /** Where the text starts in the line. */
  readonly start: number;
}

/** How far a line, finished or not, can be read. */
export interface Reading {
  /** The command, then any group and subcommand. */
  readonly path: readonly CommandNode[];
  /** What may follow the path if it cannot be sent yet; empty if it can. */
  readonly branches: readonly CommandNode[];
  /** The options of a path that can be sent. */
  readonly options: readonly CommandOption[];
  /** What stands between the path and the first `name:`. */
  readonly loose: string;
  readonly fields: readonly Field[];
}

export type OptionValue = string | number | boolean;

export interface ParsedCommand {
  readonly path: readonly CommandNode[];
  /** An attachment's value is the option's own name, and a user's is an id or a name. */
  readonly values: readonly { readonly option: CommandOption; readonly value: OptionValue }[];
  /** The option that is still being typed, whose value is its raw text. */
  readonly focused?: CommandOption;
}

export function readLine(line: string, commands: readonly CommandNode[]): Reading {
  const path: CommandNode[] = [];
  let branches = commands;
  let end = /^\s*\/?/.exec(line)?.[0].length ?? 0;
  while (branches.length > 0) {
    const [spaced] = /^\s*\S*/.exec(line.slice(end)) ?? [""];
    const node = branches.find(({ name }) => name === spaced.trim().toLowerCase());
    if (!node) return { path, branches, options: [], loose: line.slice(end), fields: [] };
    path.push(node);
    branches = node.options?.filter(isBranch) ?? [];
    end += spaced.length;
  }
  const options = path.at(-1)?.options ?? [];
  return { path, branches, options, ...readFields(line, end, options) };
}

/** A value runs up to the next `name:` that names an option, so it may hold spaces and other colons. */
function readFields(line: string, from: number, options: readonly CommandOption[]): Pick<Reading, "loose" | "fields"> {
  const labels = [...line.slice(from).matchAll(/(?<=\s)([^\s:]+):/g)].flatMap((match) => {
    const option = options.find(({ name }) => name === match[1].toLowerCase());
    return option ? [{ option, at: from + match.index, start: from + match.index + match[0].length }] : [];
  });
  return {
    loose: line.slice(from, labels[0]?.at),
    fields: labels.map(({ option, start }, index) => ({
      option,
      start,
      text: line.slice(start, labels[index + 1]?.at),
    })),
  };
}

export function commandName(path: readonly CommandNode[]): string {
  return `/${path.map(({ name }) => name).join(" ")}`;
}

/** Checks a line as Discord's client would. `files` gives the file name for each attachment option that has one. */
export function parseCommand(
  line: string,
  commands: readonly CommandNode[],
  files: Readonly<Record<string, { readonly name: string }>> = {},
): ParsedCommand {
  if (!line.trimStart().startsWith("/")) throw new InputError("Start with / to use a command.");
  // An option is one line: the client turns pasted line breaks into spaces.
  const reading = readLine(line.replace(/\r\n|[\r\n]/g, " "), commands);
  const { path, options } = reading;
  if (path.length === 0 || reading.branches.length > 0) throw unfinished(reading);

  const given = new Map<CommandOption, OptionValue>();
  for (const { option, text } of [...looseField(reading), ...reading.fields]) {
    if (given.has(option)) throw new InputError(`${option.name} is given twice.`);
    const attached = option.type === OptionType.attachment && Object.hasOwn(files, option.name);
    given.set(option, attached ? option.name : readValue(option, text.trim()));
  }
  for (const [name, file] of Object.entries(files)) given.set(fileOption(reading, name, file.name), name);
  const missing = options.find((option) => option.required && !given.has(option));
  if (missing) throw new InputError(`${commandName(path)} needs the option ${missing.name}.`);
  return { path, values: [...given].map(([option, value]) => ({ option, value })) };
}

/** An unfinished line, as the client sends it for autocomplete. Earlier options that do not read yet are left out. */
export function parseUnfinished(line: string, commands: readonly CommandNode[]): ParsedCommand {
  const reading = readLine(line, commands);
  if (reading.path.length === 0 || reading.branches.length > 0) throw unfinished(reading);
  const fields = [...looseField(reading), ...reading.fields];
  const last = fields.pop();
  if (!last?.option.autocomplete) throw new InputError("The line must end in an option that has autocomplete.");
  const earlier = fields.flatMap(({ option, text }) => {
    try {
      return option === last.option ? [] : [{ option, value: readValue(option, text.trim()) }];
    } catch {
      return [];
    }
  });
  const values = [...earlier, { option: last.option, value: last.text.trimStart() }];
  return { path: reading.path, values, focused: last.option };
}

function names(nodes: readonly { readonly name: string }[]): string {
  return nodes.map(({ name }) => name).join(", ") || "none";
}

function unfinished({ path, branches, loose }: Reading): InputError {
  if (path.length > 0) return new InputError(`${commandName(path)} needs one of: ${names(branches)}.`);
  return new InputError(`There is no command /${loose.trim().split(" ")[0]} here. Commands: ${names(branches)}.`);
}

/** Text with no name goes to the first required option or the only one, where the client puts the cursor. */
function looseField({ path, options, loose }: Reading): Pick<Field, "option" | "text">[] {
  if (loose.trim() === "") return [];
  const option = options.length === 1 || options[0]?.required ? options[0] : undefined;
  if (option && !/^\s*[\p{L}_-]+:/u.test(loose)) return [{ option, text: loose }];
  throw new InputError(`Write options as name:value. Options of ${commandName(path)}: ${names(options)}.`);
}

function fileOption({ path, options }: Reading, name: string, filename: string): CommandOption {
  const option = options.find((each) => each.name === name && each.type === OptionType.attachment);
  if (!option) throw new InputError(`${commandName(path)} takes no file called ${name}.`);
  // Groups such as "image" have no published list of extensions, so only explicit ones are judged.
  const types = option.file_types ?? [];
  if (types.length > 0 && types.every((type) => type.startsWith(".") && !filename.toLowerCase().endsWith(type))) {
    throw new InputError(`${name} takes only ${types.join(", ")} files.`);
  }
  return option;
}

/** A Persian or Arabic keyboard has its own digits and decimal sign. Both runs of digits start at a multiple of 16. */
function asciiDigits(text: string): string {
  return text.replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16)).replace("٫", ".");
}

function readValue(option: CommandOption, text: string): OptionValue {
  const must = (rule: string): never => {
    throw new InputError(`${option.name} must be ${rule}.`);
  };
  if (option.type === OptionType.attachment) return must("a file: attach one");
  if (text === "") return must("given a value, or left out");
  const lower = text.toLowerCase();
  if (option.choices) {
    const choice =
      option.choices.find(({ value }) => String(value) === text || String(value) === asciiDigits(text)) ??
      option.choices.find(({ name, value }) => name.toLowerCase() === lower || String(value).toLowerCase() === lower);
    return choice?.value ?? must(`one of: ${option.choices.map(({ value }) => value).join(", ")}`);
  }
  switch (option.type) {
    case OptionType.string: {
      const { min_length: min = 0, max_length: max = 6000 } = option;
      const { length } = [...text];
      if (length < min) return must(`at least ${min} characters long`);
      return length > max ? must(`at most ${max} characters long`) : text;
    }
    case OptionType.boolean:
      return lower === "true" || lower === "false" ? lower === "true" : must("true or false");
    case OptionType.integer:
    case OptionType.number: {
      const { min_value: min = Number.MIN_SAFE_INTEGER, max_value: max = Number.MAX_SAFE_INTEGER } = option;
      const digits = asciiDigits(text);
      if (option.type === OptionType.integer && !/^[+-]?\d+$/.test(digits)) return must("a whole number");
      if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(digits)) return must("a number");
      const value = Number(digits);
      if (value < min) return must(`at least ${min}`);
      return value > max ? must(`at most ${max}`) : value;
    }
    case OptionType.user:
    case OptionType.role:
      return /^(?:<@&?)?(\d{17,20})>?$/.exec(text)?.[1] ?? text.replace(/^@/, "");
    default:
      return must("left out: the stand-in has no channels to pick from");
  }
}
