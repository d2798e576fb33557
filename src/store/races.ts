import { sql } from "kysely";
import { attemptsAllowed, type Finish, type Race, type Racer, type RacerFacts, scoreOf } from "../modes/race.js";
import type { Member } from "./names.js";
import { type Placed, topAndOwn } from "./rankings.js";
import { entrantName } from "./rounds.js";
import { type Database, flag, type Writer } from "./schema.js";

// No query here loads a race's entrants: each reads one racer, one page of an index, or a count.

/** A place in the standings. One whose player has deleted their data stays taken, and has no `playerId`. */
export interface Placing extends Pick<Finish, "moves" | "ms" | "isTimed"> {
  /** From 1. */
  readonly place: number;
  readonly playerId?: string;
  readonly name: string | null;
  readonly gameId?: string;
}

export interface Wins extends Placed {
  readonly wins: number;
}

const RANK = ["score", "tie", "finished_at", "seat"] as const;
const rankOf = (table: string): ReturnType<typeof sql.join> =>
  sql.join(RANK.map((each) => sql.ref(`${table}.${each}`)));

export async function loadRacer(db: Database, raceId: string, playerId: string): Promise<Racer> {
  const row = await db
    .selectFrom("entries")
    .leftJoin("finishes as best", (join) =>
      join.onRef("best.round_id", "=", "entries.round_id").onRef("best.seat", "=", "entries.seat"),
    )
    .selectAll("entries")
    .select(["best.game_id as gameId", "best.moves", "best.ms", "best.finished_at as at", "best.timed"])
    .where("entries.round_id", "=", raceId)
    .where("entries.player_id", "=", playerId)
    .$narrowType<{ moves: number; ms: number; at: number }>()
    .executeTakeFirst();
  if (!row) return { helped: false, attempts: 0 };
  const { gameId, moves, ms, at } = row;
  return {
    helped: row.helped === 1,
    attempts: row.attempts,
    inHand: row.game_id && row.status ? { gameId: row.game_id, status: row.status } : undefined,
    joinedAt: row.joined_at ?? undefined,
    seenAt: row.seen_at ?? undefined,
    best: gameId ? { gameId, moves, ms, at, isTimed: row.timed === 1 } : undefined,
  };
}

/** For a player's first attempt. Past the second, it leaves the race's row alone, so a crowd need not queue for it. */
export async function takeSeat(
  db: Writer,
  race: Race,
  { playerId, key, at }: { playerId: string; key: string; at: number },
): Promise<void> {
  await db
    .updateTable("rounds")
    .set({ joined: sql`joined + 1`, accepted: playerId === race.opponentId ? 1 : undefined })
    .where("id", "=", race.id)
    .where("joined", "<", 2)
    .execute();
  const seat = { seat: key, joined_at: at };
  await db
    .insertInto("entries")
    .values({ round_id: race.id, player_id: playerId, helped: 0, ...seat })
    .onConflict((conflict) => conflict.columns(["round_id", "player_id"]).doUpdateSet(seat))
    .execute();
}

/** They must have a seat. */
export async function saveRacer(db: Writer, race: Race, playerId: string, racer: Racer): Promise<void> {
  const { attempts, inHand, seenAt, best } = racer;
  const { seat } = await db
    .updateTable("entries")
    .set({ attempts, game_id: inHand?.gameId, status: inHand?.status, seen_at: seenAt, ranked: flag(Boolean(best)) })
    .where("round_id", "=", race.id)
    .where("player_id", "=", playerId)
    .returning("seat")
    .$narrowType<{ seat: string }>()
    .executeTakeFirstOrThrow();
  if (!best) return;
  const [score, tie] = scoreOf(race, best);
  const { gameId, at, moves, ms, isTimed } = best;
  const finish = { game_id: gameId, score, tie, finished_at: at, moves, ms, timed: flag(isTimed) };
  await db
    .insertInto("finishes")
    .values({ round_id: race.id, seat, player_id: playerId, ...finish })
    .onConflict((conflict) => conflict.columns(["round_id", "seat"]).doUpdateSet(finish))
    .execute();
}

/** Best first, from the place `first`. */
export async function loadPlacings(db: Database, race: Race, first: number, count: number): Promise<Placing[]> {
  const rows = await db
    .selectFrom("finishes")
    .select(["player_id", "game_id", "moves", "ms", "timed", entrantName(race, "finishes")])
    .where("round_id", "=", race.id)
    .orderBy(rankOf("finishes"))
    .offset(first - 1)
    .limit(count)
    .execute();
  return rows.map(({ player_id, game_id, name, moves, ms, timed }, index) => ({
    place: first + index,
    playerId: player_id ?? undefined,
    gameId: game_id ?? undefined,
    name,
    moves,
    ms,
    isTimed: timed === 1,
  }));
}

/** Undefined if they have no ranked finish. */
export async function placeOf(db: Database, raceId: string, playerId: string): Promise<number | undefined> {
  const place = sql<number>`(
    select count(*) + 1 from finishes as other
    where other.round_id = own.round_id and (${rankOf("other")}) < (${rankOf("own")})
  )`;
  const own = db.selectFrom("finishes as own").where("player_id", "=", playerId).where("round_id", "=", raceId);
  return (await own.select(place.as("place")).executeTakeFirst())?.place;
}

/** How many of those who have joined stand each way. */
export async function countRacers(db: Database, race: Race): Promise<(RacerFacts & { count: number })[]> {
  const isSpent = sql<number>`attempts / ${sql.lit(attemptsAllowed(race))}`;
  const rows = await db
    .selectFrom("entries")
    .select(["ranked", "helped", "status", isSpent.as("spent"), sql<number>`count(*)`.as("count")])
    .where("round_id", "=", race.id)
    .where("seat", "is not", null)
    .groupBy(["ranked", "helped", "status", isSpent])
    .execute();
  return rows.map(({ ranked, helped, status, spent, count }) => ({
    isRanked: ranked === 1,
    helped: helped === 1,
    status: status ?? undefined,
    canPlayOn: status === "playing" || spent === 0,
    count,
  }));
}

/** Of the server's closed races that count: most wins, then whoever got there first. */
export function rankWins(db: Database, asker: Member, now: number): Promise<Wins[]> {
  const wins = sql<{ playerId: string; wins: number }>`(
    select winner.player_id as "playerId", count(*) as wins, max(winner.finished_at) as latest
    from rounds join finishes as winner on winner.round_id = rounds.id and winner.seat = (
      select seat from finishes where round_id = rounds.id order by ${rankOf("finishes")} limit 1
    )
    where rounds.guild_id = ${asker.serverId} and rounds.counts = 1 and rounds.joined >= 2
      and (rounds.ending = 'played-out' or (rounds.ending is null and rounds.closes_at <= ${now}))
      and winner.player_id is not null
    group by winner.player_id
  )`;
  return topAndOwn(db, asker, wins, sql`wins desc, latest`);
}

export async function fewestMovesIn(db: Database, raceId: string): Promise<number | undefined> {
  const finishes = db.selectFrom("finishes").where("round_id", "=", raceId);
  return (
    (await finishes.select(sql<number | null>`min(moves)`.as("moves")).executeTakeFirstOrThrow()).moves ?? undefined
  );
}
