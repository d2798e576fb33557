import { dailyPuzzle } from "../modes/daily.js";
import { modeOf } from "../modes/index.js";
import type { Contest, Game, Help } from "../modes/mode.js";
import { spoils, spoilsGame } from "../modes/spoilers.js";
import { type Puzzle, sameBoard } from "../puzzle/board.js";
import { dayOf, endOfDay } from "../puzzle/days.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import { dailyGameId, hasPeeked, loadDaily, notePeek } from "../store/dailies.js";
import { loadGame, unfinishedGameIds } from "../store/games.js";
import { claimPlayer } from "../store/players.js";
import type { About } from "./answers.js";
import { perform } from "./perform.js";
import type { AppProblem, Done } from "./problems.js";
import { openQuizzes, openRaces } from "./round-stakes.js";
import { type Session, type StepBack, stepOut, type Turn } from "./turn.js";

/** Something that an answer would give away. */
export interface Stake {
  /** Not the game itself: a player may have hundreds, and a log may weigh megabytes. */
  readonly gameId?: string;
  /** Until then the answer may not be shared. */
  readonly sealedUntil: number;
  /** Where the player can still be ranked for it, which the answer would end. */
  readonly losesRank?: Contest;
  mark(turn: Turn, help: Help): Promise<unknown>;
}

/** A puzzle that a player has asked about, and that has yet to be answered. */
export interface Question extends Puzzle {
  readonly session: Session;
  /** The player's current game, if it starts or stands at this board. */
  readonly game?: Game;
  readonly stakes: readonly Stake[];
  readonly stepBack: StepBack;
}

/** Everywhere that a board can be at stake. */
const STAKES = [unfinishedGames, todaysBoard, openRaces, openQuizzes];

/** Marks nothing yet: a solver that is too busy to answer costs the player nothing. */
export async function ask(turn: Turn, { board, goal }: Puzzle): Promise<Done<Question>> {
  const risked = await riskStakes(turn, { board, goal });
  if (!risked.ok) return risked;
  const stakes = risked.value;
  const currentId = stakes.find(({ gameId }) => gameId && gameId === turn.player.currentGameId)?.gameId;
  const current = currentId ? await loadGame(turn.db, currentId) : undefined;
  const isOwn = current && (sameBoard(current.start, board) || sameBoard(current.state.board, board));
  const game = isOwn ? current : undefined;
  return ok({ board, goal, session: turn.session, game, stakes, stepBack: await stepOut(turn) });
}

/** Once the answer is at hand: marks the help, and lets `keep` save the rest. Only then may it be shown. */
export function reveal<Kept, Problem = never>(
  question: Question,
  keep: (turn: Turn, about: About) => Promise<Result<Kept, Problem>>,
  help: Help = "solution",
): Promise<Result<Kept, Problem | AppProblem>> {
  const { board, goal, game } = question;
  return question.stepBack(async (turn) => {
    // A game may have moved away from the board during the search, and another may have come to it.
    const marked = await markHelp(turn, [...question.stakes, ...(await stakesIn(turn, question))], help);
    const photoId = game && sameBoard(game.goal, goal) ? game.photoId : undefined;
    return keep(turn, { board, goal, photoId, ...marked, playable: !game && !sameBoard(board, goal) });
  });
}

/** What is at stake, unless that is a rank and the player has yet to be warned. */
export async function riskStakes(turn: Turn, asked: Puzzle): Promise<Done<Stake[]>> {
  const stakes = await stakesIn(turn, asked);
  const contest = rankAtStake(stakes);
  return contest && !turn.mayTakeRank ? fail({ code: "costs-rank", contest }) : ok(stakes);
}

/** A race or a quiz may have opened on its board since the answer was given. */
export async function isSealed(turn: Turn, answer: About): Promise<boolean> {
  return [answer, ...(await stakesIn(turn, answer))].some(({ sealedUntil }) => sealedUntil > turn.now());
}

function rankAtStake(stakes: readonly Stake[]): Contest | undefined {
  return stakes.find(({ losesRank }) => losesRank)?.losesRank;
}

async function stakesIn(turn: Turn, asked: Puzzle): Promise<Stake[]> {
  const stakes: Stake[] = [];
  for (const find of STAKES) stakes.push(...(await find(turn, asked)));
  return stakes;
}

export async function markHelp(
  turn: Turn,
  stakes: readonly Stake[],
  help: Help,
): Promise<Pick<About, "sealedUntil" | "live" | "tookRank">> {
  for (const stake of stakes) await stake.mark(turn, help);
  return {
    sealedUntil: Math.max(0, ...stakes.map(({ sealedUntil }) => sealedUntil)),
    live: stakes.some(({ gameId }) => gameId !== undefined),
    tookRank: rankAtStake(stakes),
  };
}

async function unfinishedGames({ db, player }: Turn, asked: Puzzle): Promise<Stake[]> {
  const stakes: Stake[] = [];
  for (const id of await unfinishedGameIds(db, player.id, asked.board)) {
    const game = await loadGame(db, id);
    if (!game || !spoilsGame(asked, game)) continue;
    const losesRank = game.state.helped ? undefined : modeOf(game).contest;
    const mark: Stake["mark"] = (turn, help) => perform(turn, id, { kind: "help", help });
    stakes.push({ gameId: id, sealedUntil: game.sealedUntil, losesRank, mark });
  }
  return stakes;
}

/** It is sealed for everyone, and help before the player begins it is held against their game when they do. */
async function todaysBoard({ db, player, now }: Turn, asked: Puzzle): Promise<Stake[]> {
  const daily = await loadDaily(db, dayOf(now()), asked.board);
  if (!daily || !spoils(asked, dailyPuzzle(daily.board), "rank")) return [];
  const isNews =
    !(await dailyGameId(db, player.id, daily.day, daily.board)) && !(await hasPeeked(db, player.id, daily));
  const mark: Stake["mark"] = async (turn) => {
    if (!isNews) return;
    await claimPlayer(turn.db, player.id, turn.actor.requestId);
    await notePeek(turn.db, player.id, daily);
  };
  return [{ sealedUntil: endOfDay(daily.day), losesRank: isNews ? "daily" : undefined, mark }];
}
