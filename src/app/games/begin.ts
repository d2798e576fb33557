import { costOfRestart, modeOf } from "../../modes/index.js";
import type { Game } from "../../modes/mode.js";
import { type Board, type Puzzle, sameBoard } from "../../puzzle/board.js";
import { fail, ok } from "../../puzzle/result.js";
import { deal } from "../../solver/deal.js";
import { DIFFICULTIES, type Difficulty } from "../../solver/types.js";
import { hasPlayed, loadGame, summariseGame, unfinishedGameIds } from "../../store/games.js";
import { countUnfinishedWithoutPhoto } from "../../store/photos.js";
import { wasTold } from "../../store/told.js";
import { ownAnswer } from "../help/answers.js";
import { markHelp, riskStakes } from "../help/stakes.js";
import type { Done } from "../problems.js";
import type { Session, Transaction } from "../request.js";
import type { Admission, Opening } from "./effects.js";
import { effectsOf } from "./modes.js";
import { admit, findGame, findUnfinishedGame, roomForGame } from "./perform.js";
import { type GameModel, modelOf, type Notice, photoNotice, play } from "./play.js";

export type Setup = Pick<Opening, "private" | "photo" | "photoId">;

/** Makes that game the current one, and adds the way back to the one that was. */
export async function switchGame(tx: Transaction, admission: Admission): Promise<Done<GameModel>> {
  const left = await findUnfinishedGame(tx);
  const game = await admit(tx, admission);
  if (!game.ok) return game;
  const replacedId = left.ok && left.value.id !== game.value.id ? left.value.id : undefined;
  return ok(await modelOf(tx, game.value, { replacedId }));
}

async function beginGame(tx: Transaction, opening: Opening): Promise<Done<GameModel>> {
  const withoutPhoto = async (): Promise<number> =>
    opening.photo ? countUnfinishedWithoutPhoto(tx.db, tx.player.id) : 0;
  const before = await withoutPhoto();
  const model = await switchGame(tx, opening);
  return (await withoutPhoto()) > before ? noting(model, "olderPhotoDropped") : model;
}

function noting(model: Done<GameModel>, ...notices: Notice[]): Done<GameModel> {
  return model.ok ? ok({ ...model.value, notices: [...(model.value.notices ?? []), ...notices] }) : model;
}

export async function dealGame(
  tx: Transaction,
  goal: Board,
  setup: Setup,
  asked?: Difficulty,
): Promise<Done<GameModel>> {
  const isFirst = !asked && !(await hasPlayed(tx.db, tx.player.id, goal));
  const difficulty = isFirst ? "easy" : asked;
  const { board, lowerBound, solution } = deal(goal, difficulty, tx.random);
  const shortest = { lower: lowerBound, upper: solution?.length };
  const model = await beginGame(tx, { ...setup, board, goal, origin: "dealt", difficulty, shortest });
  return isFirst ? noting(model, "firstIsEasy") : model;
}

/**
 * For a board that the player chose. If it is a copy of another, it could be practised on, solved with hints, or played
 * for the channel to see. So it counts as help with the original, and is private while that is sealed.
 */
export async function beginCopy(tx: Transaction, opening: Opening): Promise<Done<GameModel>> {
  if (sameBoard(opening.board, opening.goal)) return fail({ code: "already-solved" });
  // Before any help is marked for a game that then could not begin.
  const room = await roomForGame(tx, opening);
  if (!room.ok) return room;
  const stakes = await riskStakes(tx, opening);
  if (!stakes.ok) return stakes;
  const marked = await markHelp(tx, stakes.value, "solution");
  const sealedUntil = Math.max(marked.sealedUntil, opening.sealedUntil ?? 0);
  const model = await beginGame(tx, {
    ...opening,
    sealedUntil,
    private: opening.private || sealedUntil > tx.request.at,
  });
  return model.ok ? ok({ ...model.value, tookRank: marked.tookRank }) : model;
}

/** It begins as helped if the player has lately been given moves for it. */
export async function beginTyped(tx: Transaction, puzzle: Puzzle, setup: Setup): Promise<Done<GameModel>> {
  return beginCopy(tx, { ...setup, ...puzzle, origin: "typed", helped: await wasTold(tx.db, tx.player.id, puzzle) });
}

/** The board that an answer is about. The player has that answer before them, so the game begins as helped. */
export async function beginAnswered(tx: Transaction, answerId: string): Promise<Done<GameModel>> {
  const answer = await ownAnswer(tx, answerId);
  if (!answer.ok) return answer;
  if (!("playable" in answer.value)) return fail({ code: "answer-gone" });
  const { board, goal, sealedUntil } = answer.value;
  return beginCopy(tx, { board, goal, sealedUntil, origin: "typed", private: !tx.request.serverId, helped: true });
}

export async function anotherGame(tx: Transaction, id: string): Promise<Done<GameModel>> {
  const game = await findGame(tx, id);
  if (!game.ok) return game;
  const like = modeOf(game.value).setsNextGame ? game.value : undefined;
  const setup = { private: like?.private || !tx.request.serverId, photoId: like?.photoId };
  const difficulty = DIFFICULTIES.find((name) => name === like?.difficulty);
  return noting(await dealGame(tx, game.value.goal, setup, difficulty), ...photoNotice(game.value));
}

export async function restartGame(tx: Transaction, id?: string): Promise<Done<GameModel>> {
  const found = await findGame(tx, id ?? (await interludeJustSolved(tx)));
  if (!found.ok) return found;
  const { start: board, goal, difficulty, sealedUntil, shortest, photoId, lesson, state } = found.value;
  const ofMode = state.status === "playing" ? undefined : await effectsOf(found.value).again?.(tx, found.value);
  if (ofMode) return ofMode.ok ? switchGame(tx, ofMode.value) : ofMode;
  if (state.status !== "solved") return play(tx, id, { kind: "restart" });
  const again = { board, goal, difficulty, sealedUntil, shortest, photoId, lesson, private: found.value.private };
  return noting(
    await beginGame(tx, { ...again, isForeknown: true, origin: modeOf(found.value).restartsAs }),
    ...photoNotice(found.value),
  );
}

/** That is the board which the player last saw. */
async function interludeJustSolved({ db, player }: Transaction): Promise<string | undefined> {
  const ended = player.endedInterludeId === undefined ? undefined : await summariseGame(db, player.endedInterludeId);
  return ended?.status === "solved" ? ended.id : undefined;
}

export interface RestartModel {
  readonly game: Game;
  /** Undefined if there is nothing to ask about. */
  readonly cost?: ReturnType<typeof costOfRestart>;
}

/** `agreed` is the version at which the player has been asked already. */
export async function weighRestart(tx: Transaction, id: string, agreed?: number): Promise<Done<RestartModel>> {
  const game = await findUnfinishedGame(tx, id);
  if (!game.ok) return game;
  const isAgreed = agreed === game.value.state.version;
  return ok({ game: game.value, cost: isAgreed ? undefined : costOfRestart(game.value) });
}

/** The unfinished game played last before the current one; failing that, or just after an interlude, the current one. */
export async function resumeGame(tx: Transaction): Promise<Done<GameModel>> {
  const ids = await unfinishedGameIds(tx.db, tx.player.id);
  const { currentGameId, endedInterludeId } = tx.player;
  const id = ids.find((each) => (each === currentGameId) === (endedInterludeId !== undefined)) ?? ids.at(0);
  return id ? play(tx, id, { kind: "show" }) : fail({ code: "nothing-to-resume" });
}

/** The unfinished games but one, the one played last first. */
export async function otherGames({ db, request }: Session, exceptId: string, limit: number): Promise<Game[]> {
  const ids = (await unfinishedGameIds(db, request.playerId)).filter((id) => id !== exceptId);
  const games: Game[] = [];
  for (const id of ids.slice(0, limit)) {
    const game = await loadGame(db, id);
    if (game) games.push({ ...game, plan: undefined });
  }
  return games;
}
