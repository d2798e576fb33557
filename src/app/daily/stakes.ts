import { contestAtStake, type DailyBoard, type DailyContest, dailyPuzzle } from "../../modes/daily.js";
import { spoils } from "../../modes/index.js";
import type { Puzzle, Size } from "../../puzzle/board.js";
import { daysOnEarth } from "../../puzzle/zones.js";
import { loadDailies, loadRun, notePeek } from "../../store/dailies.js";
import type { GameSummary } from "../../store/games.js";
import type { LiveBoard, Stake } from "../games/effects.js";
import { claimPlayer, type Transaction } from "../request.js";
import { closeForPlayer, sealOf } from "./calendar.js";

/**
 * The boards that the answer is about, or that the player's spoiled games are of. A date counts while it is running
 * anywhere on Earth, since any server may move to that zone.
 */
export async function dailyStakes(tx: Transaction, asked: Puzzle, spoiled: readonly GameSummary[]): Promise<Stake[]> {
  const { db, request } = tx;
  const isAtStake = ({ day, board }: DailyBoard): boolean =>
    spoiled.some((game) => game.day === day) || spoils(asked, dailyPuzzle(board), "rank");
  const days = daysOnEarth(request.at);
  const stakes: Stake[] = [];
  for (const daily of (await loadDailies(db, days, asked.board)).filter(isAtStake))
    stakes.push(await stakeIn(tx, daily));
  return stakes;
}

/** Those of every date that is still open in a zone in use. */
export async function liveBoards(tx: Transaction, size: Size, own: readonly GameSummary[]): Promise<LiveBoard[]> {
  const live: LiveBoard[] = [];
  for (const daily of await loadDailies(tx.db, daysOnEarth(tx.request.at), size)) {
    const { sealedUntil, losesRank } = await stakeIn(tx, daily);
    if (sealedUntil <= tx.request.at) continue;
    const position = own.find(({ day }) => day === daily.day)?.position;
    const terms = { shortest: daily.optimal, sealedUntil, position, hasRankToLose: losesRank !== undefined };
    live.push({ contest: losesRank ?? "daily", ...dailyPuzzle(daily.board), ...terms });
  }
  return live;
}

/** Help is held against the player's game of the board, begun or not, and against every later try. */
async function stakeIn(tx: Transaction, daily: DailyBoard): Promise<Stake & { losesRank?: DailyContest }> {
  const { day, board, optimal } = daily;
  const sealedUntil = await sealOf(tx, day);
  const run = await loadRun(tx.db, tx.player.id, day, board);
  // Once they have finished, only their own servers' tables are left. Until then they may enter any.
  const openUntil = run.first === "solved" ? await closeForPlayer(tx, day) : sealedUntil;
  const mark: Stake["mark"] = async (late) => {
    await claimPlayer(late);
    await notePeek(late.db, late.player.id, daily);
    const { inHandId } = await loadRun(late.db, late.player.id, day, board);
    return inHandId ? [inHandId] : [];
  };
  return { sealedUntil, losesRank: tx.request.at < openUntil ? contestAtStake(run, optimal) : undefined, mark };
}
