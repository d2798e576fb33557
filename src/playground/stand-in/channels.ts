import { LRUCache } from "lru-cache";
import { z } from "zod";
import { ROLES } from "../common/chat.js";
import { type Contents, compose, type Payload } from "./compose.js";
import { DiscordError, refuse } from "./errors.js";
import type { FileStore } from "./files.js";
import { defaultChannel, snowflake } from "./ids.js";
import type { MessageStore } from "./messages.js";
import { BOT_PERMISSIONS, Permission } from "./people.js";
import { checked, text } from "./rules/fields.js";
import { Flag } from "./rules/message.js";
import type { Message, Settings } from "./types.js";

const KEPT = 50_000;
/** Discord says only "the past few minutes". */
const NONCE_MS = 3 * 60_000;
const once = z.object({ nonce: z.union([text(0, 25), z.int()]).optional(), enforce_nonce: z.boolean().optional() });

interface Channel {
  readonly guildId: string;
  /** The bot's. */
  readonly permissions: bigint;
  readonly isDeleted?: boolean;
}

/** Servers' channels, and all that a bot can do in them with its own token. A bot cannot foresee their refusals. */
export class Channels {
  private readonly channels = new LRUCache<string, Channel>({ max: KEPT });
  /** By server: whether the bot is in it. */
  private readonly joined = new LRUCache<string, boolean>({ max: KEPT });
  private readonly nonces = new LRUCache<string, Message>({ max: KEPT });

  constructor(
    private readonly messages: MessageStore,
    private readonly files: FileStore,
    private readonly settings: Settings,
  ) {
    for (const guildId of settings.guilds) this.add(defaultChannel(guildId, "", 0), guildId);
  }

  /** A channel of a server that has added the bot. Without `permissions`, one that is known stays as it is. */
  add(channelId: string, guildId: string, permissions?: bigint): void {
    const known = this.channels.get(channelId);
    this.channels.set(channelId, {
      ...known,
      guildId,
      permissions: permissions ?? known?.permissions ?? BOT_PERMISSIONS,
    });
    if (!this.joined.has(guildId)) this.joined.set(guildId, true);
  }

  permissionsIn(channelId: string): bigint | undefined {
    return this.channels.get(channelId)?.permissions;
  }

  change(channelId: string, changes: Partial<Channel>): void {
    const channel = this.channels.get(channelId);
    if (channel) this.channels.set(channelId, { ...channel, ...changes });
  }

  removeBot(guildId: string): void {
    this.joined.set(guildId, false);
  }

  guild(id: string): object {
    if (!this.joined.get(id)) throw new DiscordError("unknownGuild", { excused: true });
    return { id, name: "Server" };
  }

  post(channelId: string, payload: Payload): Message {
    const needed = Permission.sendMessages | (payload.files.size > 0 ? Permission.attachFiles : 0n);
    const { guildId, permissions } = this.reach(channelId, needed);
    const { nonce, enforce_nonce } = checked(once, payload.json, payload.at);
    const createdAt = this.settings.now();
    const earlier = nonce === undefined ? undefined : this.nonces.get(String(nonce));
    if (enforce_nonce && earlier && createdAt - earlier.createdAt < NONCE_MS) return earlier;
    const contents = this.compose(channelId, payload);
    if (contents.flags & Flag.ephemeral) refuse(["flags"], "MESSAGE_FLAGS_INVALID", "Only an answer can be ephemeral");
    const isNotified = (mention: string): boolean =>
      /^\d/.test(mention) ||
      Boolean(permissions & Permission.mentionEveryone) ||
      ROLES.some(({ id, mentionable }) => mentionable && mention === `&${id}`);
    const message = this.messages.add({
      ...{ ...contents, id: snowflake(createdAt), guildId, channelId, context: 0, createdAt, editedAt: undefined },
      ...{ ephemeral: false, loading: false, deleted: false, cause: undefined },
      pinged: contents.flags & Flag.silent ? [] : contents.mentions.filter(isNotified),
    });
    if (nonce !== undefined) this.nonces.set(String(nonce), message);
    return message;
  }

  edit(channelId: string, messageId: string, payload: Payload): Message {
    this.reach(channelId, payload.files.size > 0 ? Permission.attachFiles : 0n);
    const message = this.messages.find(messageId);
    if (message?.channelId !== channelId || message.deleted || message.cause) {
      throw new DiscordError("unknownMessage", { excused: !message || this.messages.wasModerated(message) });
    }
    return this.messages.change(message, {
      ...this.compose(channelId, payload, message),
      editedAt: this.settings.now(),
    });
  }

  /** The newest first: those that follow `after`, or else the latest. */
  list(channelId: string, query: URLSearchParams): Message[] {
    if (!(this.reach(channelId, 0n).permissions & Permission.readHistory)) return [];
    const [after, limit] = [query.get("after"), Number(query.get("limit") ?? 50)];
    if (!(limit >= 1 && limit <= 100)) refuse(["limit"], "NUMBER_TYPE_MAX", "Must be from 1 to 100.");
    const all = this.messages.inChannel(channelId).filter(({ ephemeral }) => !ephemeral);
    return (after ? all.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit) : all.slice(-limit)).reverse();
  }

  private reach(channelId: string, needed: bigint): Channel {
    const channel = this.channels.get(channelId);
    const excused = true;
    if (!channel || channel.isDeleted) throw new DiscordError("unknownChannel", { excused });
    if (!this.joined.get(channel.guildId) || !(channel.permissions & Permission.viewChannel)) {
      throw new DiscordError("missingAccess", { excused });
    }
    if ((channel.permissions & needed) !== needed) throw new DiscordError("missingPermissions", { excused });
    return channel;
  }

  /** Unlike an answer, it mentions everything that it can unless it says otherwise. */
  private compose(channelId: string, payload: Payload, before?: Message): Contents {
    const json = { allowed_mentions: { parse: ["users", "roles", "everyone"] }, ...Object(payload.json) };
    return compose({ ...payload, json }, before, (file) => this.files.add(channelId, file, this.settings.keepFiles));
  }
}
