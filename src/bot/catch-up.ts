import { LRUCache } from "lru-cache";
import { refine, viewGame } from "../app/games/play.js";
import { type App, type Request, sessionOf, type Transaction, transact } from "../app/request.js";
import { ok } from "../puzzle/result.js";
import type { Screen } from "../view/screen.js";
import { gameScreen } from "../view/screens/game.js";
import type { Viewer } from "../view/viewer.js";

/** So long after the last change, play has paused or ended. */
const PAUSE_MS = 1_000;
/** The key of a request from Discord. Those keep the chat's boards up by themselves. */
const FROM_DISCORD = /^\d+$/;
/** As many as `Delivery` can edit. */
const MOST_WATCHES = 10_000;

/** Draws the game as it now stands, for the player who made `request`. Undefined if it is gone. */
export type Redraw = (request: Request) => Promise<Screen | undefined>;

/** Notices when a game that a message shows has been played on the web board, and has then come to rest. */
export class CatchUp {
  /** For each place, what ends its watch. */
  private readonly watches = new LRUCache<string, () => void>({ max: MOST_WATCHES, dispose: (stop) => stop() });

  constructor(
    private readonly app: App,
    private readonly viewerOf: (tx: Transaction) => Promise<Viewer>,
    private readonly track: (work: Promise<unknown>) => void,
  ) {}

  watch(place: string, gameId: string, paused: (now: number, redraw: Redraw) => Promise<void>): void {
    if (this.watches.get(place)) return;
    let timer: NodeJS.Timeout | undefined;
    const catchUp = (): Promise<void> => paused(this.app.now(), (request) => this.draw(request, gameId));
    const unwatch = this.app.events.on("game", gameId, (changed) => {
      if (!changed || FROM_DISCORD.test(changed.key)) return;
      timer = timer?.refresh() ?? setTimeout(() => this.track(catchUp()), PAUSE_MS);
    });
    this.watches.set(place, () => {
      unwatch();
      clearTimeout(timer);
    });
  }

  stop(): void {
    this.watches.clear();
  }

  private async draw(request: Request, gameId: string): Promise<Screen | undefined> {
    const session = sessionOf(this.app, { ...request, at: this.app.now() });
    const seen = await transact(session, async (tx) => {
      const model = await viewGame(tx, gameId);
      return model.ok ? ok({ model: model.value, viewer: await this.viewerOf(tx) }) : model;
    });
    if (!seen.ok) return undefined;
    const { model, viewer } = seen.value;
    return gameScreen(viewer, model.needsSearch ? await refine(session, model) : model);
  }
}
