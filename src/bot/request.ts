import {
  type AutocompleteInteraction,
  type BaseInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  type Message,
  type MessageContextMenuCommandInteraction,
  type ModalMessageModalSubmitInteraction,
  type StringSelectMenuInteraction,
} from "discord.js";
import type { Input, Sender } from "../../commands/command.js";
import { Options, type Value } from "../../commands/options.js";
import { suggest } from "../../commands/suggest.js";
import type { Request } from "../app/request.js";
import { readButtonId } from "../view/buttons.js";
import { readMember } from "./member.js";
import { readPosting } from "./posting.js";
import { readTarget } from "./target.js";

/** All that is done under a message: a press, a choice in a menu, or the sending of a form that a press opened. */
type Pressed = ButtonInteraction | StringSelectMenuInteraction | ModalMessageModalSubmitInteraction;
export type Interaction = ChatInputCommandInteraction | MessageContextMenuCommandInteraction | Pressed;

export function isServed(interaction: BaseInteraction): interaction is Interaction {
  if (interaction.isModalSubmit()) return interaction.isFromMessage();
  if (interaction.isMessageContextMenuCommand()) return true;
  return interaction.isChatInputCommand() || interaction.isButton() || interaction.isStringSelectMenu();
}

/** Autocomplete reads no data and changes none, so it waits in no queue. */
export function complete(interaction: AutocompleteInteraction): Promise<void> {
  const { name, value } = interaction.options.getFocused(true);
  return interaction.respond(
    suggest(interaction.commandName, name, value).map((each) => ({ name: each, value: each })),
  );
}

export function readInput(interaction: Interaction): Input {
  if (interaction.isMessageContextMenuCommand()) {
    return { command: interaction.commandName, options: readTarget(interaction.targetMessage) };
  }
  if (!interaction.isChatInputCommand()) return readPress(interaction);
  const subcommand = interaction.options.getSubcommand(false) ?? undefined;
  const given = subcommand ? interaction.options.data[0].options : interaction.options.data;
  const values = new Map<string, Value>();
  for (const { name, value, attachment, user } of given ?? []) {
    if (value !== undefined) values.set(name, user ? { id: user.id, isBot: user.bot } : (attachment ?? value));
  }
  return { command: interaction.commandName, subcommand, options: new Options(values) };
}

/** Its time is by Discord's clock, so neither our queue nor a host's wrong clock can change a result. */
export function readRequest(interaction: Interaction): { request: Request; sender: Sender } {
  const { id: key, createdTimestamp: at, user, guildId, channelId } = interaction;
  const { name, ...member } = readMember(interaction);
  const message = "message" in interaction ? interaction.message : undefined;
  return {
    request: { key, at, playerId: user.id, name, serverId: guildId ?? undefined },
    // Knowing a message by the interaction that made it saves asking Discord for its id.
    sender: {
      ...member,
      channelId,
      messageKey: message?.interactionMetadata?.id ?? message?.id,
      posting: () => readPosting(interaction),
    },
  };
}

function readPress(interaction: Pressed): Input {
  const id = [interaction.customId, ...(interaction.isStringSelectMenu() ? interaction.values : [])].join(":");
  const typed = interaction.isModalSubmit()
    ? interaction.fields.fields.mapValues((field) => ("value" in field ? String(field.value) : ""))
    : undefined;
  const { message } = interaction;
  const posterName = message.interactionMetadata?.user.displayName;
  return { press: readButtonId(id), options: new Options(typed), shown: shownBy(message), posterName };
}

function shownBy({ components }: Message): number | undefined {
  const buttons = components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));
  for (const { customId } of buttons) {
    const button = readButtonId(customId ?? "");
    if (button?.name === "shown") return button.fields.version;
  }
  return undefined;
}
