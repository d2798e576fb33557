import { dailyPuzzle } from "../../modes/daily.js";
import { spoils } from "../../modes/index.js";
import type { Puzzle, Size } from "../../puzzle/board.js";
import { DAY_MS, dayOf, endOfDay, liveStreak, streakOf, streakWith } from "../../puzzle/days.js";
import { dailyGameId, hasPeeked, loadDaily, notePeek, solvedDays } from "../../store/dailies.js";
import type { GameSummary } from "../../store/games.js";
import type { Effects, LiveBoard, Stake } from "../games/effects.js";
import { withFollowingMarked } from "../help/told.js";
import { changePlayer, claimPlayer, type Transaction } from "../request.js";

export interface DailyPart {
  /** Of a solved daily. */
  readonly streak?: number;
  /** An earlier day's daily that is still unfinished. */
  readonly earlierId?: string;
}

export const dailyEffects: Effects<DailyPart> = {
  async onEnd(tx, game) {
    const { day = 0 } = game;
    const streak = streakWith(tx.player.streak, day) ?? streakOf([day, ...(await solvedDays(tx.db, game.playerId))]);
    await changePlayer(tx, { streak });
    return withFollowingMarked(tx, game, day * DAY_MS);
  },
  async stakes(tx, asked, spoiled) {
    const begun = spoiled.filter(({ helped }) => !helped).map((): Stake => ({ sealedUntil: 0, losesRank: "daily" }));
    return [...begun, ...(await todaysBoard(tx, asked))];
  },
  liveBoards,
  part: async ({ player, request }, { state }) =>
    state.status === "solved" ? { streak: liveStreak(player.streak, dayOf(request.at)) } : {},
};

/** Today's board, and an earlier day's that the player has yet to finish. */
async function liveBoards(
  { db, player, request }: Transaction,
  size: Size,
  own: readonly GameSummary[],
): Promise<LiveBoard[]> {
  const today = await loadDaily(db, dayOf(request.at), size);
  const begun = own.map(({ start, goal, shortest, position, sealedUntil, helped }): LiveBoard => {
    return { contest: "daily", board: start, goal, shortest, position, sealedUntil, hasRankToLose: !helped };
  });
  if (!today) return begun;
  const isUntouched = !(await dailyGameId(db, player.id, today.day, size)) && !(await hasPeeked(db, player.id, today));
  const terms = { shortest: today.optimal, sealedUntil: endOfDay(today.day), hasRankToLose: isUntouched };
  return [...begun, { contest: "daily", ...dailyPuzzle(today.board), ...terms }];
}

/** It is sealed for everyone, and help before the player begins it is held against their game when they do. */
async function todaysBoard({ db, player, request }: Transaction, asked: Puzzle): Promise<Stake[]> {
  const daily = await loadDaily(db, dayOf(request.at), asked.board);
  if (!daily || !spoils(asked, dailyPuzzle(daily.board), "rank")) return [];
  const sealedUntil = endOfDay(daily.day);
  if ((await dailyGameId(db, player.id, daily.day, daily.board)) || (await hasPeeked(db, player.id, daily))) {
    return [{ sealedUntil }];
  }
  const mark: Stake["mark"] = async (tx) => {
    await claimPlayer(tx);
    await notePeek(tx.db, player.id, daily);
    return [];
  };
  return [{ sealedUntil, losesRank: "daily", mark }];
}
