import { PLAYERS, ROLES } from "../common/chat.js";
import { commandName, type Field, type Reading, readLine } from "../common/command-line.js";
import { type Choice, type CommandNode, type CommandOption, isBranch, OptionType } from "../common/protocol.js";

export interface Completion {
  readonly label: string;
  readonly detail: string;
  /** The whole line, once this is accepted. */
  readonly line: string;
  /** It finishes what is being typed, and is not just something more that could follow. */
  readonly finishes: boolean;
  /** Accepting it asks for a file for this option. */
  readonly upload?: string;
}

/** The path of every command and subcommand that can be sent. */
export function leaves(nodes: readonly CommandNode[], above: readonly CommandNode[] = []): CommandNode[][] {
  return nodes.flatMap((node) => {
    const branches = node.options?.filter(isBranch) ?? [];
    return branches.length > 0 ? leaves(branches, [...above, node]) : [[...above, node]];
  });
}

/** What may come next at the end of a line. `attached` names the options that already have a file. */
export function complete(line: string, commands: readonly CommandNode[], attached: readonly string[]): Completion[] {
  if (line.trim() === "") return [];
  const reading = readLine(line, commands);
  const stillNaming = reading.loose === "" && reading.fields.length === 0;
  if (reading.branches.length > 0 || stillNaming || !line.includes("/")) return completeName(line, commands);
  const field = reading.fields.at(-1);
  const values = field ? completeValue(line, field) : [];
  // An option that has no value yet must get one before another can follow.
  return values.length > 0 || field?.text.trim() === "" ? values : completeOption(line, reading, attached);
}

/** The field that the line ends in, if the bot makes suggestions for it. */
export function suggestedField(line: string, commands: readonly CommandNode[]): Field | undefined {
  const field = readLine(line, commands).fields.at(-1);
  return field?.option.autocomplete ? field : undefined;
}

/** Discord shows only a suggestion's name. The one that has just been taken is not offered again. */
export function completeSuggested(line: string, { start }: Field, choices: readonly Choice[]): Completion[] {
  return choices
    .map(({ name, value }) => ({ label: name, detail: "", line: `${line.slice(0, start)}${value} `, finishes: true }))
    .filter((completion) => completion.line !== line);
}

function completeName(line: string, commands: readonly CommandNode[]): Completion[] {
  const typed = line.trimStart().replace(/^\//, "").replace(/\s+/g, " ").toLowerCase();
  const all = leaves(commands).map((path) => {
    const label = commandName(path);
    const { description, options } = path[path.length - 1];
    const required = options?.[0]?.required && options[0].type !== OptionType.attachment ? `${options[0].name}:` : "";
    return { label, detail: description, line: `${label} ${required}`, finishes: true };
  });
  const starting = all.filter(({ label }) => label.startsWith(`/${typed}`));
  return [...starting, ...all.filter((each) => each.label.includes(typed) && !starting.includes(each))];
}

function choicesOf({ type, choices }: CommandOption): readonly Choice[] {
  if (type === OptionType.user) return PLAYERS.map(({ name }) => ({ name, value: `@${name}` }));
  if (type === OptionType.role) return ROLES.map(({ name }) => ({ name, value: `@${name}` }));
  return type === OptionType.boolean ? ["true", "false"].map((value) => ({ name: value, value })) : (choices ?? []);
}

function completeValue(line: string, { option, text, start }: Field): Completion[] {
  const typed = text.trimStart().toLowerCase();
  const matching = choicesOf(option).filter(({ name, value }) =>
    [name, String(value)].some((each) => each.toLowerCase().startsWith(typed)),
  );
  // "blank " is a finished value, even though the name "blank (the default)" begins with it.
  if (/\s$/.test(typed) && choicesOf(option).some(({ value }) => String(value).toLowerCase() === typed.trim()))
    return [];
  return matching.map(({ name, value }) => ({
    label: String(value),
    detail: String(value).endsWith(name) ? "" : name,
    line: `${line.slice(0, start)}${value} `,
    finishes: true,
  }));
}

function completeOption(line: string, { options, fields }: Reading, attached: readonly string[]): Completion[] {
  const typed = /\S*$/.exec(line)?.[0] ?? "";
  const before = line.slice(0, line.length - typed.length);
  const used = [...attached, ...fields.map(({ option }) => option.name)];
  return options
    .filter(({ name }) => !used.includes(name) && name.startsWith(typed.toLowerCase()))
    .map(({ name, description, required, type }) => ({
      label: `${name}:`,
      detail: required ? `${description} (required)` : description,
      finishes: typed !== "" || Boolean(required),
      ...(type === OptionType.attachment ? { line: before, upload: name } : { line: `${before}${name}:` }),
    }));
}
