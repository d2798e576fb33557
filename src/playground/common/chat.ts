// What the playground's server tells its page.
import type { Choice, CommandNode, Embed, Modal, Row } from "./protocol.js";

/** The ids are fixed, so that a player's games are still theirs after a restart. */
export const PLAYERS = [
  { id: "1200000000000000001", name: "Player 1", short: "Player 1", managesServer: false },
  { id: "1200000000000000002", name: "Player 2", short: "2", managesServer: false },
  { id: "1200000000000000003", name: "Player 3", short: "3", managesServer: false },
  { id: "1200000000000000004", name: "Moderator", short: "Mod", managesServer: true },
] as const;

/** Every server has these, besides @everyone. */
export const ROLES = [
  { id: "1300000000000000001", name: "Puzzlers", mentionable: true },
  { id: "1300000000000000002", name: "Staff", mentionable: false },
] as const;

export const UPLOAD_BYTES = 50 * 2 ** 20;
export const UPLOAD_TOO_LARGE = `The playground takes uploads of up to ${UPLOAD_BYTES / 2 ** 20} MB. Pick a smaller file.`;
/** Starts the name of each posted field that holds a picked option, or the text of a form's field. */
export const VALUE_PREFIX = "value:";
/** Older messages scroll out of the page. */
export const SHOWN_MESSAGES = 100;

export interface ChatFile {
  readonly filename: string;
  readonly description: string | undefined;
  readonly spoiler: boolean;
  readonly isImage: boolean;
  readonly size: number;
  readonly url: string;
}

export interface ChatMessage {
  readonly id: string;
  readonly content: string;
  readonly ephemeral: boolean;
  readonly loading: boolean;
  readonly deleted: boolean;
  readonly edited: boolean;
  readonly pingsReader: boolean;
  /** The users whose names came with it. A mention of anyone else cannot be resolved by most readers. */
  readonly mentions: readonly string[];
  /** The reader's own command or press made it. */
  readonly askedByReader: boolean;
  /** A player wrote it, and not the bot. */
  readonly isByPerson: boolean;
  readonly createdAt: number;
  /** Undefined if the bot posted it unasked. */
  readonly userName: string | undefined;
  /** Undefined if a button or a menu caused it. */
  readonly command: string | undefined;
  readonly components: readonly Row[];
  readonly embeds: readonly Embed[];
  readonly files: readonly ChatFile[];
}

/** The first event of each connection. Later ones carry one `ChatMessage` each. */
export interface ChatState {
  readonly commands: readonly CommandNode[];
  readonly messageCommands: readonly string[];
  readonly suggestions: readonly string[];
  readonly messages: readonly ChatMessage[];
}

/** The answer to anything that a player does, once the bot has acknowledged it. */
export interface Outcome {
  readonly error?: string;
  readonly form?: Modal;
  readonly choices?: readonly Choice[];
}
