import { modeOf, spoilsGame } from "../../modes/index.js";
import type { Contest, Game } from "../../modes/mode.js";
import { type Puzzle, sameBoard } from "../../puzzle/board.js";
import { isBeside, isWithinReach, type Nearness } from "../../puzzle/following.js";
import type { Help } from "../../puzzle/game.js";
import type { Move } from "../../puzzle/moves.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { summariseUnfinished } from "../../store/games.js";
import type { LiveBoard, Stake } from "../games/effects.js";
import { EFFECTS } from "../games/modes.js";
import { findUnfinishedGame, logHelp } from "../games/perform.js";
import type { AppProblem, Done } from "../problems.js";
import { type Resume, type Session, suspend, type Transaction } from "../request.js";
import type { About } from "./answers.js";
import { noteTold } from "./told.js";

/** A puzzle that a player has asked about, and that has yet to be answered. */
export interface Question extends Puzzle {
  readonly session: Session;
  /** The player's current game, if it starts or stands at this board. */
  readonly game?: Game;
  readonly stakes: readonly Stake[];
  readonly resume: Resume;
}

/**
 * Marks nothing yet: a solver that is too busy to answer costs the player nothing. `warnsOfNear` is false for an
 * answer that gives no moves, or none that the player has not been warned of.
 */
export async function ask(tx: Transaction, { board, goal }: Puzzle, warnsOfNear = true): Promise<Done<Question>> {
  const risked = await riskStakes(tx, { board, goal });
  if (!risked.ok) return risked;
  const near = risked.value.find((stake) => stake.near?.hasRankToLose)?.near;
  if (near && warnsOfNear && tx.request.consent !== "warned" && !rankAtStake(risked.value)) {
    return fail({ code: "near-ranked-board", contest: near.contest });
  }
  const current = await findUnfinishedGame(tx);
  const isOwn = current.ok && [current.value.start, current.value.state.board].some((own) => sameBoard(own, board));
  const game = isOwn ? current.value : undefined;
  return ok({ board, goal, session: tx.session, game, stakes: risked.value, resume: await suspend(tx) });
}

/** Once the answer is at hand: marks the help, and lets `keep` save the rest. Only then may it be shown. */
export function reveal<Kept, Problem = never>(
  question: Question,
  keep: (tx: Transaction, about: About) => Promise<Result<Kept, Problem>>,
  help: Help = "solution",
): Promise<Result<Kept, Problem | AppProblem>> {
  const { board, goal, game } = question;
  return question.resume(async (tx) => {
    // A game may have moved away from the board during the search, and another may have come to it.
    const marked = await markHelp(tx, [...question.stakes, ...(await stakesIn(tx, question))], help);
    const photoId = game && sameBoard(game.goal, goal) ? game.photoId : undefined;
    return keep(tx, { board, goal, photoId, ...marked, playable: !game && !sameBoard(board, goal) });
  });
}

/** What is at stake, unless that is a rank and the player has yet to be warned. */
export async function riskStakes(tx: Transaction, asked: Puzzle): Promise<Done<Stake[]>> {
  const stakes = await stakesIn(tx, asked);
  const { consent } = tx.request;
  const contest = rankAtStake(stakes.filter(({ insists }) => consent !== "warned" && (insists || !consent)));
  return contest ? fail({ code: "costs-rank", contest }) : ok(stakes);
}

/** A race or a quiz may have opened on its board since the answer was given. */
export async function isSealed(tx: Transaction, answer: About): Promise<boolean> {
  return [answer, ...(await stakesIn(tx, answer))].some(({ sealedUntil }) => sealedUntil > tx.request.at);
}

function rankAtStake(stakes: readonly Stake[]): Contest | undefined {
  return stakes.find(({ losesRank }) => losesRank)?.losesRank;
}

async function stakesIn(tx: Transaction, asked: Puzzle): Promise<Stake[]> {
  const unfinished = await summariseUnfinished(tx.db, tx.player.id, asked.board);
  const spoiled = unfinished.filter((game) => spoilsGame(asked, game, game.position));
  const stakes = spoiled.map(({ id, sealedUntil }): Stake => ({ sealedUntil, isLive: true, mark: async () => [id] }));
  for (const [name, effects] of Object.entries(EFFECTS)) {
    const own = unfinished.filter((game) => modeOf(game).name === name);
    stakes.push(
      ...((await effects.stakes?.(
        tx,
        asked,
        own.filter((game) => spoiled.includes(game)),
      )) ?? []),
    );
    const live = (await effects.liveBoards?.(tx, asked.board, own)) ?? [];
    stakes.push(...live.filter((each) => isNear(asked, each)).map((near) => ({ sealedUntil: near.sealedUntil, near })));
  }
  return stakes;
}

/** By its start, or by a few moves from where the player's game of it stands. */
function isNear(asked: Puzzle, live: LiveBoard): boolean {
  const { position: board, goal } = live;
  return isWithinReach(asked, live) || (board !== undefined && isWithinReach(asked, { board, goal, shortest: 0 }));
}

/** Keeps the moves that an answer gives, in case a ranked game follows them. */
export function tell(tx: Transaction, question: Question, moves: readonly Move[]): Promise<void> {
  return noteTold(tx, { board: question.board, goal: question.goal, moves }, nearnessOf(question));
}

export function nearnessOf(question: Question): Nearness {
  const near = question.stakes.flatMap((stake) => stake.near ?? []);
  if (near.some(({ position: board, goal }) => board && isBeside(question, { board, goal }))) return "beside";
  return near.length > 0 ? "near" : "far";
}

export async function markHelp(
  tx: Transaction,
  stakes: readonly Stake[],
  help: Help,
): Promise<Pick<About, "sealedUntil" | "live" | "tookRank">> {
  const gameIds = new Set<string>();
  for (const stake of stakes) for (const id of (await stake.mark?.(tx)) ?? []) gameIds.add(id);
  await logHelp(tx, [...gameIds], help);
  return {
    sealedUntil: Math.max(0, ...stakes.map(({ sealedUntil }) => sealedUntil)),
    live: stakes.some(({ isLive }) => isLive),
    tookRank: rankAtStake(stakes),
  };
}
