import { type GameModel, noteSight, refine, viewGame } from "../app/games/play.js";
import { linkOf, timesOf } from "../app/games/replay.js";
import { findSolvedGame } from "../app/help/review.js";
import { type Choices, photoBytes } from "../app/players/account.js";
import { transact } from "../app/request.js";
import { paceOf } from "../puzzle/pace.js";
import { ok } from "../puzzle/result.js";
import { describeProblem, type Problem } from "../view/problems.js";
import { preferencesOf, type Viewer } from "../view/viewer.js";
import type { Caller } from "./caller.js";
import { captionOf, type PageModel, snapshotOf } from "./present.js";
import type { Caption, ServerMessage } from "./protocol.js";
import { RaceStandings } from "./race-standings.js";
import type { Page } from "./sockets.js";

/** Keeps one page's picture of its game true. It sends only what has changed. Its methods run in the caller's queue. */
export class Mirror {
  /** As the page has it. */
  model: PageModel | undefined;
  caption: Caption | undefined;
  /** Counts the snapshots sent. */
  serial = 0;
  private preferences = preferencesOf({});
  /** The last message of each type, and the photo's id. */
  private readonly sent = new Map<string, string | undefined>();
  private readonly standings: RaceStandings;
  private unwatch: (() => void) | undefined;

  constructor(
    private readonly caller: Caller,
    private readonly page: Page,
  ) {
    this.standings = new RaceStandings(caller, this);
  }

  get viewer(): Viewer {
    const { playerId, name } = this.caller.who;
    const pictures = { maxFileBytes: 0, photosBarred: false, loadPhoto: async () => undefined };
    const loadLink: Viewer["loadLink"] = (game) => linkOf(this.caller.session(), game);
    return { ...this.preferences, ...pictures, loadLink, playerId, name, now: this.caller.app.now() };
  }

  describe(problem: Problem): string {
    const { words } = this.preferences;
    return describeProblem(words.problems, problem, words.literal);
  }

  /** True if the page had other settings. */
  adopt(choices: Choices): boolean {
    this.preferences = preferencesOf(choices);
    const { convention, language, theme } = this.preferences;
    return this.sendIfNew({ type: "preferences", preferences: { convention, language, theme } });
  }

  /** Sends a snapshot. The page builds on that from now on, and its batches that are under way no longer count. */
  async show(model: GameModel | undefined, rejected?: string): Promise<void> {
    const isAnother = model?.game.id !== this.model?.game.id;
    if (isAnother) this.watch(model);
    this.serial++;
    this.model = model && (await this.completed(isAnother ? await this.sighted(model) : model));
    this.caption = this.model && captionOf(this.viewer, this.model);
    if (!this.model || !this.caption) return this.page.send({ type: "no-game" });
    const { caption, serial } = this;
    const game = snapshotOf(this.viewer, this.model);
    this.sent.set("caption", JSON.stringify({ type: "caption", caption }));
    this.page.send({ type: "game", serial, game, caption, rejected });
    this.refineLater(this.model);
    await this.sendPhoto(game.hasPhoto ? this.model.game.photoId : undefined);
    if (isAnother) await this.standings.send();
  }

  /** The page has reached this position by its own moves. */
  async confirm(model: GameModel): Promise<void> {
    this.page.send({ type: "saved", version: model.game.state.version });
    if (model.game.state.status === "playing") this.annotate(model);
    else await this.show(model);
  }

  /** Loads the game again. With `isForced` the page gets a snapshot even if its position is right. */
  async reload(isForced = false): Promise<void> {
    const before = this.model;
    if (!before) return;
    const model = await this.load(before.game.id);
    const marks = ({ game: { state, photoId } }: GameModel): string => [state.version, state.status, photoId].join();
    if (!model || isForced || marks(model) !== marks(before)) await this.show(model);
    else this.annotate(await this.completed({ ...model, notices: before.notices }));
    if (isForced) await this.standings.send();
  }

  /** That game if it is the player's, or with no id their current one. */
  async load(id?: string): Promise<GameModel | undefined> {
    const model = await transact(this.caller.session(), (tx) => viewGame(tx, id));
    return model.ok ? model.value : undefined;
  }

  stop(): void {
    this.unwatch?.();
    this.standings.stop();
  }

  private annotate(model: PageModel): void {
    this.model = model;
    this.caption = captionOf(this.viewer, model);
    this.sendIfNew({ type: "caption", caption: this.caption });
    this.refineLater(model);
  }

  /** Moves never wait for a search. */
  private refineLater(model: PageModel): void {
    if (!model.needsSearch) return;
    this.caller.aside(async () => {
      const better = await refine(this.caller.session(), model);
      this.caller.enqueue(async () => this.model === model && this.annotate({ ...model, ...better }));
    });
  }

  /** A ranked clock starts before the board leaves the server. */
  private async sighted(model: GameModel): Promise<GameModel> {
    if (!model.awaitsSight) return model;
    const session = this.caller.session();
    await noteSight(session, model.game.id, session.request.at);
    return (await this.load(model.game.id)) ?? model;
  }

  private async completed(model: GameModel): Promise<PageModel> {
    if (model.game.state.status !== "solved") return model;
    const session = this.caller.session();
    const replayable = await transact(session, async (tx) => ok((await findSolvedGame(tx, model.game.id)).ok));
    const pace = paceOf(await timesOf(session, model.game)).movesPerSecond ?? undefined;
    const link = await linkOf(session, model.game);
    return { ...model, canReplay: replayable.ok && replayable.value, movesPerSecond: pace, link };
  }

  private async sendPhoto(id: string | undefined): Promise<void> {
    if (this.sent.get("photo") === id) return;
    this.sent.set("photo", id);
    const bytes = id && (await photoBytes(this.caller.app, id));
    if (bytes) this.page.sendPhoto(bytes);
  }

  private watch(model: GameModel | undefined): void {
    const { caller } = this;
    this.stop();
    for (const type of ["photo", "standings"]) this.sent.delete(type);
    if (!model || caller.hasEnded) return;
    const reload = (): void => caller.enqueueOnce("reload", () => this.reload());
    this.unwatch = caller.app.events.on("game", model.game.id, (changed) => caller.hasMade(changed) || reload());
    this.standings.watch(model);
    // It may have changed between its loading and now.
    reload();
  }

  sendIfNew(message: ServerMessage): boolean {
    const text = JSON.stringify(message);
    if (this.sent.get(message.type) === text) return false;
    this.sent.set(message.type, text);
    this.page.send(message);
    return true;
  }
}
