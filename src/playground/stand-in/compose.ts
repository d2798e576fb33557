import type { Row } from "../common/protocol.js";
import type { FilePart } from "../form.js";
import { DiscordError, type Path, refuse } from "./errors.js";
import type { NewFile } from "./files.js";
import { checkLayout, flatten } from "./rules/components.js";
import { checked } from "./rules/fields.js";
import { Flag, type MessageBody, messageBody } from "./rules/message.js";
import type { Attachment, Message } from "./types.js";

const EDIT_FLAGS = Flag.suppressEmbeds | Flag.componentsV2;
const CREATE_FLAGS = EDIT_FLAGS | Flag.ephemeral | Flag.silent | Flag.voice;
const EMBEDDABLE = /\.(jpe?g|png|webp|gif)$/i;
const FILE_SCHEME = "attachment://";

export interface Payload {
  readonly json: unknown;
  readonly files: ReadonlyMap<string, FilePart>;
  /** Where `json` stands in the request, for the paths of errors. */
  readonly at: Path;
}

export type Contents = Pick<Message, "content" | "embeds" | "components" | "attachments" | "mentions" | "flags">;

export const BLANK: Contents = { content: "", embeds: [], components: [], attachments: [], mentions: [], flags: 0 };

/** What a message holds once the payload is applied to `before`, which is undefined for a new one. */
export function compose(
  payload: Payload,
  before: Contents | undefined,
  store: (file: NewFile) => Attachment,
): Contents {
  const { at } = payload;
  const body = checked(messageBody, payload.json, at);
  const old = before ?? BLANK;
  // In an edit, a missing field stays and a null one is cleared.
  const content = body.content === undefined ? old.content : (body.content ?? "").trim();
  const contents: Contents = {
    content,
    embeds: body.embeds === undefined ? old.embeds : (body.embeds ?? []),
    components: body.components === undefined ? old.components : ((body.components ?? []) as Row[]),
    attachments: attach(body, payload, old.attachments, store),
    mentions: allowedMentions(content, body.allowed_mentions),
    flags: before ? editedFlags(body.flags, before.flags, at) : allowedFlags(body.flags ?? 0, CREATE_FLAGS, at),
  };
  checkWhole(contents, at);
  return contents;
}

export function allowedFlags(flags: number, allowed: number, at: Path): number {
  if (flags & ~allowed)
    refuse([...at, "flags"], "MESSAGE_FLAGS_INVALID", `Flags ${flags & ~allowed} cannot be set here`);
  return flags;
}

function editedFlags(flags: number | null | undefined, before: number, at: Path): number {
  const kept = before & ~Flag.loading;
  if (flags == null) return kept;
  allowedFlags(flags, EDIT_FLAGS | before, at);
  if (before & Flag.componentsV2 & ~flags)
    refuse([...at, "flags"], "MESSAGE_FLAGS_INVALID", "The V2 flag cannot be removed");
  return (kept & ~EDIT_FLAGS) | (flags & EDIT_FLAGS);
}

function attach(
  body: MessageBody,
  { files, at }: Payload,
  old: readonly Attachment[],
  store: (file: NewFile) => Attachment,
): readonly Attachment[] {
  if (body.attachments === undefined) return [...old, ...[...files.values()].map(store)];
  const seen = new Set<string>();
  const listed = (body.attachments ?? []).map((entry, index) => {
    const field = `files[${entry.id}]`;
    const path = [...at, "attachments", index, "id"];
    if (seen.has(field)) refuse(path, "ATTACHMENT_ID_DUPLICATED", "Attachment ids cannot be duplicated");
    seen.add(field);
    const part = files.get(field);
    if (!part) return old.find(({ id }) => id === entry.id) ?? refuse(path, "ATTACHMENT_NOT_FOUND", "No such file");
    const { filename, description, is_spoiler: spoiler } = entry;
    return store({ name: filename ?? part.name, bytes: part.bytes, description, spoiler });
  });
  for (const field of files.keys()) {
    if (!seen.has(field)) refuse([...at, "attachments"], "ATTACHMENT_NOT_LISTED", `${field} is not listed`);
  }
  return listed;
}

function checkWhole({ content, embeds, components, attachments, flags }: Contents, at: Path): void {
  const v2 = Boolean(flags & Flag.componentsV2);
  if (v2 && (content || embeds.length > 0)) {
    const path = [...at, content ? "content" : "embeds"];
    refuse(path, "MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2", "This field cannot be used with the V2 flag");
  }
  if (!content && embeds.length + components.length + attachments.length === 0) throw new DiscordError("emptyMessage");
  if (attachments.length > 10) refuse([...at, "attachments"], "BASE_TYPE_MAX_LENGTH", "Must be 10 or fewer in length.");
  checkLayout(components, v2, at);

  const checkLink = (url: string | undefined, path: Path, imagesOnly: boolean): void => {
    if (!url?.startsWith(FILE_SCHEME)) return;
    if (!linkedFile(url, attachments)) refuse(path, "ATTACHMENT_NOT_FOUND", `${url} names no file of this message`);
    if (imagesOnly && !EMBEDDABLE.test(url))
      refuse(path, "ATTACHMENT_TYPE_INVALID", "Embeds take jpg, png, webp or gif");
  };
  embeds.forEach((embed, index) => {
    for (const key of ["image", "thumbnail"] as const)
      checkLink(embed[key]?.url, [...at, "embeds", index, key, "url"], true);
  });
  for (const { component, path } of v2 ? flatten(components, at) : []) {
    for (const media of [component.file, component.media, ...(component.items ?? []).map((item) => item.media)]) {
      checkLink(media?.url, path, false);
    }
  }
}

/** The file that an `attachment://` link names. */
export function linkedFile(url: string | undefined, attachments: readonly Attachment[]): Attachment | undefined {
  return attachments.find(({ filename }) => url === FILE_SCHEME + filename);
}

/** Without `allowed_mentions`, an answer to an interaction mentions users only. */
function allowedMentions(content: string, allowed: MessageBody["allowed_mentions"]): string[] {
  const parse = allowed ? (allowed.parse ?? []) : ["users"];
  const mentions = new Set<string>();
  for (const [, user, role] of content.matchAll(/<@!?(\d+)>|<@&(\d+)>|@everyone|@here/g)) {
    if (user && (parse.includes("users") || allowed?.users?.includes(user))) mentions.add(user);
    if (role && (parse.includes("roles") || allowed?.roles?.includes(role))) mentions.add(`&${role}`);
    if (!user && !role && parse.includes("everyone")) mentions.add("everyone");
  }
  return [...mentions];
}
