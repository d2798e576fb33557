/// <reference types="node" preserve="true" />
// The entry `slidewise/pictures`. It loads canvas, which the main entry must not.
import "./main-thread.js";
import pLimit from "p-limit";
import { restoreMoves } from "../notation/write.js";
import { CONVENTIONS, METRICS, type Metric, type Move, play, reversed, translate } from "../puzzle/moves.js";
import { yieldThread } from "../runtime/yield.js";
import * as board from "../view/pictures/board/board.js";
import * as replay from "../view/pictures/replay/replay.js";
import { PICTURE_THEMES, type PictureTheme } from "../view/pictures/themes.js";
import type { Scene } from "../view/pictures/types.js";
import { en } from "../view/words/en/index.js";
import { orThrow, pathOf, puzzleOf, requireChoices } from "./input.js";
import { requireKnownOptions } from "./option-names.js";
import type { BoardInput, MovesInput, PuzzleOptions } from "./options.js";
import { formatMoves, type ReportedMoves } from "./text.js";

export { type PictureReading, type ReadPictureOptions, readPicture } from "./read-picture.js";
export type { PictureTheme };

export interface PictureOptions extends PuzzleOptions {
  /** `dark` by default. */
  readonly theme?: PictureTheme;
}

export interface BoardPictureOptions extends PictureOptions {
  /** The directions that led to this board. The tiles of the last slide are marked. */
  readonly lastMoves?: string | readonly Move[];
  /** A direction to suggest, drawn as an arrow on its tile. */
  readonly hint?: Move;
}

export interface ReplayOptions extends PictureOptions {
  /** How the counter counts: by default as the report does, or else in single moves. */
  readonly metric?: Metric;
  /** The line under the board, in Latin or Persian script. By default it reads "Move 3 of 31". */
  readonly counter?: (done: number, total: number) => string;
}

/** The painter would refuse a crowd of replays, as the bot must. A program's own can wait. */
const replays = pLimit(2);

/** A PNG. A board or move that cannot be read or played rejects with a `RangeError`. */
export async function drawBoard(position: BoardInput, options: BoardPictureOptions = {}): Promise<Buffer> {
  const { convention = "blank", lastMoves: led = "", hint: suggested = "" } = options;
  const scene = sceneOf(position, options);
  const lastMoves = restoreMoves(formatMoves(led)).map((move) => translate(move, convention));
  if (!play(scene.board, reversed(lastMoves)).ok) throw new RangeError("lastMoves cannot have led to this board");
  const [hint] = orThrow(pathOf(suggested, scene.board, convention)).moves;
  await yieldThread();
  return (await board.drawBoard({ ...scene, lastMoves, hint })).bytes;
}

/** A GIF of the moves, or of a report's. They must be legal, and need not solve the board. */
export async function drawReplay(
  start: BoardInput,
  moves: MovesInput | ReportedMoves,
  options: ReplayOptions = {},
): Promise<Buffer> {
  requireChoices(options, { metric: METRICS });
  const given = typeof moves === "object" && "moves" in moves ? moves : { ...options, moves };
  const scene = sceneOf(start, { ...options, goal: options.goal ?? given.goal });
  const path = orThrow(pathOf(given.moves, scene.board, given.convention));
  const { metric = given.metric, counter = en.replay.counter } = options;
  const drawn = await replays(() =>
    replay.drawReplay({ ...scene, moves: path.moves, metric, counter, maxBytes: Infinity }),
  );
  if (drawn.ok) return drawn.value.bytes;
  throw Object.assign(new RangeError("The replay would pass 10 MiB. Draw fewer moves at a time."), drawn.problem);
}

function sceneOf(position: BoardInput, options: PictureOptions): Scene {
  requireKnownOptions(options);
  requireChoices(options, { theme: PICTURE_THEMES, convention: CONVENTIONS });
  return { ...orThrow(puzzleOf(position, options)), theme: options.theme ?? "dark" };
}
