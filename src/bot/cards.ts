import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, RESTJSONErrorCodes as Errors } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Card, Reply } from "../../commands/command.js";
import { askedAt } from "../modes/round.js";
import type { Parcel } from "./delivery.js";
import { hasCode, ignoreMissing, isDeadToken, type SentMessage } from "./responder.js";

/** The least time between two edits of one card. Whatever happens in it is merged into the next. */
const EDIT_EVERY_MS = 2_000;
/** An open card is read this often unasked, since another process may have served one of its players. */
const READ_EVERY_MS = 5_000;
/** Discord allows 15 minutes. */
const TOKEN_LIFE_MS = 15 * 60_000 - 15_000;
const MOST_CARDS = 2_000;

/** The means to edit a card: the token of its command, or of a press on it. */
interface Hold {
  readonly card: Card;
  readonly message: SentMessage;
  readonly until: number;
}

/** Keeps the cards of races and quizzes up to date. All that it holds may be lost, since any press brings a new hold. */
export class Cards {
  private readonly live = new LRUCache<string, LiveCard>({ max: MOST_CARDS, dispose: (card) => void card.stop() });

  constructor(private readonly onError: (error: unknown) => void) {}

  /** Goes round `send`, which delivers the reply itself. */
  async deliver(
    { actor, responder, afterwards }: Parcel,
    { card, board, content, audience }: Reply,
    send: () => Promise<void>,
  ): Promise<void> {
    const until = askedAt(actor) + TOKEN_LIFE_MS;
    const isPressed = card !== undefined && card.id === actor.messageKey;
    // A press gives a hold only if it is acknowledged in place. Its private reply is then a follow-up.
    if (isPressed) await responder.acknowledge("in-place");
    const pressed = isPressed && { card, message: responder.sent(), until };
    try {
      if (!isPressed || audience !== "in-place") await send();
      if (content === board && board.onShown) afterwards(responder.shownAt().then(board.onShown).catch(ignoreMissing));
      if (card?.id === actor.requestId) this.keep({ card, message: responder.sent(), until });
    } finally {
      if (pressed) this.keep(pressed);
      this.live.get(card?.id ?? board?.cardId ?? "")?.refresh();
    }
  }

  /** Lets the edits under way finish. */
  async stop(): Promise<void> {
    await Promise.all([...this.live.values()].map((card) => card.stop()));
  }

  private keep(hold: Hold): void {
    const known = this.live.get(hold.card.id);
    if (known) known.renew(hold);
    else this.live.set(hold.card.id, new LiveCard(hold, this.onError));
  }
}

class LiveCard {
  private hold?: Hold;
  /** The key of what the message shows, if we know it. */
  private shown?: string;
  /** By Discord's clock. It never goes back, or a slow request could open a closed card again. */
  private now = 0;
  private isDue = false;
  private running?: Promise<void>;
  private timer?: NodeJS.Timeout;
  private readonly stopping = new AbortController();

  constructor(
    hold: Hold,
    private readonly onError: (error: unknown) => void,
  ) {
    this.hold = hold;
    this.shown = hold.card.postedKey;
  }

  renew(hold: Hold): void {
    if (hold.until >= (this.hold?.until ?? 0)) this.hold = hold;
  }

  refresh(): void {
    this.isDue = true;
    this.running ??= this.run().finally(() => {
      this.running = undefined;
      if (this.isDue && !this.stopping.signal.aborted) this.refresh();
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
    clearTimeout(this.timer);
  }

  private async run(): Promise<void> {
    const { hold } = this;
    this.isDue = false;
    clearTimeout(this.timer);
    this.now = Math.max(this.now, hold?.card.now() ?? 0);
    if (!hold || this.now >= hold.until || this.stopping.signal.aborted) return;
    try {
      await this.update(hold);
    } catch (error) {
      if (!isDeadToken(error) && !hasCode(error, Errors.UnknownMessage)) this.onError(error);
      // What Discord has refused it will refuse again, and it blocks a bot that keeps trying. An outage passes.
      if (!(error instanceof DiscordAPIError)) this.refreshIn(READ_EVERY_MS);
      else if (this.hold === hold) this.hold = undefined;
    }
  }

  private async update({ card, message }: Hold): Promise<void> {
    const state = await card.read(this.now);
    if (!state) return;
    const { key, openUntil, draw } = state;
    if (openUntil !== undefined) this.refreshIn(Math.min(READ_EVERY_MS, openUntil - this.now));
    if (key === this.shown) return;
    try {
      // An open card's picture never changes, and sending it again would make it flicker.
      await message.edit({ ...(await draw()), keepsFiles: openUntil !== undefined });
      this.shown = key;
    } finally {
      await sleep(EDIT_EVERY_MS, undefined, { signal: this.stopping.signal }).catch(() => {});
    }
  }

  private refreshIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.refresh(), ms);
  }
}
