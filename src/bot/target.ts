import type { Message } from "discord.js";
import { Options, type Value } from "../../commands/options.js";

/**
 * What a message command was used on, as the options of `/solve`: its picture, with a second one as `whole`, or else
 * its text. Discord sends this one message with the interaction, and we fetch no other.
 */
export function readTarget(target: Message): Options {
  const { content, attachments, embeds } = target.messageSnapshots.first() ?? target;
  const files = [...attachments.values()];
  const pictures = [
    ...files.filter(({ contentType }) => contentType?.startsWith("image/")),
    // An embed does not say how large its picture is. The download finds out.
    ...embeds.flatMap(({ image }) => (image ? [{ url: image.url, size: 0 }] : [])),
  ];
  // A file is judged by its bytes, if there is nothing else to go by.
  const [picture, whole] = pictures.length > 0 || content.trim() ? pictures : files;
  const values = Object.entries<Value | undefined>(picture ? { picture, whole } : { board: content });
  return new Options(new Map(values.flatMap(([name, value]) => (value ? [[name, value]] : []))));
}
