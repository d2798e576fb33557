import type { Choice, CommandNode, Embed, Modal, Row } from "../common/protocol.js";

export type Clock = () => number;

/** 0: installed to a server. 1: installed to a user. */
export type InstallType = 0 | 1;

/** 0: a server. 1: the bot's own DM. 2: a DM between people. */
export type Context = 0 | 1 | 2;

export const InteractionType = { command: 2, component: 3, autocomplete: 4, submit: 5 } as const;

export interface StandInOptions {
  readonly token?: string;
  /** The shard count that Discord advises. Interactions follow the count that each shard identifies with. */
  readonly shards?: number;
  readonly installTypes?: readonly InstallType[];
  readonly attachmentSizeLimit?: number;
  /** The clock behind ids and both deadlines. While it stands still, nothing is late. */
  readonly now?: Clock;
  /** How far Discord's clock is ahead of `now`, or behind it if negative. */
  readonly clockOffsetMs?: number;
  /** The servers that `READY` lists, which discord.js caches as stubs. By default, the one that users are in. */
  readonly guilds?: readonly string[];
  /** The app's Interactions Endpoint URL. With one, no interaction reaches the bot; the URL is never called. */
  readonly endpointUrl?: string | null;
  /** The app has an Activity, whose Entry Point command an overwrite of the global list must keep. */
  readonly entryPoint?: boolean;
  /** Lists a command's `contexts` and `integration_types` in another order than they were sent in. */
  readonly reorderSets?: boolean;
  /** Whether filling a deferral sets `edited_timestamp`. Discord does not say, so a bot must bear either. */
  readonly fillCountsAsEdit?: boolean;
  /** False drops the bytes of the bot's files at once, for load tests. */
  readonly keepFiles?: boolean;
}

/** The options with their defaults filled in. `now` is Discord's clock, offset included. */
export type Settings = Required<Omit<StandInOptions, "clockOffsetMs">>;

export interface Command extends CommandNode {
  readonly id: string;
  readonly application_id: string;
  readonly version: string;
  readonly type: number;
  readonly default_member_permissions: string | null;
  readonly nsfw: boolean;
  readonly guild_id?: string;
  readonly contexts?: readonly number[] | null;
  readonly integration_types?: readonly number[];
}

export interface Person {
  readonly id: string;
  /** The global name or, for an account that has none, the username. */
  readonly name: string;
  readonly username: string;
  readonly globalName: string | null;
  readonly bot: boolean;
}

/** What a person is in one server. */
export interface Membership {
  readonly nick: string | null;
  readonly permissions: bigint;
}

export interface Place {
  /** Null in a DM. */
  readonly guildId: string | null;
  readonly channelId: string;
  readonly context: Context;
}

/** The interaction that made a message. */
export interface Cause {
  readonly id: string;
  readonly type: number;
  readonly user: Person;
  /** Such as `/move up`, or the name of a message command. Undefined for a button or a select menu. */
  readonly command: string | undefined;
  /** The user whose own install lets the app act here. Undefined if it is installed to the server. */
  readonly installer: string | undefined;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description: string | undefined;
  readonly spoiler: boolean;
  readonly contentType: string;
  readonly size: number;
  readonly url: string;
  /** Empty if the file was not kept, or has been dropped to make room. */
  readonly bytes: Buffer;
}

export interface Message extends Place {
  readonly id: string;
  readonly content: string;
  readonly ephemeral: boolean;
  readonly loading: boolean;
  readonly deleted: boolean;
  readonly components: readonly Row[];
  readonly embeds: readonly Embed[];
  /** Every file, those shown inside an embed too. */
  readonly attachments: readonly Attachment[];
  /** The mentions that its latest content was allowed: user ids, `&` and a role id, or `everyone`. */
  readonly mentions: readonly string[];
  /** Those of them who were notified. An edit notifies nobody, nor does the answer to a deferral. */
  readonly pinged: readonly string[];
  readonly flags: number;
  readonly createdAt: number;
  readonly editedAt: number | undefined;
  /** Undefined if the bot posted it unasked. */
  readonly cause: Cause | undefined;
  /** A person wrote it, who is its cause's user. The bot sees it only if a message command is used on it. */
  readonly isByPerson?: boolean;
}

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** By default it follows the name, as on Discord. */
  readonly contentType?: string;
}

export interface Acknowledgement {
  /** The callback type: 4 reply, 5 deferred reply, 6 deferred update, 7 update, 8 suggestions, 9 form. */
  readonly type: number;
  /** Real time since the interaction was made. */
  readonly ms: number;
}

/** One interaction, as its user sees it. Its promises reject if the first response misses its 3 s. */
export interface Exchange {
  readonly id: string;
  readonly acknowledged: Promise<Acknowledgement>;
  /** A snapshot of the first message with content that it sent or edited. */
  readonly answered: Promise<Message>;
  /** All that it made or edited, as they now stand. */
  readonly messages: readonly Message[];
  /** The form that it opened. Rejects if the bot responded otherwise. */
  form(): Promise<Modal>;
  /** What the bot suggested, for an autocomplete. */
  choices(): Promise<readonly Choice[]>;
  redeliver(): void;
}

export interface LoggedRequest {
  readonly method: string;
  /** Decoded, and without `/api/v10` or the query. */
  readonly path: string;
  /** The HTTP status, or the gateway's close code. */
  readonly status: number;
}

export interface Refusal extends LoggedRequest {
  readonly code: number;
  readonly message: string;
  readonly errors?: unknown;
}
