import { type RawBuilder, sql } from "kysely";
import { closesWhenBothAreDone, type Race, type Racer } from "../modes/race.js";
import type { Status } from "../puzzle/game.js";
import type { Member } from "./names.js";
import { type Placed, topAndOwn } from "./rankings.js";
import { endRound, entrantName, loadEntry, loadRound } from "./rounds.js";
import type { Database } from "./schema.js";

/** One player's best ranked attempt. */
export interface Finish {
  readonly gameId: string;
  readonly moves: number;
  readonly ms: number;
}

/** Where one who has joined a race stands in it. */
export interface Placing {
  readonly playerId: string;
  readonly name: string | null;
  readonly helped: boolean;
  /** Of their latest attempt. */
  readonly status: Status;
  readonly finish?: Finish;
}

export interface Wins extends Placed {
  readonly wins: number;
}

/**
 * A racer's clock starts at the message that first held the board. Where we never learned that time, or they finished
 * before it, it starts at their press.
 */
const MS = sql<number>`games.race_finished_at - case
  when entries.seen_at <= games.race_finished_at then entries.seen_at else entries.joined_at end`;

/** The unhelped finishes that beat the close, each with its place among those of its race. */
function rankedFinishes(races: RawBuilder<unknown>): RawBuilder<Finish & { playerId: string; place: number }> {
  return sql`
    select games.id as "gameId", games.player_id as "playerId", games.moves, ${MS} as ms, row_number() over (
      partition by rounds.id
      order by case rounds.rules when 'fastest' then ${MS} else games.moves end,
        ${MS}, games.moves, games.race_finished_at, games.id
    ) as place
    from rounds
    join games on games.race_id = rounds.id
    join entries on entries.round_id = rounds.id and entries.player_id = games.player_id
    where ${races} and games.helped = 0 and games.race_finished_at < rounds.closes_at
      and (rounds.ending is null or rounds.ending = 'played-out')`;
}

/** Best first, and then those with no ranked finish, in the order that they joined. */
export async function standingsOf(db: Database, race: Race): Promise<Placing[]> {
  const { rows: finishes } = await sql<Finish & { playerId: string }>`
    ${rankedFinishes(sql`rounds.id = ${race.id}`)} order by place`.execute(db);
  const attempts = await db
    .selectFrom("games")
    .innerJoin("entries", "entries.player_id", "games.player_id")
    .select(["games.player_id as playerId", "games.status", "entries.helped", entrantName(race)])
    .where("games.race_id", "=", race.id)
    .where("entries.round_id", "=", race.id)
    .orderBy("games.id")
    .execute();
  const placings = new Map<string, Placing>();
  const latest = new Map(attempts.map((row) => [row.playerId, { ...row, helped: row.helped === 1 }]));
  for (const { playerId, gameId, moves, ms } of finishes) {
    const racer = latest.get(playerId);
    if (racer && !placings.has(playerId)) placings.set(playerId, { ...racer, finish: { gameId, moves, ms } });
  }
  return [...placings.values(), ...[...latest.values()].filter(({ playerId }) => !placings.has(playerId))];
}

/** Of the server's closed races that count: most wins, then whoever got there first. */
export function rankWins(db: Database, asker: Member, now: number): Promise<Wins[]> {
  const races = sql`rounds.guild_id = ${asker.guildId} and rounds.counts = 1 and rounds.joined >= 2
    and (rounds.ending is not null or rounds.closes_at <= ${now})`;
  const wins = sql<{ playerId: string; wins: number }>`(
    select "playerId", count(*) as wins, max("gameId") as latest
    from (${rankedFinishes(races)}) as finishes where place = 1 group by "playerId"
  )`;
  return topAndOwn(db, asker, wins, sql`wins desc, latest`);
}

/** The player's unfinished attempts in races that are still open. */
export function attemptsInHand(
  db: Database,
  playerId: string,
  now: number,
): Promise<{ gameId: string; raceId: string }[]> {
  return db
    .selectFrom("games")
    .innerJoin("rounds", "rounds.id", "games.race_id")
    .select(["games.id as gameId", "rounds.id as raceId"])
    .where("games.player_id", "=", playerId)
    .where("games.status", "=", "playing")
    .where("rounds.closes_at", ">", now)
    .where("rounds.ending", "is", null)
    .execute();
}

export async function loadRacer(db: Database, raceId: string, playerId: string): Promise<Racer> {
  const attempts = await db
    .selectFrom("games")
    .select(["id as gameId", "status"])
    .where("race_id", "=", raceId)
    .where("player_id", "=", playerId)
    .orderBy("id")
    .execute();
  return { helped: (await loadEntry(db, raceId, playerId)).helped, attempts };
}

/** The time that a solved attempt is ranked by, whether or not it is ranked. */
export async function timeOfAttempt(db: Database, gameId: string): Promise<number | undefined> {
  const row = await db
    .selectFrom("games")
    .innerJoin("entries", (join) =>
      join.onRef("entries.round_id", "=", "games.race_id").onRef("entries.player_id", "=", "games.player_id"),
    )
    .select(MS.as("ms"))
    .where("games.id", "=", gameId)
    .executeTakeFirst();
  return row?.ms ?? undefined;
}

/** For a player's first attempt. */
export async function noteJoin(db: Database, raceId: string, playerId: string, at: number): Promise<void> {
  await db
    .insertInto("entries")
    .values({ round_id: raceId, player_id: playerId, helped: 0, joined_at: at })
    .onConflict((conflict) => conflict.columns(["round_id", "player_id"]).doUpdateSet({ joined_at: at }))
    .execute();
  await db
    .updateTable("rounds")
    .set((old) => ({ joined: old("joined", "+", 1) }))
    .where("id", "=", raceId)
    .execute();
}

/** The earliest time stands. */
export async function noteSight(db: Database, raceId: string, playerId: string, at: number): Promise<void> {
  await db
    .updateTable("entries")
    .set({ seen_at: at })
    .where("round_id", "=", raceId)
    .where("player_id", "=", playerId)
    .where((is) => is("seen_at", "is", null).or("seen_at", ">", at))
    .execute();
}

/** For the transaction in which an attempt ends, so that no crash can come between the two. */
export async function closeIfPlayedOut(tx: Database, raceId: string): Promise<void> {
  const race = await loadRound(tx, "race", raceId);
  if (!race || !closesWhenBothAreDone(race)) return;
  // This write changes nothing. Its lock makes the second of two who finish together see the first.
  await tx.updateTable("rounds").set({ kind: "race" }).where("id", "=", raceId).execute();
  const over = await tx
    .selectFrom("games")
    .select("id")
    .where("race_id", "=", raceId)
    .where("status", "!=", "playing")
    .execute();
  if (over.length >= 2) await endRound(tx, raceId, "played-out");
}
