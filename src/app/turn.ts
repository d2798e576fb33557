import type { Actor } from "../modes/mode.js";
import { fail, type Result } from "../puzzle/result.js";
import type { Random } from "../puzzle/scramble.js";
import type { KeyedMutex } from "../runtime/keyed-mutex.js";
import type { Semaphore } from "../runtime/semaphore.js";
import type { Job, Solver } from "../solver/solver.js";
import { claimPlayer, holdingPlayer, loadPlayer, type Player } from "../store/players.js";
import type { Database } from "../store/schema.js";
import type { AppProblem } from "./problems.js";

/** What lives as long as the process. */
export interface App {
  readonly db: Database;
  readonly solver: Solver;
  /** The bytes that searches and uploads borrow from. */
  readonly memory: Semaphore;
  readonly solveSeconds: number;
  readonly random: Random;
  /** Each player's requests, in order of arrival. */
  readonly turns: KeyedMutex;
  now(): number;
}

/** One request of one player. It may read and search. */
export interface Session extends App {
  readonly actor: Actor;
  /** How the solver's pool knows this request. */
  readonly job: Job;
  /** Whether help may end the player's rank without a warning. */
  readonly mayTakeRank?: boolean;
  /** Since the request came, by a clock that setting the host's does not move. */
  elapsedMs(): number;
}

/** A session while no other request of its player runs. Only a turn may write, so it must not wait for anything slow. */
export interface Turn extends Session {
  readonly session: Session;
  /** As loaded when the turn began. */
  readonly player: Player;
  /** It comes after slow work, so the player's later requests may have had their turns already. */
  readonly isLate: boolean;
}

/** Takes another turn, to save what slow work has found. */
export type StepBack = <Value, Problem>(
  work: (turn: Turn) => Promise<Result<Value, Problem>>,
) => Promise<Result<Value, Problem | AppProblem>>;

export function inTurn<Value>(session: Session, work: (turn: Turn) => Promise<Value>): Promise<Value> {
  return session.turns.run(session.actor.playerId, () => take(session, session.db, false, work));
}

/** Call before slow work. If the player deletes their data meanwhile, the way back is shut, and nothing is saved. */
export async function stepOut({ db, session, player, actor }: Turn): Promise<StepBack> {
  const firstRequest = player.firstRequest ?? (await claimPlayer(db, player.id, actor.requestId));
  return (work) =>
    session.turns.run(player.id, () =>
      holdingPlayer(session.db, player.id, (tx) =>
        take(session, tx, true, async (late) =>
          late.player.firstRequest === firstRequest ? work(late) : fail({ code: "deleted-meanwhile" }),
        ),
      ),
    );
}

async function take<Value>(
  session: Session,
  db: Database,
  isLate: boolean,
  work: (turn: Turn) => Promise<Value>,
): Promise<Value> {
  let isOver = false;
  const turn: Turn = {
    ...session,
    session,
    player: await loadPlayer(db, session.actor.playerId),
    isLate,
    // So a reply that is being drawn cannot write, however it came by the turn.
    get db() {
      if (isOver) throw new Error("The database was used through a turn that is over");
      return db;
    },
  };
  try {
    return await work(turn);
  } finally {
    isOver = true;
  }
}
