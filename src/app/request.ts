import { fail, type Result } from "../puzzle/result.js";
import type { Random } from "../puzzle/scramble.js";
import type { KeyedMutex } from "../runtime/keyed-mutex.js";
import type { Semaphore } from "../runtime/semaphore.js";
import type { Job, Solver } from "../solver/solver.js";
import type { Changed, Events, Topic } from "../store/events.js";
import { insertPlayer, lockPlayer, type Player, savePlayer } from "../store/players.js";
import type { Database, Writer } from "../store/schema.js";
import { retrying } from "../store/transaction.js";
import type { AppProblem } from "./problems.js";

export type { Changed };

/** What lives as long as the process. */
export interface App {
  readonly db: Database;
  readonly events: Events;
  readonly solver: Solver;
  /** The bytes that searches and uploads borrow from. */
  readonly memory: Semaphore;
  readonly solveSeconds: number;
  readonly random: Random;
  /** Runs each player's transactions in order of arrival. */
  readonly players: KeyedMutex;
  /** The clock by which front ends set a request's time. */
  now(): number;
}

/** Who asks, and when. */
export interface Request {
  /** Makes a repeat harmless, and is the id of any game, round or answer that it makes. No two requests share one. */
  readonly key: string;
  /** Set by the front end on the server, never by a client. */
  readonly at: number;
  readonly playerId: string;
  /** What they are called there. It is their own text, so only `shownName` may put it in a message. */
  readonly name: string;
  /** The community whose rankings it enters. */
  readonly serverId?: string;
  /** Help may end the player's rank once they are `warned`, and in most cases if they `named` the board themselves. */
  readonly consent?: "named" | "warned";
}

/** One request. It may read and search. */
export interface Session extends App {
  readonly request: Request;
  /** How the solver's pool knows this request. */
  readonly job: Job;
}

/** Only this may write. On SQLite every other player waits for it, so it must await nothing but its own `db`. */
export interface Transaction extends Session {
  readonly db: Writer;
  /** For work that goes on after the commit. */
  readonly session: Session;
  /** `changePlayer` keeps it up to date. */
  player: Player;
  /** True if the request's server allows no photos. */
  readonly photosBarred: boolean;
  /** True if it follows slow work, during which a later request has chosen the player's current game. */
  readonly isOvertaken: boolean;
  /** Listeners hear of it after the commit. */
  announce(topic: Topic, id: string): void;
  afterCommit(work: () => void): void;
}

export type Work<Value, Problem> = (tx: Transaction) => Promise<Result<Value, Problem>>;

/** Saves what slow work has found, as a request of its own. */
export type Resume = <Value, Problem>(work: Work<Value, Problem>) => Promise<Result<Value, Problem | AppProblem>>;

export function sessionOf(app: App, request: Request, job?: Job): Session {
  return { ...app, request, job: { owner: request.playerId, ...job } };
}

/**
 * Saves all that `work` does, or on a problem or a fault none of it, and resolves once that is on disk. `work` may run
 * more than once, so whatever it does outside the database belongs in `afterCommit`.
 */
export function transact<Value, Problem>(
  session: Session,
  work: Work<Value, Problem>,
): Promise<Result<Value, Problem>> {
  return session.players.run(session.request.playerId, () => run(session, work));
}

/** Call before slow work. If the player deletes their data meanwhile, the way back is shut, and nothing is saved. */
export async function suspend(tx: Transaction): Promise<Resume> {
  await claimPlayer(tx);
  const { session, player: before } = tx;
  return <Value, Problem>(work: Work<Value, Problem>) => {
    const request = { ...session.request, at: Math.max(session.request.at, session.now()) };
    const isOvertaken = ({ currentRequest, currentAt }: Player): boolean =>
      currentRequest !== before.currentRequest && currentAt >= session.request.at;
    return session.players.run(before.id, () =>
      run<Value, Problem | AppProblem>(
        { ...session, request },
        async (late) =>
          late.player.firstRequest === before.firstRequest ? work(late) : fail({ code: "deleted-meanwhile" }),
        isOvertaken,
      ),
    );
  };
}

/** Call before storing anything that the player owns. */
export async function claimPlayer(tx: Transaction): Promise<void> {
  if (tx.player.firstRequest !== undefined) return;
  await insertPlayer(tx.db, tx.player.id, tx.request.key);
  tx.player = { ...tx.player, firstRequest: tx.request.key };
}

export async function changePlayer(tx: Transaction, changes: Partial<Player>): Promise<void> {
  await claimPlayer(tx);
  tx.player = { ...tx.player, ...changes };
  await savePlayer(tx.db, tx.player);
  tx.announce("player", tx.player.id);
}

interface Committed<Value> {
  readonly result: Value;
  readonly sequels: readonly (() => void)[];
  readonly changes: readonly Changed[];
}

/** Kysely rolls back only on a throw. */
class Refusal<Problem> {
  constructor(readonly problem: Problem) {}
}

async function run<Value, Problem>(
  session: Session,
  work: Work<Value, Problem>,
  isOvertaken?: (player: Player) => boolean,
): Promise<Result<Value, Problem>> {
  const { key, playerId, serverId } = session.request;
  const inside = async (db: Writer): Promise<Committed<Result<Value, Problem>>> => {
    const changes = new Map<string, Changed>();
    const sequels: (() => void)[] = [];
    let isOver = false;
    const { player, photosBarred } = await lockPlayer(db, playerId, serverId);
    const result = await work({
      ...session,
      session,
      player,
      photosBarred,
      isOvertaken: isOvertaken?.(player) ?? false,
      announce: (topic, id) => changes.set(`${topic} ${id}`, { topic, id, key }),
      afterCommit: (sequel) => sequels.push(sequel),
      // So a reply that is being drawn cannot write, however it came by the transaction.
      get db() {
        if (isOver) throw new Error("The database was used through a transaction that is over");
        return db;
      },
    }).finally(() => {
      isOver = true;
    });
    if (!result.ok) throw new Refusal(result.problem);
    return { result, sequels, changes: [...changes.values()] };
  };
  try {
    const { result, sequels, changes } = await retrying(session.db, inside);
    for (const sequel of sequels) sequel();
    session.events.publish(changes);
    return result;
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, problem: error.problem };
    throw error;
  }
}
