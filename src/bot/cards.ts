import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, RESTJSONErrorCodes as Errors } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Card, Reply } from "../../commands/command.js";
import type { App } from "../app/request.js";
import type { Screen } from "../view/screen.js";
import type { Attachments } from "./attachments.js";
import { type Parcel, TOKEN_LIFE_MS } from "./delivery.js";
import { hasCode, ignoreMissing, isDeadToken, type SentMessage } from "./responder.js";

/** The least time between two edits of one card. Whatever happens in it is merged into the next. */
const EDIT_EVERY_MS = 2_000;
/** After an outage. */
const RETRY_MS = 5_000;
const MOST_CARDS = 2_000;

/** The means to edit a card: the token of its command, or of a press on it. */
interface Access {
  readonly card: Card;
  readonly message: SentMessage;
  readonly attachments: Attachments;
  readonly until: number;
  /** False if the message has no picture to keep, as after Discord has refused it. */
  hasFiles: boolean;
}

/** Keeps the cards of races and quizzes up to date. All that it holds may be lost, since any press brings new access. */
export class Cards {
  private readonly live = new LRUCache<string, LiveCard>({ max: MOST_CARDS, dispose: (card) => void card.stop() });

  constructor(
    private readonly app: App,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Goes round `send`, which delivers the reply itself. */
  async deliver(
    { request, sender, responder, attachments, afterwards }: Parcel,
    { card, board, content, audience }: Reply,
    send: () => Promise<void>,
  ): Promise<void> {
    const until = request.at + TOKEN_LIFE_MS;
    const isPressed = card !== undefined && card.id === sender.messageKey;
    // A press gives access only if it is acknowledged in place. Its private reply is then a follow-up.
    if (isPressed) await responder.acknowledge("in-place");
    const accessTo = (card: Card): Access => ({
      card,
      message: responder.sent(),
      attachments,
      until,
      hasFiles: responder.hasFiles(),
    });
    const pressed = isPressed && accessTo(card);
    try {
      if (!isPressed || audience !== "in-place") await send();
      if (content === board && board.onShown) afterwards(responder.shownAt().then(board.onShown).catch(ignoreMissing));
      if (card?.id === request.key) this.keep(accessTo(card));
    } finally {
      if (pressed) this.keep(pressed);
      if (card) this.live.get(card.id)?.refresh();
    }
  }

  /** Lets the edits under way finish. */
  async stop(): Promise<void> {
    await Promise.all([...this.live.values()].map((card) => card.stop()));
  }

  private keep(access: Access): void {
    const known = this.live.get(access.card.id);
    if (known) known.renew(access);
    else this.live.set(access.card.id, new LiveCard(access, this.app, this.onError));
  }
}

class LiveCard {
  private access?: Access;
  /** The key of what the message shows, if we know it. */
  private shown?: string;
  /** It never goes back, or a correction of the clock could open a closed card again. */
  private now = 0;
  private isDue = false;
  private running?: Promise<void>;
  private timer?: NodeJS.Timeout;
  private readonly stopping = new AbortController();

  constructor(
    access: Access,
    private readonly app: App,
    private readonly onError: (error: unknown) => void,
  ) {
    this.access = access;
    this.shown = access.card.postedKey;
    this.stopping.signal.onabort = app.events.on("round", access.card.id, () => this.refresh());
  }

  renew(access: Access): void {
    if (access.until >= (this.access?.until ?? 0)) this.access = access;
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
    const { access } = this;
    this.isDue = false;
    clearTimeout(this.timer);
    this.now = Math.max(this.now, this.app.now());
    if (!access || this.now >= access.until || this.stopping.signal.aborted) return;
    try {
      await this.update(access);
    } catch (error) {
      if (!isDeadToken(error) && !hasCode(error, Errors.UnknownMessage)) this.onError(error);
      // What Discord has refused it will refuse again, and it blocks a bot that keeps trying. An outage passes.
      if (!(error instanceof DiscordAPIError)) this.refreshIn(RETRY_MS);
      else if (this.access === access) this.access = undefined;
    }
  }

  private async update(access: Access): Promise<void> {
    const { card, message, attachments, until } = access;
    const state = await card.read(this.now);
    if (!state) return;
    const { key, openUntil, keepsFiles, draw } = state;
    if (openUntil !== undefined) this.refreshIn(openUntil - this.now);
    if (key === this.shown) return;
    try {
      const drawEdit = async (): Promise<Screen> => ({ ...(await draw()), keepsFiles: keepsFiles && access.hasFiles });
      await attachments.send(drawEdit, async (screen) => {
        if (this.app.now() >= until) return;
        await message.edit(screen);
        access.hasFiles = screen.keepsFiles || Boolean(screen.files?.length);
        this.shown = key;
      });
    } finally {
      await sleep(EDIT_EVERY_MS, undefined, { signal: this.stopping.signal }).catch(() => {});
    }
  }

  private refreshIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.refresh(), ms);
  }
}
