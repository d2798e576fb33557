import type {
  RESTPostAPIChatInputApplicationCommandsJSONBody,
  RESTPostAPIContextMenuApplicationCommandsJSONBody,
} from "discord.js";
import type { Transaction } from "../src/app/request.js";
import type { Size } from "../src/puzzle/board.js";
import { ok, type Result } from "../src/puzzle/result.js";
import type { Settings } from "../src/runtime/settings.js";
import type { ButtonName, Fields, Press } from "../src/view/buttons.js";
import type { Problem } from "../src/view/problems.js";
import type { Screen } from "../src/view/screen.js";
import type { Lack, Need, Shortfall } from "../src/view/screens/schedule.js";
import type { Viewer } from "../src/view/viewer.js";
import type { Bursts } from "./bursts.js";
import type { Options } from "./options.js";

/** A command, or a press of a button, menu or form, free of discord.js. With neither `command` nor `press`, it is unknown to us. */
export interface Input {
  readonly command?: string;
  readonly subcommand?: string;
  readonly options: Options;
  readonly press?: Press;
  /** The version of the game that the pressed message shows, if it says. */
  readonly shown?: number;
  /** Of the one whose request made the pressed message. Discord does not give their nickname. */
  readonly posterName?: string;
}

/** What Discord says of where an input comes from. */
export interface Sender {
  readonly channelId: string;
  /** True if Discord shows every reply to them alone: a server does that to a user install, if it denies external apps. */
  readonly isForcedPrivate: boolean;
  /** True in the bot's own DM, where no one else can see even an ordinary message. */
  readonly inOwnDm: boolean;
  /** Their permissions in this channel. Outside a server they have none. */
  readonly may: { readonly manageServer: boolean; readonly manageMessages: boolean };
  /** The message whose button was pressed, known by the key of the request that made it. */
  readonly messageKey?: string;
  posting(): Posting;
}

/** What the bot is missing to post in a channel unasked, and what it would have to do without. */
export interface Posting {
  readonly needs: Shortfall<Need>;
  readonly lacks: Shortfall<Lack>;
}

export interface Context {
  readonly sender: Sender;
  readonly bursts: Bursts;
  readonly input: Input;
  /** It lasts until the handler returns. Slow work goes on with `tx.session`. */
  readonly tx: Transaction;
  readonly viewer: Viewer;
  readonly settings: Pick<Settings, "PICTURES" | "CONTACT_URL" | "DISCORD_API_URL" | "WEB_URL">;
}

/** `in-place` redraws the message that holds the pressed button. */
export type Audience = "channel" | "private" | "in-place";

export type Draw = () => Screen | Promise<Screen>;

/** Drawing is put off, since of a burst of presses only the last is drawn. */
export interface Content {
  readonly draw: Draw;
  /** Starts a search, whose drawing takes its place. */
  readonly later?: () => Promise<Draw>;
}

/** A game's board as it now stands, with which its newest message is kept up. */
export interface BoardReply extends Content {
  readonly gameId: string;
  /** The same in text, with a line that says why, if it can do without its picture. */
  readonly drawLightly?: Draw;
  /** Takes the time, by Discord's clock, of the message that holds it. */
  onShown?(at: number): Promise<void>;
}

/** The public message of a race or a quiz. It changes with what many players do, and with the time. */
export interface Card {
  readonly id: string;
  /** The key of the state that it is posted in. */
  readonly postedKey?: string;
  /** Undefined once it is no longer stored. */
  read(now: number): Promise<CardState | undefined>;
}

export interface CardState extends Content {
  /** States with the same key look the same. */
  readonly key: string;
  /** Undefined once it has closed. */
  readonly openUntil?: number;
  /** True if an edit need not send its picture again. */
  readonly keepsFiles: boolean;
}

export interface Reply {
  readonly audience: Audience;
  readonly content: Content;
  /** If this is also the `content`, the reply is the board. */
  readonly board?: BoardReply;
  /** The card that is posted or was pressed. An `in-place` reply on it has no content but its next edit. */
  readonly card?: Card;
  /** A private word beside the reply. */
  readonly aside?: Problem;
  /** A private message that follows it. */
  readonly postscript?: Screen;
}

/** A reply that has slow work before it, such as a search or a download. That runs outside the transaction. */
export interface Pending extends Pick<Reply, "audience" | "board"> {
  finish(): Promise<Handled>;
}

/** A problem is always told in private. */
export type Handled = Result<Reply | Pending, Problem>;
export type Handler = (context: Context) => Promise<Handled>;

export type Definition =
  RESTPostAPIChatInputApplicationCommandsJSONBody | RESTPostAPIContextMenuApplicationCommandsJSONBody;

export interface Command {
  readonly definition: Definition;
  readonly run: Handler;
  readonly buttons?: { readonly [Name in ButtonName]?: (context: Context, fields: Fields<Name>) => Promise<Handled> };
  /** The buttons that post or deal, for which a double tap counts as one. */
  readonly once?: readonly ButtonName[];
  /** The sizes that autocomplete offers, where not every size will do. */
  readonly sizes?: readonly Size[];
  /** Who is likely to see the reply, should it have to be acknowledged before the handler can tell. */
  readonly usuallyPublic?: boolean;
  /** Whether a request, typed or pressed, falls under the tighter rate limit. */
  costly?(input: Input): boolean;
}

export function showing(audience: Audience, draw: Draw): Handled {
  return ok({ audience, content: { draw } });
}

/** For a screen that shows what slow work has found, unless that was refused. */
export function answering<Found>(
  audience: Audience,
  find: () => Promise<Result<Found, Problem>>,
  screen: (found: Found) => Screen | Promise<Screen>,
): Result<Pending, never> {
  const finish = async (): Promise<Handled> => {
    const found = await find();
    return found.ok ? showing(audience, () => screen(found.value)) : found;
  };
  return ok({ audience, finish });
}

export function withReply(handled: Handled, more: Pick<Reply, "board" | "card" | "postscript">): Handled {
  return handled.ok ? ok({ ...handled.value, ...more }) : handled;
}
