import type { Message } from "discord.js";
import { type Options, optionsOfMessage } from "../../commands/options.js";

/** What a message command was used on. Discord sends this one message with the interaction, and we fetch no other. */
export function readTarget(message: Message): Options {
  // A forwarded message has its content in a snapshot.
  const { content, attachments, embeds } = message.messageSnapshots.first() ?? message;
  const files = [...attachments.values()];
  const pictures = [
    ...files.filter(({ contentType }) => contentType?.startsWith("image/")),
    // An embed does not say how large its picture is. The download finds out.
    ...embeds.flatMap(({ image }) => (image ? [{ url: image.url, size: 0 }] : [])),
  ];
  // A file is judged by its bytes, if there is nothing else to go by.
  return optionsOfMessage(
    content,
    pictures.length > 0 || content.trim() ? pictures : files,
    message.author.id === message.client.user.id,
  );
}
