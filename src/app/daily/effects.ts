import { dailyPuzzle } from "../../modes/daily.js";
import { spoils } from "../../modes/index.js";
import type { Puzzle } from "../../puzzle/board.js";
import { dayOf, endOfDay, liveStreak, streakOf, streakWith } from "../../puzzle/days.js";
import { dailyGameId, hasPeeked, loadDaily, notePeek, solvedDays } from "../../store/dailies.js";
import type { Effects, Stake } from "../games/effects.js";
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
    return game;
  },
  async stakes(tx, asked, spoiled) {
    const begun = spoiled.filter(({ helped }) => !helped).map((): Stake => ({ sealedUntil: 0, losesRank: "daily" }));
    return [...begun, ...(await todaysBoard(tx, asked))];
  },
  part: async ({ player, request }, { state }) =>
    state.status === "solved" ? { streak: liveStreak(player.streak, dayOf(request.at)) } : {},
};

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
