// The `data` of each kind of interaction. What Discord's client would not let a user send throws `InputError`.
import { ROLES } from "../common/chat.js";
import { InputError, type ParsedCommand } from "../common/command-line.js";
import { type Component, ComponentType, type Modal, OptionType } from "../common/protocol.js";
import { flatten, INPUT_LENGTH } from "./rules/components.js";
import { areDistinct, characters } from "./rules/fields.js";
import type { Command, Message, Place, Upload } from "./types.js";
import { attachmentJson, memberJson, roleJson, userJson } from "./wire.js";
import type { World } from "./world.js";

export type Uploads = Readonly<Record<string, Upload>>;

export function commandData(world: World, place: Place, parsed: ParsedCommand, files: Uploads): object {
  const { path, values, focused } = parsed;
  const resolved: Record<string, Record<string, object>> = {};
  const resolve = (kind: string, id: string, json: object): string => {
    resolved[kind] = { ...resolved[kind], [id]: json };
    return id;
  };
  const resolveFile = (upload: Upload): string => {
    const file = world.files.add(place.channelId, upload, true);
    return resolve("attachments", file.id, { ...attachmentJson(file), ephemeral: true });
  };
  const resolveUser = (text: string): string => {
    const person = world.people.withId(text) ?? world.people.named(text);
    if (!person) throw new InputError(`There is no user ${text}. Type @ and pick one.`);
    const membership = world.people.membership(place.guildId, person.id);
    if (membership) resolve("members", person.id, memberJson(membership));
    return resolve("users", person.id, userJson(person));
  };
  const resolveRole = (text: string): string => {
    const roles =
      place.guildId === null ? [] : [...ROLES, { id: place.guildId, name: "@everyone", mentionable: false }];
    const role = roles.find(
      ({ id, name }) => id === text || name.replace("@", "").toLowerCase() === text.toLowerCase(),
    );
    if (!role) throw new InputError(`There is no role ${text}. Type @ and pick one.`);
    return resolve("roles", role.id, roleJson(role));
  };

  let options: object[] = values.map(({ option, value }) => {
    const { name, type } = option;
    if (type === OptionType.user) return { name, type, value: resolveUser(String(value)) };
    if (type === OptionType.role) return { name, type, value: resolveRole(String(value)) };
    if (type === OptionType.attachment) return { name, type, value: resolveFile(files[name]) };
    return { name, type, value, ...(option === focused && { focused: true }) };
  });
  for (let depth = path.length - 1; depth > 0; depth--) {
    const type = depth === path.length - 1 ? OptionType.subcommand : OptionType.group;
    options = [{ name: path[depth].name, type, options }];
  }
  const { id, name, type, guild_id } = path[0] as Command;
  const extras = { ...(options.length > 0 && { options }), ...(Object.keys(resolved).length > 0 && { resolved }) };
  return { id, name, type, guild_id, ...extras };
}

export function usableComponent(message: Message, customId: string, kind: "button" | "select"): Component {
  const found = flatten(message.components).find(({ component }) => component.custom_id === customId)?.component;
  if (found?.type !== ComponentType[kind]) throw new InputError(`The message has no ${kind} ${customId}.`);
  if (found.disabled) throw new InputError(`The ${kind} ${customId} is disabled.`);
  return found;
}

export function checkSelection(menu: Component, values: readonly string[]): void {
  const unknown = values.find((value) => !menu.options?.some((option) => option.value === value));
  if (unknown !== undefined) throw new InputError(`The menu has no option ${unknown}.`);
  const [min, max] = [menu.min_values ?? 1, menu.max_values ?? 1];
  if (values.length < min || values.length > max || !areDistinct(values)) {
    throw new InputError(`Pick ${min === max ? min : `${min} to ${max}`} of the options.`);
  }
}

/** `typed` goes by each field's `custom_id`. A field that it leaves out keeps what the bot filled in. */
export function submitData(form: Modal, typed: Readonly<Record<string, string>>): object {
  const unknown = Object.keys(typed).find((id) => !form.components.some(({ component }) => component.custom_id === id));
  if (unknown !== undefined) throw new InputError(`The form has no field ${unknown}.`);
  const components = form.components.map(({ label, component: input }, index) => {
    const { custom_id, style } = input;
    const text = Object.hasOwn(typed, custom_id) ? typed[custom_id] : (input.value ?? "");
    const value = text.replace(/\r\n|[\r\n]/g, style === 1 ? " " : "\n");
    const [min, max] = [input.min_length ?? 0, input.max_length ?? INPUT_LENGTH];
    if (value === "" && input.required !== false) throw new InputError(`${label} must be filled in.`);
    if (value !== "" && (characters(value) < min || characters(value) > max)) {
      throw new InputError(`${label} must be ${min} to ${max} characters long.`);
    }
    const component = { type: ComponentType.textInput, id: 2 * index + 2, custom_id, value };
    return { type: ComponentType.label, id: 2 * index + 1, component };
  });
  return { custom_id: form.custom_id, components };
}
