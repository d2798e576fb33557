import { modeOf } from "../modes/index.js";
import type { Contest, Game, Intent, Mode } from "../modes/mode.js";
import { knownShortest } from "../modes/rules.js";
import { dayOf, liveStreak } from "../puzzle/days.js";
import type { Progress } from "../puzzle/method/course.js";
import { ok } from "../puzzle/result.js";
import type { Bounds } from "../puzzle/review.js";
import { loadPlayer } from "../store/players.js";
import { afterDrill, offersCoach } from "./coach.js";
import { perform } from "./perform.js";
import { searchUnasked, wasOptimal } from "./plans.js";
import type { Done } from "./problems.js";
import { type Racing, racingOf } from "./standings.js";
import { stepOut, type Turn } from "./turn.js";

export type Notice = "firstIsEasy" | "photoGone" | "olderPhotoDropped" | "photoRemoved";

/** All that a board's message shows. */
export interface GameModel {
  readonly game: Game;
  readonly audience: ReturnType<Mode["audience"]>;
  /** The game in progress that this one has just taken the place of. */
  readonly replacedId?: string;
  /** An earlier day's daily that is still unfinished. */
  readonly earlierId?: string;
  /** What the player should know of how this board came about. */
  readonly notices?: readonly Notice[];
  /** Where beginning this copy of a board ended the player's rank. */
  readonly tookRank?: Contest;
  /** Of a solved game: what is known of its shortest solution, and the player's streak if it keeps one. */
  readonly shortest?: Bounds;
  readonly streak?: number;
  readonly racing?: Racing;
  /** Of a lesson's drill: the game that comes back after it, and at its end how far the player has got. */
  readonly interruptedId?: string;
  readonly progress?: Progress;
  readonly offersCoach?: boolean;
  /** Whether the last move was optimal, where moves are graded. */
  readonly optimal?: boolean;
  /** The same, once a search that is under way has added to it. Moves never wait for searches. */
  readonly later?: Promise<GameModel>;
}

export async function play(
  turn: Turn,
  id: string | undefined,
  intent: Intent,
  posts = false,
): Promise<Done<GameModel>> {
  const game = await perform(turn, id, intent, posts);
  if (!game.ok) return game;
  const notices = intent.kind === "show" ? photoNotice(game.value) : [];
  return ok(await modelOf(turn, game.value, { notices, offersCoach: await offersCoach(turn, game.value) }));
}

export function photoNotice({ lostPhoto }: Game): Notice[] {
  return lostPhoto ? ["photoGone"] : [];
}

export async function modelOf(turn: Turn, game: Game, extras?: Partial<GameModel>): Promise<GameModel> {
  const mode = modeOf(game);
  const { status, last, path } = game.state;
  const model = { game, audience: mode.audience(game), racing: await racingOf(turn, game), ...extras };
  if (status === "playing" && mode.gradesMoves && last?.kind === "move") {
    return improvedBy(
      model,
      wasOptimal(turn.session, game).then((optimal) => ({ optimal })),
    );
  }
  if (status !== "playing" && game.lesson) return { ...model, ...(await afterDrill(turn)) };
  if (status !== "solved") return model;
  const { streak } = await loadPlayer(turn.db, game.playerId);
  const shortest = { lower: knownShortest(game).lower, upper: knownShortest(game).upper ?? path.length };
  const solved = { ...model, shortest, streak: mode.keepsStreak ? liveStreak(streak, dayOf(turn.now())) : undefined };
  const justFinished = game.log.at(-1)?.requestId === turn.actor.requestId;
  const isUnsearched = justFinished || appraisals.has(game.id);
  return isUnsearched && shortest.lower < shortest.upper ? improvedBy(solved, appraise(turn, game, shortest)) : solved;
}

function improvedBy(model: GameModel, search: Promise<Partial<GameModel>>): GameModel {
  const later = search.then((found) => ({ ...model, ...found }));
  // A failure is reported by whoever awaits this, which may be after it happens.
  later.catch(() => {});
  return { ...model, later };
}

/** The searches under way, by game, so that a press just after the finish shares the finish's. */
const appraisals = new Map<string, Promise<Partial<GameModel>>>();

function appraise(turn: Turn, game: Game, known: Bounds): Promise<Partial<GameModel>> {
  const search = appraisals.get(game.id) ?? searchShortest(turn, game, known).finally(() => appraisals.delete(game.id));
  appraisals.set(game.id, search);
  return search;
}

/** If the pool has no room, what is already known stands. */
async function searchShortest(turn: Turn, { id, start, goal }: Game, known: Bounds): Promise<Partial<GameModel>> {
  const stepBack = await stepOut(turn);
  const found = await searchUnasked(turn.session, { board: start, goal });
  if (!found.ok) return {};
  const lower = Math.max(known.lower, found.value.lowerBound);
  const shortest = { lower, upper: Math.min(known.upper, found.value.moves.length) };
  await stepBack((late) => perform(late, id, { kind: "learn", shortest }));
  return { shortest };
}
