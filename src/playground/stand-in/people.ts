import { LRUCache } from "lru-cache";
import { BOT_USER } from "./ids.js";
import type { Membership, Person } from "./types.js";

const KEPT = 50_000;

export const Permission = {
  administrator: 1n << 3n,
  manageServer: 1n << 5n,
  viewChannel: 1n << 10n,
  sendMessages: 1n << 11n,
  manageMessages: 1n << 13n,
  embedLinks: 1n << 14n,
  attachFiles: 1n << 15n,
  readHistory: 1n << 16n,
  mentionEveryone: 1n << 17n,
  externalEmoji: 1n << 18n,
  useCommands: 1n << 31n,
  sendInThreads: 1n << 38n,
  useExternalApps: 1n << 50n,
} as const;

/** What an app has with no role. In a DM between people it has no external emoji. */
export const APP_PERMISSIONS = Permission.embedLinks | Permission.attachFiles | Permission.mentionEveryone;

/** What it has in a new server that has added it: the same as everyone. */
export const BOT_PERMISSIONS =
  APP_PERMISSIONS |
  Permission.externalEmoji |
  Permission.viewChannel |
  Permission.sendMessages |
  Permission.readHistory |
  Permission.sendInThreads;

const EVERY_PERMISSION = (1n << 53n) - 1n;
const BOT: Person = {
  id: BOT_USER.id,
  name: BOT_USER.username,
  username: BOT_USER.username,
  globalName: null,
  bot: true,
};

/** A member's total in a channel, given what their roles add to everyone's. */
export function totalPermissions(added: bigint, externalApps: boolean): bigint {
  if (added & Permission.administrator) return EVERY_PERMISSION;
  const everyone = Permission.viewChannel | Permission.sendMessages | Permission.useCommands;
  return everyone | added | (externalApps ? Permission.useExternalApps : 0n);
}

/** Everyone whom a user option can name. */
export class People {
  private readonly byId = new LRUCache<string, Person>({ max: KEPT });
  private readonly members = new LRUCache<string, Membership>({ max: KEPT });

  add(person: Person, guildId: string | null, membership: Membership): void {
    this.byId.set(person.id, person);
    if (guildId !== null) this.members.set(`${guildId} ${person.id}`, membership);
  }

  withId(id: string): Person | undefined {
    return id === BOT.id ? BOT : this.byId.get(id);
  }

  named(text: string): Person | undefined {
    const isMeant = (name: string): boolean => name.toLowerCase() === text.toLowerCase();
    return [BOT, ...this.byId.values()].find(({ name, username }) => isMeant(name) || isMeant(username));
  }

  membership(guildId: string | null, id: string): Membership | undefined {
    return this.members.get(`${guildId} ${id}`);
  }
}
