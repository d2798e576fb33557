import type { GameModel } from "../app/games/play.js";
import { type StandingsModel, standingsOf } from "../app/rounds/standings.js";
import { plainName } from "../view/names.js";
import { lines } from "../view/screen.js";
import { listedPlacings, scoreOf, standingsSummary } from "../view/screens/race.js";
import type { Viewer } from "../view/viewer.js";
import type { Caller } from "./caller.js";
import type { ServerMessage, Standings } from "./protocol.js";

/** Standings are read again at most this often, and less often in a crowd, where every racer's page would read them. */
const EVERY_MS = { least: 500, perRacer: 10 };

/** The page's picture of its game. */
interface Shown {
  readonly model: GameModel | undefined;
  readonly viewer: Viewer;
  sendIfNew(message: ServerMessage): boolean;
  reload(): Promise<void>;
}

/** Keeps a page's standings true, while its game is an attempt in a race. */
export class RaceStandings {
  private unwatch: (() => void) | undefined;
  private timer: NodeJS.Timeout | undefined;
  private closingTimer: NodeJS.Timeout | undefined;
  private nextAt = 0;
  private wasClosed = false;

  constructor(
    private readonly caller: Caller,
    private readonly shown: Shown,
  ) {}

  watch({ game: { raceId } }: GameModel): void {
    if (raceId) this.unwatch = this.caller.app.events.on("round", raceId, () => this.sendSoon());
  }

  stop(): void {
    this.unwatch?.();
    clearTimeout(this.timer);
    clearTimeout(this.closingTimer);
  }

  async send(): Promise<void> {
    const { shown } = this;
    const { raceId, state } = shown.model?.game ?? {};
    const session = this.caller.session();
    const model = raceId && (await standingsOf(session, raceId));
    if (!model) return;
    const { race, ending } = model;
    this.nextAt = performance.now() + EVERY_MS.least + EVERY_MS.perRacer * race.joined;
    clearTimeout(this.closingTimer);
    // No event says that time has run out.
    if (!ending) this.closingTimer = setTimeout(() => this.sendSoon(), race.closesAt - session.request.at).unref();
    const isNew = shown.sendIfNew({ type: "standings", standings: standingsFor(shown.viewer, model) });
    // The caption has the player's place, and says whether the race is open.
    if (this.wasClosed !== (ending !== undefined) || (isNew && state?.status !== "playing")) await shown.reload();
    this.wasClosed = ending !== undefined;
  }

  private sendSoon(): void {
    clearTimeout(this.timer);
    if (this.caller.hasEnded) return;
    const send = (): void => this.caller.enqueueOnce("standings", () => this.send());
    this.timer = setTimeout(send, Math.max(0, this.nextAt - performance.now()));
  }
}

/** The places and counts of the chat's 📊, and no more. */
function standingsFor(viewer: Viewer, model: StandingsModel): Standings {
  const { words, playerId } = viewer;
  const placings = listedPlacings(model).filter((placing) => placing.playerId !== undefined);
  return {
    places: placings.map((placing) => ({
      place: words.leaderboard.place(placing.place),
      name: plainName(placing.name) ?? words.leaderboard.unnamed,
      score: scoreOf(viewer, model, placing),
      isOwn: placing.playerId === playerId,
    })),
    summary: lines(standingsSummary(viewer, model), placings.some(({ isTimed }) => isTimed) && words.race.onPage),
  };
}
