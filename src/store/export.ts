import type { Game } from "../modes/mode.js";
import { formatBoard, formatMoves, formatSize } from "../notation/write.js";
import { formatDay } from "../puzzle/days.js";
import { NEARNESS } from "../puzzle/following.js";
import type { LoggedAction } from "../puzzle/game.js";
import { loadGame, loadLog } from "./games.js";
import { type Bookmark, eachGame } from "./history.js";
import { loadProgress } from "./lessons.js";
import type { Database, RoundRow } from "./schema.js";

function time(ms: number | undefined): string | null {
  return ms ? new Date(ms).toISOString() : null;
}

/** Every row that we hold on the player but their games, with readable times. */
export async function exportPlayer(db: Database, id: string): Promise<object> {
  const player = await db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
  const photos = await db.selectFrom("photos").selectAll().where("player_id", "=", id).execute();
  const answers = await db.selectFrom("answers").selectAll().where("player_id", "=", id).execute();
  const told = await db.selectFrom("told").selectAll().where("player_id", "=", id).execute();
  const entries = await db.selectFrom("daily_entries").selectAll().where("player_id", "=", id).execute();
  const names = await db.selectFrom("member_names").selectAll().where("player_id", "=", id).execute();
  const peeks = await db.selectFrom("daily_peeks").selectAll().where("player_id", "=", id).execute();
  const sessions = await db.selectFrom("web_sessions").selectAll().where("player_id", "=", id).execute();

  return {
    playerId: id,
    settings: JSON.parse(player?.preferences ?? "{}"),
    firstRequestId: player?.first_request ?? null,
    currentGameRequestId: player?.current_request ?? null,
    currentGameId: player?.current_game_id ?? null,
    interruptedGameId: player?.interrupted_game_id ?? null,
    endedDrillId: player?.ended_drill_id ?? null,
    streak: player?.streak
      ? { length: player.streak, lastDay: formatDay(player.streak_day), best: player.best_streak }
      : null,
    lessons: await loadProgress(db, id),
    metCoach: player?.met_coach === 1,
    photos: photos.map((row) => ({ id: row.id, savedAt: time(row.created_at), base64: row.bytes.toString("base64") })),
    answers: answers.map((row) => ({ id: row.id, at: time(row.created_at), ...JSON.parse(row.content) })),
    movesGiven: told.map(({ id, at, board, goal, moves, near }) => ({
      id,
      at: time(at),
      board,
      goal,
      moves,
      toRankedGame: NEARNESS[near],
    })),
    dailyServers: entries.map((row) => ({
      day: formatDay(row.day),
      serverId: row.guild_id,
      closesAt: time(row.closes_at),
    })),
    names: names.map((row) => ({ serverId: row.guild_id || null, name: row.name, seenOn: formatDay(row.day) })),
    ...(await exportRounds(db, id)),
    webSessions: sessions.map((row) => ({
      serverId: row.guild_id,
      name: row.name,
      opens: row.opens,
      used: row.secret_hash !== null,
      createdAt: time(row.created_at),
      expiresAt: time(row.expires_at),
    })),
    dailyHelp: peeks.map((row) => ({ day: formatDay(row.day), size: row.size })),
  };
}

/** Without their boards, or an export would show a race's board to one whose clock has not started. */
async function exportRounds(db: Database, id: string): Promise<object> {
  const entries = await db.selectFrom("entries").selectAll().where("player_id", "=", id).execute();
  const entered = db.selectFrom("entries").select("round_id").where("player_id", "=", id);
  const rounds = await db
    .selectFrom("rounds")
    .selectAll()
    .where((is) => is.or([is("opener_id", "=", id), is("opponent_id", "=", id), is("id", "in", entered)]))
    .orderBy("id")
    .execute();
  const finishes = await db.selectFrom("finishes").selectAll().where("player_id", "=", id).execute();
  const bestIn = new Map(finishes.map((row) => [row.round_id, { gameId: row.game_id, moves: row.moves, ms: row.ms }]));
  const entryIn = new Map(entries.map((entry) => [entry.round_id, entry]));
  // Help alone makes an entry, even in a server that the player has never seen, and that is not theirs to learn of.
  const wasThere = (round: RoundRow): boolean =>
    round.opener_id === id || round.opponent_id === id || Boolean(entryIn.get(round.id)?.joined_at);
  const written = (round: RoundRow, entry = entryIn.get(round.id)): object => ({
    id: round.id,
    ...(wasThere(round) && { serverId: round.guild_id, channelId: round.channel_id }),
    openedAt: time(round.opened_at),
    closesAt: time(round.closes_at),
    rules: round.rules ?? undefined,
    openedByYou: round.opener_id === id,
    cardSettings: round.opener_id === id ? JSON.parse(round.choices) : undefined,
    challenged: round.opponent_id === id,
    joinedAt: time(entry?.joined_at ?? undefined),
    firstSeenAt: time(entry?.seen_at ?? undefined),
    best: bestIn.get(round.id),
    answer: entry?.move ?? undefined,
    helped: entry?.helped === 1,
  });
  const ofKind = (kind: RoundRow["kind"]): object[] =>
    rounds.filter((round) => round.kind === kind).map((round) => written(round));
  return { races: ofKind("race"), quizzes: ofKind("quiz") };
}

/** The oldest first. Moves name where the blank goes. */
export async function* exportGames(
  db: Database,
  playerId: string,
  after?: Bookmark,
): AsyncGenerator<{ bookmark: Bookmark; game: object }> {
  for await (const { touchedAt, ...bookmark } of eachGame(db, playerId, after)) {
    const game = await loadGame(db, bookmark.id);
    if (game) yield { bookmark, game: exportGame(game, await loadLog(db, game.id), touchedAt) };
  }
}

function exportGame(game: Game, log: readonly LoggedAction[], touchedAt: number): object {
  const { state, plan, givenStep, followed } = game;
  return {
    id: game.id,
    origin: game.origin,
    lesson: game.lesson ?? null,
    size: formatSize(game.start),
    start: formatBoard(game.start),
    goal: formatBoard(game.goal),
    position: formatBoard(state.board),
    difficulty: game.difficulty ?? null,
    private: game.private,
    day: game.day === undefined ? null : formatDay(game.day),
    raceId: game.raceId ?? null,
    sealedUntil: time(game.sealedUntil),
    photoId: game.photoId ?? null,
    lostPhoto: game.lostPhoto,
    status: state.status,
    moveCount: game.moveCount,
    helped: state.helped,
    followed: followed ? { board: formatBoard(followed.board), moves: followed.moves } : null,
    foreknown: game.isForeknown,
    startedAt: time(game.startedAt),
    lastPlayedAt: time(Math.max(touchedAt, log.at(-1)?.at ?? 0)),
    finishedAt: time(state.finishedAt),
    shortest: { atLeast: game.shortest.lower, atMost: game.shortest.upper ?? null },
    plan: plan ? { board: formatBoard(plan.board), moves: formatMoves(plan.moves), lowerBound: plan.lowerBound } : null,
    methodStep: givenStep ? { board: formatBoard(givenStep.board), moves: formatMoves(givenStep.step.moves) } : null,
    log: log.map(({ kind, moves, at, key, times }) => ({
      kind,
      moves: formatMoves(moves),
      at: time(at),
      requestId: key,
      times,
    })),
  };
}
