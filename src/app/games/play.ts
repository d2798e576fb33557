import { modeOf } from "../../modes/index.js";
import type { Contest, Game, Intent, Mode } from "../../modes/mode.js";
import { knownShortest } from "../../modes/rules.js";
import { sameBoard } from "../../puzzle/board.js";
import { ok } from "../../puzzle/result.js";
import type { Bounds } from "../../puzzle/review.js";
import type { Done } from "../problems.js";
import { type Session, type Transaction, transact } from "../request.js";
import { appraise } from "./appraise.js";
import { effectsOf, type ModeParts } from "./modes.js";
import { findGame, perform } from "./perform.js";
import { wasOptimal } from "./plans.js";

export type Notice = "firstIsEasy" | "photoGone" | "olderPhotoDropped" | "photoRemoved";

/** All that a front end shows of a game. It is plain data, and holds no solution. */
export interface GameModel extends ModeParts {
  readonly game: Game;
  readonly audience: ReturnType<Mode["audience"]>;
  /** It is finished when these tiles are home. */
  readonly aim: readonly number[];
  /** The game in progress that this one has just taken the place of. */
  readonly replacedId?: string;
  /** What the player should know of how this board came about. */
  readonly notices?: readonly Notice[];
  /** Where beginning this copy of a board ended the player's rank. */
  readonly tookRank?: Contest;
  /** Of a solved game: what is known of its shortest solution. */
  readonly shortest?: Bounds;
  /** Whether the last move was optimal, where moves are graded. */
  readonly optimal?: boolean;
  /** True if `refine` may add to it. Moves never wait for searches. */
  readonly needsSearch?: boolean;
}

export async function play(tx: Transaction, id: string | undefined, intent: Intent): Promise<Done<GameModel>> {
  const game = await perform(tx, id, intent);
  if (!game.ok) return game;
  if (intent.kind === "show") return ok(await modelOf(tx, game.value, { notices: photoNotice(game.value) }));
  return ok(await modelOf(tx, game.value, await effectsOf(game.value).partAfterMove?.(tx, game.value)));
}

/** It changes nothing, not even which game is current. */
export async function viewGame(tx: Transaction, id?: string): Promise<Done<GameModel>> {
  const game = await findGame(tx, id);
  return game.ok ? ok(await modelOf(tx, game.value)) : game;
}

export function photoNotice({ lostPhoto }: Game): Notice[] {
  return lostPhoto ? ["photoGone"] : [];
}

export async function modelOf(tx: Transaction, game: Game, extras?: Partial<GameModel>): Promise<GameModel> {
  const mode = modeOf(game);
  const { status, last, path } = game.state;
  const part = await effectsOf(game).part?.(tx, game);
  const model = {
    game: { ...game, plan: undefined },
    audience: mode.audience(game),
    aim: mode.aim(game),
    ...part,
    ...extras,
  };
  if (status !== "solved")
    return { ...model, needsSearch: status === "playing" && mode.gradesMoves && last?.kind === "move" };
  // A drill may end short of the goal, where no search has anything to say of it.
  if (!sameBoard(game.state.board, game.goal)) return model;
  const { lower, upper = path.length } = knownShortest(game);
  return { ...model, shortest: { lower, upper }, needsSearch: !game.isAppraised && lower < upper };
}

/** Call after the commit. If the pool has no room, what is already known stands. */
export async function refine(session: Session, model: GameModel): Promise<GameModel> {
  const { game, shortest } = model;
  const found = shortest
    ? { shortest: await appraise(session, game, shortest) }
    : { optimal: await wasOptimal(session, game) };
  return { ...model, ...found, needsSearch: false };
}

/** For a model that `awaitsSight`: `at` is when the player was shown it. */
export async function noteSight(session: Session, gameId: string, at: number): Promise<void> {
  await transact(session, async (tx) => {
    const game = await findGame(tx, gameId);
    return game.ok ? ok(await effectsOf(game.value).onSight?.(tx, game.value, at)) : game;
  });
}
