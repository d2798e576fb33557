import type { Move } from "../../puzzle/moves.js";
import type { HintLevel } from "../../puzzle/plan.js";
import type { PageWords } from "../../view/words/page.js";
import {
  type Ask,
  BATCH_MS,
  type Caption,
  type Hint,
  type Preferences,
  type Question,
  type Refusal,
  type ServerMessage,
  type Standings,
} from "../protocol.js";
import { Outbox, type Unsent } from "./outbox.js";
import { Playback } from "./replay.js";
import { Session } from "./session.js";
import { Socket } from "./socket.js";
import { inBrowser } from "./storage.js";

/** After these the page stops, since trying again cannot help. */
const ENDINGS = ["bad-link", "no-session", "deleted", "too-many-tabs", "malformed", "outdated"] as const;

export type Connection =
  | { readonly state: "connecting" | "online" }
  | { readonly state: "offline"; readonly refusal?: Refusal }
  | { readonly state: "ended"; readonly refusal: (typeof ENDINGS)[number] };

/** A word to the player, until their next move. */
export type Notice = (words: PageWords) => string;

export interface PlayListener {
  changed(): void;
  asked(question: Question): void;
  preferred(preferences: Preferences): void;
}

/** All that the page knows, and the only code that changes it. It never touches the document. */
export class Play {
  connection: Connection = { state: "connecting" };
  /** Undefined with no game. */
  outbox: Outbox | undefined;
  caption: Caption | undefined;
  standings: Standings | undefined;
  /** For the position on the screen. */
  hint: Hint | undefined;
  notice: Notice | undefined;
  photo: string | undefined;
  playback: Playback | undefined;
  /** True while an answer is awaited that will replace the board. Moves would be made on the wrong one. */
  private isLocked = false;
  private clock = { at: 0, elapsedMs: 0, isRunning: false };
  private lastCommandAt: number | undefined;
  private batchTimer: number | undefined;
  private readonly session = new Session();
  private readonly socket = new Socket({
    hello: () => this.session.hello(),
    message: (message) => this.update(() => this.hear(message)),
    photo: (photo) => this.update(() => this.setPhoto(photo)),
    lost: (refusal) => this.update(() => this.lose(refusal)),
  });

  constructor(private readonly listener: PlayListener) {}

  start(): void {
    this.socket.connect();
    addEventListener("pagehide", () => this.flush());
  }

  get elapsedMs(): number {
    const { at, elapsedMs, isRunning } = this.clock;
    return elapsedMs + (isRunning ? performance.now() - at : 0);
  }

  get canMove(): boolean {
    return this.outbox?.isOver === false && !this.isLocked && this.connection.state !== "ended";
  }

  /** Gives the moves, if they could be made. */
  slide(moves: readonly Move[]): readonly Move[] | undefined {
    return this.command((outbox, gap) => outbox.slide(moves, gap));
  }

  undo(): readonly Move[] | undefined {
    return this.command((outbox, gap) => outbox.undo(gap));
  }

  /** Plays the hint, and asks for the next of its kind. */
  playHint(): void {
    const { hint } = this;
    if (hint && this.slide(hint.moves) && this.canMove) this.askForHint(hint.level);
  }

  askForHint(level: HintLevel): void {
    if (this.canMove) this.ask({ type: "hint", level });
  }

  ask(ask: Ask): void {
    this.update(() => {
      if (this.connection.state !== "online") {
        this.notice = (words) => words.needsServer;
        return;
      }
      if (this.isLocked && ask.type !== "prefer" && ask.type !== "open") return;
      this.flush();
      this.socket.send(ask);
      if (ask.type === "hint") this.notice = (words) => words.thinking;
      this.isLocked ||= ["restart", "choose", "open", "deal"].includes(ask.type);
    });
  }

  closeReplay(): void {
    this.playback?.seek();
    this.update(() => {
      this.playback = undefined;
    });
  }

  private update<Value>(change: () => Value): Value {
    const value = change();
    this.listener.changed();
    return value;
  }

  private command(make: (outbox: Outbox, gap: number) => readonly Move[] | undefined): readonly Move[] | undefined {
    const { outbox } = this;
    const now = performance.now();
    const moves = outbox && this.canMove ? make(outbox, now - (this.lastCommandAt ?? now)) : undefined;
    if (!outbox || !moves) return undefined;
    this.lastCommandAt = now;
    this.hint = this.hint && restOfHint(this.hint, moves);
    this.notice = undefined;
    if (outbox.isOver) this.clock = { at: now, elapsedMs: this.elapsedMs, isRunning: false };
    this.keep(outbox);
    if (this.batchTimer === undefined || outbox.isOver) this.flush();
    this.listener.changed();
    return moves;
  }

  private keep({ game, unsent }: Outbox): void {
    inBrowser.set(`unsent ${game.id}`, unsent);
  }

  private flush(): void {
    clearTimeout(this.batchTimer);
    const batch = this.connection.state === "online" ? this.outbox?.takeBatch() : undefined;
    if (batch) this.socket.send({ type: "moves", ...batch });
    this.batchTimer = batch && setTimeout(() => this.flush(), BATCH_MS);
  }

  private hear(message: ServerMessage): void {
    switch (message.type) {
      case "preferences":
        this.listener.preferred(message.preferences);
        break;
      case "no-game":
        this.turnTo(undefined);
        break;
      case "game":
        this.rebase(message);
        break;
      case "saved":
        this.outbox?.confirm(message.version);
        if (this.outbox) this.keep(this.outbox);
        if (this.batchTimer === undefined) this.flush();
        break;
      case "caption":
        this.caption = message.caption;
        break;
      case "standings":
        this.standings = message.standings;
        break;
      case "follow":
        if (this.isLocked || message.game !== this.outbox?.game.id) this.ask({ type: "open", game: message.game });
        break;
      case "hint":
        this.notice = undefined;
        if (message.hint.version === this.outbox?.version) this.hint = message.hint;
        break;
      case "replay":
        this.playback?.seek();
        this.playback = new Playback(message.replay, () => this.listener.changed());
        this.playback.play();
        break;
      case "question":
        this.isLocked = false;
        this.notice = undefined;
        this.listener.asked(message.question);
        break;
      case "problem":
        this.isLocked = false;
        this.notice = () => message.text;
    }
  }

  /** Lets go of all that belongs to the game before. */
  private turnTo(id: string | undefined): void {
    this.connection = { state: "online" };
    this.isLocked = false;
    if (id !== undefined && id === this.outbox?.game.id) return;
    this.playback?.seek();
    this.session.showing(id);
    this.setPhoto(undefined);
    this.outbox = this.caption = this.standings = this.hint = undefined;
    this.notice = this.playback = this.lastCommandAt = undefined;
  }

  /** Takes the server's word for the game, and plays on top of it the commands that it has yet to hear. */
  private rebase({ game, serial, caption, rejected }: ServerMessage & { type: "game" }): void {
    const wasOffline = this.connection.state !== "online";
    this.turnTo(game.id);
    const before = this.outbox;
    const earlier = before ? before.unsent : inBrowser.get<Unsent>(`unsent ${game.id}`);
    const outbox = new Outbox(game, serial, rejected ? undefined : earlier);
    this.outbox = outbox;
    this.caption = caption;
    if (wasOffline) this.notice = undefined;
    if (rejected) this.notice = () => rejected;
    else if (outbox.hasDropped) this.notice = (words) => words.movedOn;
    if (outbox.version !== before?.version || outbox.hasDropped) this.hint = undefined;
    if (!game.hasPhoto) this.setPhoto(undefined);
    this.clock = { at: performance.now(), elapsedMs: game.elapsedMs, isRunning: !outbox.isOver };
    // What is stored may be another tab's.
    if (earlier) this.keep(outbox);
    this.flush();
  }

  private setPhoto(photo: Blob | undefined): void {
    if (this.photo) URL.revokeObjectURL(this.photo);
    this.photo = photo && URL.createObjectURL(photo);
  }

  /** Gives whether to try again. */
  private lose(refusal: Refusal | undefined): boolean {
    const ending = ENDINGS.find((each) => each === refusal);
    this.connection = ending ? { state: "ended", refusal: ending } : { state: "offline", refusal };
    this.isLocked = false;
    if (ending === "bad-link" || ending === "no-session") this.session.forget();
    if (ending === "deleted") inBrowser.clear();
    return !ending;
  }
}

/** A hint is used up as the player follows it, and gone once they leave it. */
function restOfHint(hint: Hint, played: readonly Move[]): Hint | undefined {
  const isFollowed = played.length < hint.moves.length && played.every((move, index) => move === hint.moves[index]);
  if (!isFollowed) return undefined;
  const moves = hint.moves.slice(played.length);
  const route = hint.marks.route?.slice(played.length);
  return { ...hint, moves, marks: { ...hint.marks, route: route?.length ? route : moves } };
}
