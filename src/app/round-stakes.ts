import { fitsQuiz, withNeighbours } from "../modes/quiz.js";
import { hasRankToLose, type Race } from "../modes/race.js";
import { askedAt, type Round } from "../modes/round.js";
import { spoils } from "../modes/spoilers.js";
import type { Puzzle } from "../puzzle/board.js";
import { loadGame } from "../store/games.js";
import { claimPlayer } from "../store/players.js";
import { attemptsInHand, loadRacer } from "../store/races.js";
import { loadEntry, loadRound, noteHelp, openOnBoards } from "../store/rounds.js";
import { perform } from "./perform.js";
import type { Stake } from "./reveal.js";
import type { Turn } from "./turn.js";

/**
 * Any open race on this board, wherever it is, and any in which the player's attempt stands at it. Help unranks the
 * attempt in hand, and the entry remembers it for every later one.
 */
export async function openRaces(turn: Turn, asked: Puzzle): Promise<Stake[]> {
  const { db, actor } = turn;
  const where = { boards: [asked.board, asked.goal], puzzles: [asked] };
  const races = [...(await openOnBoards(db, "race", where, askedAt(actor))), ...(await racesStandingAt(turn, asked))];
  const stakes: Stake[] = [];
  for (const race of races) {
    const racer = await loadRacer(db, race.id, actor.playerId);
    const mark: Stake["mark"] = async (late, help) => {
      await markEntry(late, race);
      const inHand = (await loadRacer(late.db, race.id, actor.playerId)).attempts.at(-1);
      if (inHand) await perform(late, inHand.gameId, { kind: "help", help });
    };
    const isAtRisk = hasRankToLose(race, racer, actor.playerId) && (racer.attempts.length > 0 || isHere(turn, race));
    stakes.push({ sealedUntil: sealOf(turn, race), losesRank: isAtRisk ? "race" : undefined, mark });
  }
  return stakes;
}

async function racesStandingAt({ db, actor }: Turn, asked: Puzzle): Promise<Race[]> {
  const races: Race[] = [];
  for (const { gameId, raceId } of await attemptsInHand(db, actor.playerId, askedAt(actor))) {
    const game = await loadGame(db, gameId);
    const isSpoiled = game && spoils(asked, { board: game.state.board, goal: game.goal }, "rank");
    const race = isSpoiled ? await loadRound(db, "race", raceId) : undefined;
    if (race) races.push(race);
  }
  return races;
}

/** Any open quiz on this board, or on one a move away. Help voids the player's answer, given or yet to come. */
export async function openQuizzes(turn: Turn, asked: Puzzle): Promise<Stake[]> {
  if (!fitsQuiz(asked.board)) return [];
  const { db, actor } = turn;
  const near = withNeighbours(asked.board);
  const puzzles = [
    ...near.map((board) => ({ board, goal: asked.goal })),
    ...withNeighbours(asked.goal).map((goal) => ({ board: asked.board, goal })),
  ];
  const where = { boards: [...near, asked.goal], puzzles };
  const stakes: Stake[] = [];
  for (const quiz of await openOnBoards(db, "quiz", where, askedAt(actor))) {
    const { helped, move } = await loadEntry(db, quiz.id, actor.playerId);
    const isAtRisk = !helped && (move !== undefined || isHere(turn, quiz));
    stakes.push({
      sealedUntil: sealOf(turn, quiz),
      losesRank: isAtRisk ? "quiz" : undefined,
      mark: (late) => markEntry(late, quiz),
    });
  }
  return stakes;
}

async function markEntry({ db, actor }: Turn, { id }: Round): Promise<void> {
  await claimPlayer(db, actor.playerId, actor.requestId);
  await noteHelp(db, id, actor.playerId);
}

/** Small boards recur by chance, and nobody wants a warning about a round in a server that they have never seen. */
function isHere({ actor }: Turn, { guildId }: Round): boolean {
  return guildId === actor.guildId;
}

/** Answers are sealed by our own clock, which may differ from Discord's. */
function sealOf({ actor, now }: Turn, { closesAt }: Round): number {
  return now() + closesAt - askedAt(actor);
}
