import { type AliasedRawBuilder, type Insertable, type SelectQueryBuilder, sql } from "kysely";
import type { Guess, Quiz } from "../modes/quiz.js";
import { countsForWins, type Race } from "../modes/race.js";
import { type EarlyEnding, type Round, roundPuzzle } from "../modes/round.js";
import { formatBoard, restoreBoard } from "../notation/write.js";
import type { Board, Puzzle } from "../puzzle/board.js";
import type { Move } from "../puzzle/moves.js";
import { puzzleKey } from "../puzzle/symmetry.js";
import { isPostgres } from "./migrate.js";
import { NO_SERVER } from "./names.js";
import { type Database, flag, type RoundRow, type Tables, type Writer } from "./schema.js";

/** Races and quizzes share a table, and so their caps, their expiry and the search for their boards. */
interface Rounds {
  race: Race;
  quiz: Quiz;
}

export type RoundKind = keyof Rounds;
export type RoundOf<Kind extends RoundKind> = Rounds[Kind];

/** `follows` is the round whose button opened this one. */
export async function insertRound(db: Writer, round: Race | Quiz, follows?: string): Promise<void> {
  await db
    .insertInto("rounds")
    .values({ ...rowOf(round), follows })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function loadRound<Kind extends RoundKind>(
  db: Database,
  kind: Kind,
  id: string,
): Promise<Rounds[Kind] | undefined> {
  const row = await db
    .selectFrom("rounds")
    .selectAll()
    .where("id", "=", id)
    .where("kind", "=", kind)
    .executeTakeFirst();
  return row && readRound<Kind>(row);
}

/** As `loadRound`, and others who would join or end it wait until the transaction ends. */
export async function lockRound<Kind extends RoundKind>(
  db: Writer,
  kind: Kind,
  id: string,
): Promise<Rounds[Kind] | undefined> {
  if (isPostgres(db)) await db.selectFrom("rounds").select("id").where("id", "=", id).forNoKeyUpdate().execute();
  return loadRound(db, kind, id);
}

/** The first ending stands. */
export async function endRound(db: Writer, id: string, ending: EarlyEnding): Promise<void> {
  await db.updateTable("rounds").set({ ending }).where("id", "=", id).where("ending", "is", null).execute();
}

function openRounds(db: Database, kind: RoundKind, now: number): SelectQueryBuilder<Tables, "rounds", object> {
  return db.selectFrom("rounds").where("kind", "=", kind).where("closes_at", ">", now).where("ending", "is", null);
}

/** The open rounds that stand in the way of another by this player in this channel. */
export function openNearby(
  db: Database,
  kind: RoundKind,
  { openerId, channelId }: { openerId: string; channelId: string },
  now: number,
): Promise<{ id: string; openerId: string | null; channelId: string; follows: string | null }[]> {
  return openRounds(db, kind, now)
    .select(["id", "opener_id as openerId", "channel_id as channelId", "follows"])
    .where((is) => is("opener_id", "=", openerId).or("channel_id", "=", channelId))
    .execute();
}

/** Wherever they were opened: those whose board is one of `boards`, or whose puzzle is one of `puzzles` in disguise. */
export async function openOnBoards<Kind extends RoundKind>(
  db: Database,
  kind: Kind,
  { boards, puzzles }: { boards: readonly Board[]; puzzles: readonly Puzzle[] },
  now: number,
): Promise<Rounds[Kind][]> {
  const rows = await openRounds(db, kind, now)
    .selectAll()
    .where((is) => is("board", "in", boards.map(formatBoard)).or("puzzle_key", "in", puzzles.map(puzzleKey)))
    .execute();
  return rows.map(readRound<Kind>);
}

/** The open races in this server, and those anywhere that the player has entered. */
export async function openRacesFor(
  db: Database,
  playerId: string,
  serverId: string | undefined,
  now: number,
): Promise<Race[]> {
  const rows = await openRounds(db, "race", now)
    .selectAll()
    .where(({ eb, exists, selectFrom }) =>
      eb("guild_id", "=", serverId ?? NO_SERVER).or(
        exists(
          selectFrom("entries").select("seat").whereRef("round_id", "=", "rounds.id").where("player_id", "=", playerId),
        ),
      ),
    )
    .execute();
  return rows.map(readRound<"race">);
}

export async function noteHelp(db: Writer, roundId: string, playerId: string): Promise<void> {
  await db
    .insertInto("entries")
    .values({ round_id: roundId, player_id: playerId, helped: 1 })
    .onConflict((conflict) => conflict.columns(["round_id", "player_id"]).doUpdateSet({ helped: 1 }))
    .execute();
}

export async function noteGuess(db: Writer, quizId: string, playerId: string, move: Move, at: number): Promise<void> {
  const guess = { move, joined_at: at };
  await db
    .insertInto("entries")
    .values({ round_id: quizId, player_id: playerId, helped: 0, ...guess })
    .onConflict((conflict) =>
      conflict.columns(["round_id", "player_id"]).doUpdateSet(guess).where("entries.move", "is", null),
    )
    .execute();
}

export async function loadEntry(db: Database, roundId: string, playerId: string): Promise<Guess> {
  const row = await db
    .selectFrom("entries")
    .select(["helped", "move"])
    .where("round_id", "=", roundId)
    .where("player_id", "=", playerId)
    .executeTakeFirst();
  return { helped: row?.helped === 1, move: row?.move ?? undefined };
}

export interface GuessRow {
  readonly name: string | null;
  readonly move: Move;
  readonly isVoid: boolean;
}

/** The earliest first. */
export async function loadGuesses(db: Database, quiz: Quiz): Promise<GuessRow[]> {
  const rows = await db
    .selectFrom("entries")
    .select(["move", "helped", entrantName(quiz, "entries")])
    .where("round_id", "=", quiz.id)
    .where("move", "is not", null)
    .orderBy("joined_at")
    .orderBy("player_id")
    .$narrowType<{ move: Move }>()
    .execute();
  return rows.map(({ name, move, helped }) => ({ name, move, isVoid: helped === 1 }));
}

/** The name, where the round is, of the player in the query's `table`. */
export function entrantName(round: Round, table: "entries" | "finishes"): AliasedRawBuilder<string | null, "name"> {
  return sql<string | null>`(
    select name from member_names
    where player_id = ${sql.ref(`${table}.player_id`)} and guild_id = ${round.serverId ?? NO_SERVER}
  )`.as("name");
}

/** Removes what no foreign key does when a player is deleted. It gives the rounds whose cards may name them. */
export async function leaveRounds(db: Writer, playerId: string): Promise<string[]> {
  const rounds = db.updateTable("rounds").returning("id");
  const rows = [
    ...(await rounds.set({ choices: "{}" }).where("opener_id", "=", playerId).execute()),
    ...(await rounds.set({ opponent_id: null }).where("opponent_id", "=", playerId).execute()),
    ...(await db.selectFrom("entries").select("round_id as id").where("player_id", "=", playerId).execute()),
  ];
  await db.updateTable("finishes").set({ game_id: null }).where("player_id", "=", playerId).execute();
  return [...new Set(rows.map(({ id }) => id))];
}

function rowOf(round: Race | Quiz): Insertable<RoundRow> {
  const { id, serverId, channelId, openerId, board, openedAt, closesAt, choices, unseen } = round;
  const shared = {
    id,
    guild_id: serverId,
    channel_id: channelId,
    opener_id: openerId,
    board: formatBoard(board),
    puzzle_key: puzzleKey(roundPuzzle(round)),
    opened_at: openedAt,
    choices: JSON.stringify(choices),
    accepted: 0 as const,
    closes_at: closesAt,
    joined: 0,
  };
  if ("options" in round) {
    return { ...shared, kind: "quiz", counts: 0, details: JSON.stringify({ unseen, options: round.options }) };
  }
  const { rules, opponentId, difficulty, shortest, isDuel } = round;
  const details = JSON.stringify({ unseen, difficulty, shortest, isDuel });
  return { ...shared, kind: "race", rules, opponent_id: opponentId, counts: flag(countsForWins(round)), details };
}

function readRound<Kind extends RoundKind>(row: RoundRow): Rounds[Kind] {
  const round: Omit<Round, "unseen"> = {
    id: row.id,
    serverId: row.guild_id ?? undefined,
    channelId: row.channel_id,
    openerId: row.opener_id ?? undefined,
    board: restoreBoard(row.board),
    openedAt: row.opened_at,
    closesAt: row.closes_at,
    choices: JSON.parse(row.choices),
    ending: row.ending ?? undefined,
  };
  const ofRace = row.kind === "race" && {
    rules: row.rules,
    opponentId: row.opponent_id ?? undefined,
    isAccepted: row.accepted === 1,
    joined: row.joined,
  };
  return { ...round, ...ofRace, ...JSON.parse(row.details) };
}
