import { z } from "zod";
import { type Choice, isBranch, OptionType } from "../../common/protocol.js";
import { type Path, refuse } from "../errors.js";
import type { InstallType } from "../types.js";
import { characters, checked, coded, sum, text } from "./fields.js";

export const SLASH_COMMAND = 1;
export const MESSAGE_COMMAND = 3;
export const ENTRY_POINT = 4;
const MOST_OF_TYPE: Readonly<Record<number, number>> = { 1: 100, 2: 15, 3: 15, 4: 1 };
const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]+$/u;
const LOCALES = new Set(
  "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko".split(
    " ",
  ),
);

function translations(value: z.ZodString): z.ZodType<Record<string, string> | null | undefined> {
  return z
    .record(z.string(), value)
    .refine(
      (record) => Object.keys(record).every((locale) => LOCALES.has(locale)),
      coded("ENUM_TYPE_COERCE", "A key is not one of Discord's locales."),
    )
    .nullish();
}

function named(max: number): { name: z.ZodString; name_localizations: ReturnType<typeof translations> } {
  return { name: text(1, max), name_localizations: translations(text(1, max)) };
}

const choiceList = z.array(z.object({ ...named(100), value: z.union([text(1, 100), z.number()]) })).max(25);

const optionFields = z.object({
  type: z.int().min(1).max(11),
  ...named(32),
  description: text(1, 100),
  description_localizations: translations(text(1, 100)),
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  choices: choiceList.nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
  channel_types: z.array(z.int()).nullish(),
  file_types: z.array(z.string()).max(10).nullish(),
});

interface Option extends z.infer<typeof optionFields> {
  readonly options?: readonly Option[] | null;
}

const option: z.ZodType<Option> = optionFields.extend({ options: z.lazy(() => z.array(option).max(25).nullish()) });

const command = z.object({
  type: z.literal([1, 2, 3, 4]).nullish(),
  handler: z.literal([1, 2]).nullish(),
  ...named(32),
  description: text(0, 100).nullish(),
  description_localizations: translations(text(1, 100)),
  options: z.array(option).max(25).nullish(),
  default_member_permissions: z.union([z.string().regex(/^\d+$/), z.int()]).nullish(),
  dm_permission: z.boolean().nullish(),
  nsfw: z.boolean().nullish(),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .nullish(),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .nullish(),
});

export type Definition = z.infer<typeof command>;

/** Checks the body of a bulk overwrite. */
export function checkCommands(body: unknown, installTypes: readonly InstallType[]): Definition[] {
  const definitions = checked(z.array(command), body);
  const namesByType = new Map<number, Set<string>>();
  definitions.forEach((definition, index) => {
    const type = definition.type ?? SLASH_COMMAND;
    const names = namesByType.get(type) ?? new Set();
    if (names.has(definition.name)) refuse([index], "APPLICATION_COMMANDS_DUPLICATE_NAME", "Names must be unique");
    namesByType.set(type, names.add(definition.name));
    if (names.size > MOST_OF_TYPE[type]) {
      refuse([], "BASE_TYPE_MAX_LENGTH", `At most ${MOST_OF_TYPE[type]} commands of type ${type}.`);
    }
    if (definition.integration_types?.some((install) => !installTypes.includes(install))) {
      const path = [index, "integration_types"];
      refuse(path, "APPLICATION_COMMAND_INTEGRATION_TYPE_INVALID", "The application has not enabled this type");
    }
    if (type === SLASH_COMMAND) checkSlashCommand(definition, [index]);
    else if ((definition.description && type !== ENTRY_POINT) || definition.options?.length) {
      refuse([index], "APPLICATION_COMMAND_INVALID", "Context menu commands have no description or options");
    }
  });
  return definitions;
}

function checkSlashCommand(definition: Definition, at: Path): void {
  checkName(definition, at);
  if (!definition.description?.trim()) refuse([...at, "description"], "BASE_TYPE_REQUIRED", "This field is required");
  checkOptions(definition.options ?? [], undefined, at);
  if (totalLength(definition) > 8000)
    refuse(at, "APPLICATION_COMMAND_TOO_LARGE", "Command exceeds maximum size (8000)");
}

function checkName({ name, name_localizations }: Definition | Option, at: Path): void {
  if (
    [name, ...Object.values(name_localizations ?? {})].some((each) => !NAME.test(each) || each !== each.toLowerCase())
  ) {
    refuse([...at, "name"], "APPLICATION_COMMAND_INVALID_NAME", "Command name is invalid");
  }
}

function fitsUnder(parentType: number | undefined, child: Option, first: Option): boolean {
  if (parentType === undefined) return isBranch(child) === isBranch(first);
  if (parentType === OptionType.group) return child.type === OptionType.subcommand;
  return parentType === OptionType.subcommand && !isBranch(child);
}

function checkOptions(options: readonly Option[], parentType: number | undefined, at: Path): void {
  options.forEach((each, index) => {
    const path = [...at, "options", index];
    checkName(each, path);
    if (!fitsUnder(parentType, each, options[0])) {
      refuse([...path, "type"], "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID", "This type cannot be nested here");
    }
    if (options.findIndex(({ name }) => name === each.name) < index) {
      refuse([...path, "name"], "APPLICATION_COMMAND_OPTIONS_NAME_ALREADY_EXISTS", "Option names must be unique");
    }
    if (each.required && (isBranch(each) || (index > 0 && !options[index - 1].required))) {
      refuse(path, "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID", "Required options must be placed before others");
    }
    checkChoices(each, [...path, "choices"]);
    checkOptions(each.options ?? [], each.type, path);
  });
}

/** Checks the answer to an autocomplete on an option of this type. */
export function checkSuggestions(body: unknown, type: number, at: Path): Choice[] {
  const { choices } = checked(z.object({ choices: choiceList }), body, at);
  checkChoices({ type, choices }, [...at, "choices"]);
  return choices;
}

function checkChoices(
  { type, choices, autocomplete }: Pick<Option, "type" | "choices" | "autocomplete">,
  at: Path,
): void {
  const fits = (value: string | number): boolean =>
    typeof value === "string"
      ? type === OptionType.string
      : type === OptionType.number || (type === OptionType.integer && Number.isInteger(value));
  if (autocomplete && choices?.length) {
    refuse(at, "APPLICATION_COMMAND_OPTION_CHOICES_INVALID", "Choices and autocomplete are mutually exclusive");
  }
  if (autocomplete && !fits("") && !fits(0)) {
    refuse(at, "APPLICATION_COMMAND_OPTION_CHOICES_INVALID", "Only strings and numbers have autocomplete");
  }
  if (choices?.some(({ value }) => !fits(value))) {
    refuse(at, "APPLICATION_COMMAND_OPTION_CHOICES_INVALID", "A choice does not have the option's type");
  }
}

function longest(value: string | null | undefined, translated: Record<string, string> | null | undefined): number {
  return Math.max(characters(value), ...Object.values(translated ?? {}).map(characters));
}

function totalLength(node: Definition | Option): number {
  const choices = "choices" in node ? node.choices : undefined;
  return (
    longest(node.name, node.name_localizations) +
    longest(node.description, node.description_localizations) +
    sum(choices, (choice) => longest(choice.name, choice.name_localizations) + characters(String(choice.value))) +
    sum(node.options, totalLength)
  );
}
