import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import type { Message } from "./types.js";

const KEPT_MESSAGES = 20_000;

export function isVisibleTo(message: Message, userId: string): boolean {
  return (!message.ephemeral && message.context !== 1) || message.cause?.user.id === userId;
}

/** Messages change in place, but only by whole fields, so a shallow copy is a snapshot. */
export class MessageStore extends EventEmitter<{ message: [Message] }> {
  private readonly channels = new Map<string, Set<Message>>();
  private readonly byId = new LRUCache<string, Message>({
    max: KEPT_MESSAGES,
    dispose: (message) => this.unlist(message),
  });
  private readonly moderated = new WeakSet<Message>();

  find(id: string): Message | undefined {
    return this.byId.get(id);
  }

  inChannel(channelId: string): Message[] {
    return [...(this.channels.get(channelId) ?? [])];
  }

  add(message: Message): Message {
    this.byId.set(message.id, message);
    this.channels.set(message.channelId, (this.channels.get(message.channelId) ?? new Set<Message>()).add(message));
    return this.announce(message);
  }

  change(message: Message, fields: Partial<Message>): Message {
    return this.announce(Object.assign(message, fields));
  }

  delete(message: Message): void {
    this.unlist(message);
    this.change(message, { deleted: true });
  }

  /** Deletes it as a moderator would, without the bot's knowledge. */
  moderate(message: Message): void {
    this.moderated.add(message);
    this.delete(message);
  }

  wasModerated(message: Message): boolean {
    return this.moderated.has(message);
  }

  private unlist(message: Message): void {
    const channel = this.channels.get(message.channelId);
    if (channel?.delete(message) && channel.size === 0) this.channels.delete(message.channelId);
  }

  private announce(message: Message): Message {
    this.emit("message", { ...message });
    return message;
  }
}
