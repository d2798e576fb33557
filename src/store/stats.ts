import { sql } from "kysely";
import { ORIGINS_IN_STATS } from "../modes/index.js";
import type { Database } from "./schema.js";

const CHARTED_GAMES = 50;
const FIRST_TRY = sql<boolean>`foreknown = 0 and restarted = 0`;

export interface SizeStats {
  readonly size: string;
  readonly played: number;
  readonly solved: number;
  /** Solved at the first try, without help, in the fewest moves possible. */
  readonly perfect: number;
  /** Bests count boards that we dealt, solved without help. */
  readonly fewestMoves: number | null;
  readonly fastestMs: number | null;
}

export interface Efficiency {
  readonly at: number;
  /** Optimal moves over moves made. */
  readonly efficiency: number;
  readonly helped: boolean;
}

export function statsBySize(db: Database, playerId: string): Promise<SizeStats[]> {
  const unaided = sql`status = 'solved' and helped = 0 and ${FIRST_TRY}`;
  const fair = sql`${unaided} and origin <> 'typed'`;
  return db
    .selectFrom("games")
    .select([
      "size",
      sql<number>`count(*)`.as("played"),
      sql<number>`count(finished_at)`.as("solved"),
      sql<number>`count(*) filter (where ${unaided} and moves = lower_bound)`.as("perfect"),
      sql<number | null>`min(moves) filter (where ${fair})`.as("fewestMoves"),
      sql<number | null>`min(finished_at - started_at) filter (where ${fair})`.as("fastestMs"),
    ])
    .where("player_id", "=", playerId)
    .where("origin", "in", ORIGINS_IN_STATS)
    .groupBy("size")
    .orderBy("played", "desc")
    .orderBy("size")
    .execute();
}

/** The latest games solved at the first try whose optimal length is proven, oldest first. */
export async function recentEfficiency(db: Database, playerId: string): Promise<Efficiency[]> {
  const rows = await db
    .selectFrom("games")
    .select(["finished_at", "moves", "lower_bound", "helped"])
    .where("player_id", "=", playerId)
    .where("origin", "in", ORIGINS_IN_STATS)
    .where("status", "=", "solved")
    .where(FIRST_TRY)
    .whereRef("lower_bound", "=", "upper_bound")
    .orderBy("finished_at", "desc")
    .limit(CHARTED_GAMES)
    .$narrowType<{ finished_at: number }>()
    .execute();
  return rows
    .map((row) => ({ at: row.finished_at, efficiency: row.lower_bound / row.moves, helped: row.helped === 1 }))
    .reverse();
}
