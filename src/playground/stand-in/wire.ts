// How the stand-in's own records look in Discord's JSON.
import type { Embed } from "../common/protocol.js";
import { linkedFile } from "./compose.js";
import { APPLICATION_ID, BOT_USER } from "./ids.js";
import type { Attachment, Membership, Message, Person } from "./types.js";

const SPOILER_FLAG = 1 << 3;

export function userJson({ id, username, globalName, bot }: Omit<Person, "name">): object {
  return { id, username, global_name: globalName, discriminator: "0", avatar: null, ...(bot && { bot }) };
}

/** Without the user, as in `resolved.members`. */
export function memberJson({ nick, permissions }: Membership): object {
  return { roles: [], joined_at: "2024-01-01T00:00:00.000Z", nick, flags: 0, permissions: String(permissions) };
}

export function roleJson(role: { id: string; name: string; mentionable: boolean }): object {
  return {
    ...role,
    color: 0,
    colors: { primary_color: 0 },
    hoist: false,
    position: 1,
    permissions: "0",
    managed: false,
    flags: 0,
  };
}

export function ownersJson(installer: string | undefined, guildId: string | null): object {
  return installer ? { 1: installer } : { 0: guildId ?? "0" };
}

export function attachmentJson({ id, filename, description, size, url, contentType, spoiler }: Attachment): object {
  return {
    id,
    filename,
    description,
    size,
    url,
    proxy_url: url,
    content_type: contentType,
    flags: spoiler ? SPOILER_FLAG : 0,
  };
}

/** Points embeds at the files that they name. Those files then no longer show on their own. */
export function placeFiles(
  { embeds, attachments }: Message,
  urlOf: (file: Attachment) => string,
): { embeds: Embed[]; loose: Attachment[] } {
  const loose = new Set(attachments);
  const place = (media: Embed["image"]): Embed["image"] => {
    const file = linkedFile(media?.url, attachments);
    if (!file) return media;
    loose.delete(file);
    return { url: urlOf(file) };
  };
  const placed = embeds.map((embed) => ({ ...embed, image: place(embed.image), thumbnail: place(embed.thumbnail) }));
  return { embeds: placed, loose: [...loose] };
}

export function messageJson(message: Message): object {
  const { mentions } = message;
  const { embeds, loose } = placeFiles(message, ({ url }) => url);
  return {
    id: message.id,
    channel_id: message.channelId,
    ...originJson(message),
    content: message.content,
    embeds,
    components: message.components,
    attachments: loose.map(attachmentJson),
    flags: message.flags,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === undefined ? null : new Date(message.editedAt).toISOString(),
    mentions: mentions
      .filter((id) => /^\d/.test(id))
      .map((id) => userJson({ id, username: id, globalName: null, bot: false })),
    mention_roles: mentions.filter((id) => id.startsWith("&")).map((id) => id.slice(1)),
    mention_everyone: mentions.includes("everyone"),
    pinned: false,
    tts: false,
  };
}

/** Who made it, and for an answer, by which interaction. */
function originJson({ cause, guildId, isByPerson }: Message): object {
  if (!cause || isByPerson) return { type: 0, author: cause ? userJson(cause.user) : BOT_USER };
  return {
    type: cause.command ? (cause.command.startsWith("/") ? 20 : 23) : 19,
    author: BOT_USER,
    application_id: APPLICATION_ID,
    webhook_id: APPLICATION_ID,
    interaction_metadata: {
      id: cause.id,
      type: cause.type,
      user: userJson(cause.user),
      authorizing_integration_owners: ownersJson(cause.installer, guildId),
    },
  };
}
