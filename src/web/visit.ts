import pLimit, { type LimitFunction } from "p-limit";
import { perform } from "../app/games/perform.js";
import { type GameModel, modelOf } from "../app/games/play.js";
import { checkSession, letIn, WEB_SESSIONS } from "../app/players/web-sessions.js";
import { type App, type Session, transact, type Work } from "../app/request.js";
import type { Slide } from "../modes/mode.js";
import { restoreMoves } from "../notation/write.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import type { Problem } from "../view/problems.js";
import { Asks } from "./asks.js";
import { Caller, isFromAPage, Keys } from "./caller.js";
import { weightOf } from "./messages.js";
import { Mirror } from "./mirror.js";
import { type Ask, type Batch, type Command, type Hello, MAX_BATCH_MOVES } from "./protocol.js";
import type { Page, SocketOptions, Visit } from "./sockets.js";

/** Of all pages together: enough to share a sync of the disk, and too few to keep a request from the chat waiting. */
const SAVES_AT_ONCE = 20;
/** Tasks of one page that may wait for their turn. */
const MAX_BACKLOG = 64;
/** A session that is making moves has its expiry put off this often. */
const RENEW_MS = 5 * 60_000;

export function admitter(app: App, failed: (error: unknown) => void): SocketOptions["admit"] {
  const saves = pLimit(SAVES_AT_ONCE);
  return async (hello, page) => {
    const keys = new Keys();
    const session = await letIn(app, keys.next(), hello);
    if (!session.ok) return session.problem.code;
    // The page connects again, and sends anew whatever was not confirmed.
    const caller = new Caller(app, session.value, keys, (error) => {
      failed(error);
      page.refuse("trouble");
    });
    return new PageVisit(caller, page, hello, saves);
  };
}

/** Batches that wait to be saved together. `at` is when the last of them arrived. */
interface Run extends Batch {
  readonly commands: Command[];
  at: number;
}

/** One page, from its hello until it goes: its session, its moves, and the player's doings elsewhere. */
class PageVisit implements Visit {
  readonly playerId: string;
  private readonly mirror: Mirror;
  private readonly asks: Asks;
  /** The last in the queue, while more can still join it. */
  private run: Run | undefined;
  private renewedAt: number;
  /** The request that had chosen the player's current game when we last looked. */
  private chosenBy: string | undefined;
  private expiry: NodeJS.Timeout | undefined;
  private unwatch: (() => void) | undefined;

  constructor(
    private readonly caller: Caller,
    private readonly page: Page,
    private readonly hello: Hello,
    private readonly saves: LimitFunction,
  ) {
    this.playerId = caller.who.playerId;
    this.renewedAt = caller.app.now();
    this.mirror = new Mirror(caller, page);
    this.asks = new Asks(caller, this.mirror, page, (session, work) => this.guarded(session, work));
  }

  begin(): void {
    const { caller, mirror, hello } = this;
    this.unwatch = caller.app.events.on(
      "player",
      this.playerId,
      (changed) => caller.hasMade(changed) || this.lookSoon(),
    );
    this.lookSoon();
    caller.enqueue(async () => {
      if (hello.link && caller.who.opens) return this.asks.press(caller.who.opens);
      await mirror.show((hello.game ? await mirror.load(hello.game) : undefined) ?? (await mirror.load()));
    });
  }

  /** The busier the server, the more batches share a transaction, so it falls no further behind. */
  move({ serial, version, commands }: Batch): void {
    const { run } = this;
    const at = this.caller.app.now();
    const follows = run?.serial === serial && run.version + run.commands.length === version;
    if (follows && weightOf(run.commands) + weightOf(commands) <= MAX_BATCH_MOVES) {
      run.commands.push(...commands);
      run.at = at;
    } else {
      const next = { serial, version, commands: [...commands], at };
      this.run = next;
      this.enqueue(() => this.saves(() => this.save(next)), true);
    }
  }

  ask(ask: Ask): void {
    this.run = undefined;
    this.enqueue(() => this.asks.answer(ask));
  }

  async end(): Promise<void> {
    this.unwatch?.();
    await this.caller.end();
    this.mirror.stop();
    clearTimeout(this.expiry);
  }

  private enqueue(task: () => Promise<unknown>, mustRun = false): void {
    if (this.caller.backlog >= MAX_BACKLOG) this.page.refuse("too-fast");
    else this.caller.enqueue(task, mustRun);
  }

  private async save(run: Run): Promise<void> {
    const { caller, mirror } = this;
    if (this.run === run) this.run = undefined;
    const id = mirror.model?.game.id;
    if (id === undefined || run.serial !== mirror.serial) return;
    const { version, at } = run;
    const work: Work<GameModel, Problem> = async (tx) => {
      const game = await perform(tx, id, { kind: "sequence", version, commands: run.commands.map(slideOf) });
      return game.ok ? ok(await modelOf(tx, game.value)) : game;
    };
    const session = caller.session({ at });
    const saved = await (at - this.renewedAt < RENEW_MS ? transact(session, work) : this.guarded(session, work));
    if (!saved) return;
    if (saved.ok) return mirror.confirm(saved.value);
    const model = await mirror.load(id);
    const isAsPageThinks = model?.game.state.version === version && model.game.state.status === "playing";
    await mirror.show(model, isAsPageThinks ? mirror.describe(saved.problem) : undefined);
  }

  /** As `transact`, while the session lasts. After that it refuses the page, and gives undefined. */
  private async guarded<Value>(
    session: Session,
    work: Work<Value, Problem>,
    isInUse = true,
  ): Promise<Result<Value, Problem> | undefined> {
    const done = await transact<Value, Problem | undefined>(session, async (tx) => {
      const expiresAt = await checkSession(tx, this.caller.who, isInUse);
      if (!expiresAt.ok) {
        this.page.refuse(expiresAt.problem.code);
        return { ok: false, problem: undefined };
      }
      tx.afterCommit(() => this.expireAt(expiresAt.value));
      return work(tx);
    });
    return done.ok ? done : done.problem && fail(done.problem);
  }

  private expireAt(time: number): void {
    this.renewedAt = time - WEB_SESSIONS.idleMs;
    clearTimeout(this.expiry);
    this.expiry = setTimeout(() => this.lookSoon(), time - this.caller.app.now()).unref();
  }

  private lookSoon(): void {
    this.caller.enqueueOnce("player", () => this.lookAtPlayer());
  }

  /** The session may have ended, a setting may have changed, or the player may have turned to another game. */
  private async lookAtPlayer(): Promise<void> {
    const { mirror } = this;
    const player = await this.guarded(this.caller.session(), async (tx) => ok(tx.player), false);
    if (!player?.ok) return;
    const { choices, currentGameId: game, currentRequest } = player.value;
    // Two tabs may show two games, so a page follows only the chat.
    const hasTurned = (this.chosenBy ?? currentRequest) !== currentRequest && !isFromAPage(currentRequest);
    this.chosenBy = currentRequest;
    if (mirror.adopt(choices)) await mirror.reload(true);
    if (hasTurned && game) this.page.send({ type: "follow", game });
  }
}

function slideOf({ undo, moves, gap }: Command): Slide {
  return undo ? { kind: "undo", times: [gap] } : { kind: "move", moves: restoreMoves(moves), times: [gap] };
}
