import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { viewGame } from "../app/games/play.js";
import { type App, type Request, sessionOf, type Transaction, transact } from "../app/request.js";
import { ok } from "../puzzle/result.js";
import type { Screen } from "../view/screen.js";
import { gameScreen } from "../view/screens/game.js";
import type { Viewer } from "../view/viewer.js";
import { Attachments, IN_TEXT } from "./attachments.js";

/** So long after the last change, play has paused or ended. */
const PAUSE_MS = 1_000;
/** Between any two redraws. A busy server saves less often, so all games seem to pause just when it can least draw. */
const SPACING_MS = 50;
/** The key of a request from Discord. Those keep the chat's boards up by themselves. */
const FROM_DISCORD = /^\d+$/;
/** As many as `Delivery` can edit. */
const MOST_WATCHES = 10_000;

/** Sends the game as it now stands, drawn for the player who made `request`. It sends nothing if the game is gone. */
export type Redraw = (request: Request, send: (screen: Screen) => Promise<unknown>) => Promise<void>;

/** Notices when a game that a message shows has been played on the web board, and has then come to rest. */
export class CatchUp {
  /** For each place, what ends its watch. */
  private readonly watches = new LRUCache<string, () => void>({ max: MOST_WATCHES, dispose: (stop) => stop() });
  private readonly queue = pLimit(1);

  constructor(
    private readonly app: App,
    private readonly viewerOf: (tx: Transaction) => Viewer,
    private readonly limitedServers: LRUCache<string, true>,
    private readonly track: (work: Promise<unknown>) => void,
  ) {}

  watch(place: string, gameId: string, paused: (now: number, redraw: Redraw) => Promise<void>): void {
    if (this.watches.get(place)) return;
    let timer: NodeJS.Timeout | undefined;
    let isDue = false;
    const catchUp = async (): Promise<void> => {
      // Play may have gone on while this waited for its turn.
      if (!isDue) return;
      isDue = false;
      this.track(paused(this.app.now(), (request, send) => this.redraw(gameId, request, send)));
      await sleep(SPACING_MS);
    };
    const onPause = (): void => {
      isDue = true;
      void this.queue(catchUp);
    };
    const unwatch = this.app.events.on("game", gameId, (changed) => {
      if (!changed || FROM_DISCORD.test(changed.key)) return;
      isDue = false;
      timer = timer?.refresh() ?? setTimeout(onPause, PAUSE_MS);
    });
    this.watches.set(place, () => {
      unwatch();
      clearTimeout(timer);
      isDue = false;
    });
  }

  stop(): void {
    this.watches.clear();
  }

  /** It waits for no search. What the page's search finds of a solved game is saved, and that is another change. */
  private async redraw(gameId: string, ...[request, send]: Parameters<Redraw>): Promise<void> {
    const session = sessionOf(this.app, { ...request, at: this.app.now() });
    const seen = await transact(session, async (tx) => {
      const model = await viewGame(tx, gameId);
      return model.ok ? ok({ model: model.value, viewer: this.viewerOf(tx) }) : model;
    });
    if (!seen.ok) return;
    const { model, viewer } = seen.value;
    const attachments = new Attachments(this.limitedServers, request.serverId);
    attachments.onRefusal = () => Object.assign(viewer, IN_TEXT);
    await attachments.send(() => gameScreen(viewer, model), send);
  }
}
