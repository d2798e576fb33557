import type { ServerResponse } from "node:http";
import { type ChatMessage, type ChatState, SHOWN_MESSAGES } from "./common/chat.js";
import type { Attachment, Message, StandIn, User } from "./stand-in/index.js";
import { placeFiles } from "./stand-in/wire.js";

/** A reader this far behind is cut off. It reconnects and starts afresh. */
const BACKLOG_BYTES = 4 * 2 ** 20;

/** The stand-in listens on loopback only, so files reach the browser through the page's own origin. */
function fileUrl({ id, filename }: Attachment): string {
  return `/files/${id}/${encodeURIComponent(filename)}`;
}

function isImage({ contentType }: Attachment): boolean {
  return /^image\/(png|jpeg|gif|webp|avif)$/.test(contentType);
}

export function fileResponse(file: Attachment): Response {
  const headers = {
    "Content-Type": file.contentType,
    "Content-Disposition": isImage(file) ? "inline" : "attachment",
    "Cache-Control": "private, max-age=3600",
  };
  return new Response(file.bytes, { headers });
}

function chatMessage(message: Message, reader: User): ChatMessage {
  const { id, content, ephemeral, loading, deleted, createdAt, components, cause, mentions } = message;
  const { embeds, loose } = placeFiles(message, fileUrl);
  return {
    ...{ id, content, ephemeral, loading, deleted, createdAt, components, embeds, mentions },
    edited: message.editedAt !== undefined,
    pingsReader: mentions.includes(reader.id) || mentions.includes("everyone"),
    askedByReader: cause?.user.id === reader.id,
    isByPerson: message.isByPerson ?? false,
    userName: cause?.user.name,
    command: cause?.command,
    files: loose.map((file) => {
      const { filename, description, spoiler, size } = file;
      return { filename, description, spoiler, size, isImage: isImage(file), url: fileUrl(file) };
    }),
  };
}

/** Streams the channel as `reader` sees it, in server-sent events, until the browser leaves. */
export function openFeed(
  response: ServerResponse,
  discord: StandIn,
  reader: User,
  suggestions: readonly string[],
): void {
  const emit = (event: string, data: ChatState | ChatMessage): void => {
    if (response.writableLength > BACKLOG_BYTES) response.destroy();
    else response.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  };
  response
    .writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-cache" })
    .write("retry: 1000\n\n");
  const latest = reader.messages().slice(-SHOWN_MESSAGES);
  emit("state", {
    commands: reader.commands(),
    messageCommands: reader.messageCommands().map(({ name }) => name),
    suggestions,
    messages: latest.map((each) => chatMessage(each, reader)),
  });
  const stop = discord.on("message", (message) => {
    if (reader.sees(message)) emit("message", chatMessage(message, reader));
  });
  response.on("close", stop);
}
