import {
  type APIButtonComponent,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  type BaseMessageOptions,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { withDirection } from "../view/markup.js";
import type { Button, Form, Menu, Screen } from "../view/screen.js";

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

function component({ id, url, label, emoji, style, disabled }: Button): APIButtonComponent {
  return {
    type: ComponentType.Button,
    ...(url ? { url, style: ButtonStyle.Link } : { custom_id: id, style: STYLES[style ?? "plain"] }),
    label,
    emoji: emoji ? { name: emoji } : undefined,
    disabled,
  };
}

function select({ id, placeholder, choices }: Menu): APIStringSelectComponent {
  const options = choices.map(({ isChosen, ...choice }) => ({ ...choice, default: isChosen }));
  return { type: ComponentType.StringSelect, custom_id: id, placeholder, options };
}

export function modalOf({
  id,
  title,
  field,
  label,
  description,
  placeholder,
  value,
}: Form): APIModalInteractionResponseCallbackData {
  const input = { custom_id: field, style: TextInputStyle.Paragraph, placeholder, value };
  return {
    custom_id: id,
    title,
    components: [
      { type: ComponentType.Label, label, description, component: { type: ComponentType.TextInput, ...input } },
    ],
  };
}

/** Files and buttons are always listed, even when there are none, or an edit would keep the old ones. */
export function payloadOf({ text, files = [], rows = [], pings, keepsFiles }: Screen): BaseMessageOptions {
  return {
    content: withDirection(text),
    ...(pings && { allowedMentions: { users: [pings] } }),
    files: keepsFiles
      ? undefined
      : files.map(({ name, bytes, description, spoiler }) => ({
          attachment: bytes,
          name: spoiler ? `SPOILER_${name}` : name,
          description,
        })),
    // With `toJSON`, as builders have, discord.js does not rename every key of what is already in Discord's form.
    components: rows.map((row) => ({
      toJSON: () => ({
        type: ComponentType.ActionRow,
        components: "choices" in row ? [select(row)] : row.map(component),
      }),
    })),
  };
}
