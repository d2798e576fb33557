import { LRUCache } from "lru-cache";
import { canImprove, parOf, tryOpening } from "../../modes/daily.js";
import type { Game } from "../../modes/mode.js";
import { finished, showsResultsOf } from "../../modes/schedule.js";
import { formatBoard } from "../../notation/write.js";
import { type Day, liveStreak, streakOf, streakWith } from "../../puzzle/days.js";
import { ok } from "../../puzzle/result.js";
import { endOfDayIn, firstDawn, UTC } from "../../puzzle/zones.js";
import { loadRun, solvedDays } from "../../store/dailies.js";
import { entriesOf } from "../../store/daily-entries.js";
import { loadSchedule } from "../../store/schedules.js";
import type { Effects } from "../games/effects.js";
import { withFollowingMarked } from "../help/told.js";
import { changePlayer, type Transaction } from "../request.js";
import { closeForPlayer, sealOf, todayOfPlayer } from "./calendar.js";
import { changeSchedules } from "./news.js";
import { dailyStakes, liveBoards } from "./stakes.js";

/** What a daily's board says of its day. */
export interface DayPart {
  readonly par: number;
  /** When the next board comes, where the player is. */
  readonly nextAt: number;
  /** True if it was not finished, or can no longer be, before the player's rankings were final. */
  readonly isLate: boolean;
  /** True if this server's card names the day's finishers. */
  readonly isOnCard: boolean;
  // The rest are for a game that is over.
  readonly streak?: number;
  /** The fewest moves of the player's unhelped finishes in time. */
  readonly best?: number;
  /** Set while another try could better that. */
  readonly triesUntil?: number;
}

export interface DailyPart {
  readonly daily?: DayPart;
  /** An earlier day's daily that is still unfinished. */
  readonly earlierId?: string;
}

/** Every move's reply gives par, and the method takes milliseconds. */
const pars = new LRUCache<string, number>({ max: 64 });

export function parFor({ start }: Game): number {
  const par = pars.get(formatBoard(start)) ?? parOf(start);
  pars.set(formatBoard(start), par);
  return par;
}

export const dailyEffects: Effects<DailyPart> = {
  onEnd,
  stakes: dailyStakes,
  liveBoards,
  part,
  // While anyone may be ranked on the board, a copy of it would be a way to practise unseen.
  async again(tx, game) {
    const day = dayOfGame(game);
    const sealedUntil = await sealOf(tx, day);
    if (sealedUntil <= tx.request.at) return undefined;
    const run = await loadRun(tx.db, game.playerId, day, game.start);
    const daily = { day, board: game.start, optimal: game.shortest.lower };
    return ok(run.inHandId ? { reopens: run.inHandId } : { ...tryOpening(daily, sealedUntil), helped: run.helped });
  },
};

function dayOfGame({ day = 0 }: Game): Day {
  return day;
}

async function onEnd(tx: Transaction, game: Game): Promise<Game> {
  const { finishedAt } = game.state;
  if (finishedAt === undefined) return game;
  const day = dayOfGame(game);
  if (game.origin === "daily") {
    const streak = streakWith(tx.player.streak, day) ?? streakOf([day, ...(await solvedDays(tx.db, game.playerId))]);
    await changePlayer(tx, { streak });
  }
  const open = (await entriesOf(tx.db, game.playerId, day)).filter(({ closesAt }) => finishedAt < closesAt);
  const serverIds = open.map(({ serverId }) => serverId);
  await changeSchedules(tx, serverIds, (schedule) => finished(schedule, day));
  return withFollowingMarked(tx, game, firstDawn(day));
}

async function part(tx: Transaction, game: Game): Promise<DailyPart> {
  const { db, request, player } = tx;
  const day = dayOfGame(game);
  const schedule = await loadSchedule(db, request.serverId);
  const closesAt = await closeForPlayer(tx, day);
  const daily = {
    par: parFor(game),
    nextAt: endOfDayIn(schedule?.zone ?? UTC, day),
    isLate: (game.state.finishedAt ?? request.at) >= closesAt,
    isOnCard: schedule !== undefined && showsResultsOf(schedule, day),
  };
  if (game.state.status === "playing") return { daily };
  const run = await loadRun(db, player.id, day, game.start, closesAt);
  const triesUntil = request.at < closesAt && canImprove(run, game.shortest.lower) ? closesAt : undefined;
  return {
    daily: { ...daily, streak: liveStreak(player.streak, await todayOfPlayer(tx)), best: run.best, triesUntil },
  };
}
