import { costOfRestart, modeOf } from "../modes/index.js";
import type { Game } from "../modes/mode.js";
import { type Board, sameBoard } from "../puzzle/board.js";
import { fail, ok } from "../puzzle/result.js";
import { deal } from "../solver/deal.js";
import { DIFFICULTIES, type Difficulty } from "../solver/types.js";
import { hasPlayed, loadGame, unfinishedGameIds } from "../store/games.js";
import { countUnfinishedWithoutPhoto } from "../store/photos.js";
import { ownAnswer } from "./answers.js";
import { roomForGame } from "./caps.js";
import { begin, findGame, findUnfinishedGame, type Opening, perform } from "./perform.js";
import { type GameModel, modelOf, type Notice, photoNotice, play } from "./play.js";
import type { Done } from "./problems.js";
import { markHelp, riskStakes } from "./reveal.js";
import type { Session, Turn } from "./turn.js";

export type Setup = Pick<Opening, "private" | "photo" | "photoId">;

/** Runs `open`, which makes some game the current one, and adds the way back to the one that was. */
export async function switchGame(turn: Turn, open: () => Promise<Done<Game>>): Promise<Done<GameModel>> {
  const left = await findUnfinishedGame(turn);
  const game = await open();
  if (!game.ok) return game;
  const replacedId = left.ok && left.value.id !== game.value.id ? left.value.id : undefined;
  return ok(await modelOf(turn, game.value, { replacedId }));
}

export async function beginGame(turn: Turn, opening: Opening): Promise<Done<GameModel>> {
  const withoutPhoto = async (): Promise<number> =>
    opening.photo ? countUnfinishedWithoutPhoto(turn.db, turn.player.id) : 0;
  const before = await withoutPhoto();
  const model = await switchGame(turn, () => begin(turn, opening));
  return (await withoutPhoto()) > before ? noting(model, "olderPhotoDropped") : model;
}

function noting(model: Done<GameModel>, ...notices: Notice[]): Done<GameModel> {
  return model.ok ? ok({ ...model.value, notices: [...(model.value.notices ?? []), ...notices] }) : model;
}

export async function dealGame(turn: Turn, goal: Board, setup: Setup, asked?: Difficulty): Promise<Done<GameModel>> {
  const isFirst = !asked && !(await hasPlayed(turn.db, turn.player.id, goal));
  const difficulty = isFirst ? "easy" : asked;
  const { board, lowerBound, solution } = deal(goal, difficulty, turn.random);
  const shortest = { lower: lowerBound, upper: solution?.length };
  const model = await beginGame(turn, { ...setup, board, goal, origin: "dealt", difficulty, shortest });
  return isFirst ? noting(model, "firstIsEasy") : model;
}

/**
 * For a board that the player chose. If it is a copy of another, it could be practised on, solved with hints, or played
 * for the channel to see. So it counts as help with the original, and is private while that is sealed.
 */
export async function beginCopy(turn: Turn, opening: Opening): Promise<Done<GameModel>> {
  if (sameBoard(opening.board, opening.goal)) return fail({ code: "already-solved" });
  // Before any help is marked for a game that then could not begin.
  const room = await roomForGame(turn, opening);
  if (!room.ok) return room;
  const stakes = await riskStakes(turn, opening);
  if (!stakes.ok) return stakes;
  const marked = await markHelp(turn, stakes.value, "solution");
  const sealedUntil = Math.max(marked.sealedUntil, opening.sealedUntil ?? 0);
  const model = await beginGame(turn, {
    ...opening,
    sealedUntil,
    private: opening.private || sealedUntil > turn.now(),
  });
  return model.ok ? ok({ ...model.value, tookRank: marked.tookRank }) : model;
}

/** The board that an answer is about. The player has that answer before them, so the game begins as helped. */
export async function beginAnswered(turn: Turn, answerId: string): Promise<Done<GameModel>> {
  const answer = await ownAnswer(turn, answerId);
  if (!answer.ok) return answer;
  if (!("playable" in answer.value)) return fail({ code: "answer-gone" });
  const { board, goal, sealedUntil } = answer.value;
  const model = await beginCopy(turn, { board, goal, sealedUntil, origin: "typed", private: !turn.actor.guildId });
  if (!model.ok) return model;
  const game = await perform(turn, model.value.game.id, { kind: "help", help: "solution" });
  return game.ok ? ok({ ...model.value, game: game.value }) : game;
}

export async function anotherGame(turn: Turn, id: string): Promise<Done<GameModel>> {
  const game = await findGame(turn, id);
  if (!game.ok) return game;
  const like = modeOf(game.value).setsNextGame ? game.value : undefined;
  const setup = { private: like?.private || !turn.actor.guildId, photoId: like?.photoId };
  const difficulty = DIFFICULTIES.find((name) => name === like?.difficulty);
  return noting(await dealGame(turn, game.value.goal, setup, difficulty), ...photoNotice(game.value));
}

export async function restartGame(turn: Turn, id?: string): Promise<Done<GameModel>> {
  const found = await findGame(turn, id);
  if (!found.ok) return found;
  const { start: board, goal, difficulty, sealedUntil, shortest, photoId, lesson, state } = found.value;
  if (state.status !== "solved") return play(turn, id, { kind: "restart" }, true);
  const again = { board, goal, difficulty, sealedUntil, shortest, photoId, lesson, private: found.value.private };
  return noting(
    await beginGame(turn, { ...again, origin: modeOf(found.value).restartsAs }),
    ...photoNotice(found.value),
  );
}

export interface RestartModel {
  readonly game: Game;
  /** Undefined if there is nothing to ask about. */
  readonly cost?: ReturnType<typeof costOfRestart>;
}

/** `agreed` is the version at which the player has been asked already. */
export async function weighRestart(turn: Turn, id: string, agreed?: number): Promise<Done<RestartModel>> {
  const game = await findUnfinishedGame(turn, id);
  if (!game.ok) return game;
  const isAgreed = agreed === game.value.state.version;
  return ok({ game: game.value, cost: isAgreed ? undefined : costOfRestart(game.value) });
}

/** The unfinished game played last before the current one; failing that, the current one. */
export async function resumeGame(turn: Turn): Promise<Done<GameModel>> {
  const ids = await unfinishedGameIds(turn.db, turn.player.id);
  const id = ids.find((other) => other !== turn.player.currentGameId) ?? ids.at(0);
  return id ? play(turn, id, { kind: "show" }, true) : fail({ code: "nothing-to-resume" });
}

/** The unfinished games but one, the one played last first. They come without their logs, which may weigh megabytes. */
export async function otherGames({ db, actor }: Session, exceptId: string, limit: number): Promise<Game[]> {
  const ids = (await unfinishedGameIds(db, actor.playerId)).filter((id) => id !== exceptId);
  const games: Game[] = [];
  for (const id of ids.slice(0, limit)) {
    const game = await loadGame(db, id);
    if (game) games.push({ ...game, log: [] });
  }
  return games;
}
