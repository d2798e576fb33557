import { type ButtonInteraction, type ChatInputCommandInteraction, ComponentType, type Message } from "discord.js";
import type { Request } from "../../commands/command.js";
import { Options, type Upload } from "../../commands/options.js";
import type { Actor } from "../modes/mode.js";
import { readButtonId } from "../view/buttons.js";
import { readMember } from "./member.js";

export type Interaction = ChatInputCommandInteraction | ButtonInteraction;

export function readRequest(interaction: Interaction): Request {
  if (interaction.isButton()) {
    return { press: readButtonId(interaction.customId), options: new Options(), shown: shownBy(interaction.message) };
  }
  const subcommand = interaction.options.getSubcommand(false) ?? undefined;
  const given = subcommand ? interaction.options.data[0].options : interaction.options.data;
  const values = new Map<string, string | number | boolean | Upload>();
  for (const { name, value, attachment } of given ?? []) {
    if (value !== undefined) values.set(name, attachment ?? value);
  }
  return { command: interaction.commandName, subcommand, options: new Options(values) };
}

export function readActor(interaction: Interaction): Actor {
  const message = interaction.isButton() ? interaction.message : undefined;
  return {
    ...readMember(interaction),
    playerId: interaction.user.id,
    requestId: interaction.id,
    guildId: interaction.guildId ?? undefined,
    // Knowing a message by the interaction that made it saves asking Discord for its id.
    messageKey: message?.interactionMetadata?.id ?? message?.id,
  };
}

function shownBy({ components }: Message): number | undefined {
  const buttons = components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));
  for (const { customId } of buttons) {
    const button = readButtonId(customId ?? "");
    if (button?.name === "shown") return button.fields.version;
  }
  return undefined;
}
