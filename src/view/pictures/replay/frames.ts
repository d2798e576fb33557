import { BLANK, type Board, blankCell, type Size, sameBoard } from "../../../puzzle/board.js";
import { after, lengthIn } from "../../../puzzle/moves.js";
import { cellIn, MARGIN, pictureSize } from "../board/layout.js";
import { legsOf } from "../board/legs.js";
import { type Look, Looks, looksOf } from "../board/looks.js";
import { flagRect } from "../board/tile.js";
import type { TileSet } from "../board/tile-set.js";
import { paint } from "../raster/canvas.js";
import { blit, crop, type Point, type Raster, type Rect } from "../raster/raster.js";
import { box } from "../raster/shapes.js";
import { write } from "../raster/text.js";
import type { Replay } from "../types.js";

/** A rectangle that replaces part of the picture, and how long the result stays. */
export interface Frame {
  readonly rect: Rect;
  readonly ms: number;
  /** Moves begun so far. */
  readonly done: number;
  /** Frames with the same key are the same in every way. */
  readonly key: string;
  /** It shows a tile between two cells. */
  readonly inMotion?: boolean;
  draw(): Promise<Raster>;
}

export interface Tempo {
  /** Frames to a move. With 1, tiles jump. */
  readonly steps: number;
  readonly stepMs: number;
  /** How long the picture stays still after the counter changes. */
  readonly restMs: number;
}

const OPENING_MS = 900;
/** Time to take in the marks of a guide. */
const GUIDED_OPENING_MS = 2000;
const CLOSING_MS = 3000;
const COUNTER_HEIGHT = 48;
/** Room for the counter under a narrow board. */
const LEAST_WIDTH = 300;
/** Past this many moves the counter skips numbers, which change too fast to read anyway. */
const MAX_COUNTS = 500;

export function replaySize(board: Size): Size {
  const { width, height } = pictureSize(board);
  return { width: Math.max(LEAST_WIDTH, width), height: height + COUNTER_HEIGHT };
}

/** The counter has frames of its own, between the slides: that keeps every rectangle small. */
export function* framesOf(replay: Replay, tiles: TileSet, tempo: Tempo): Generator<Frame> {
  const { moves, goal } = replay;
  const looks = new Looks(replay);
  const route = replay.guide?.route ?? [];
  const countEvery = Math.ceil(moves.length / MAX_COUNTS);
  let { board } = replay;
  const opening = moves.length === 0 ? CLOSING_MS : replay.guide ? GUIDED_OPENING_MS : OPENING_MS;
  yield wholeFrame(replay, tiles, board, 0, opening);
  for (const [index, move] of moves.entries()) {
    const done = index + 1;
    const next = after(board, [move]);
    const [from, to] = [blankCell(next), blankCell(board)];
    const tile = board.cells[from];
    const ahead = legsOf(next, route.slice(done));
    const slide = {
      from: cellIn(replaySize(board), board, from),
      to: cellIn(replaySize(board), board, to),
      moving: [looks.moving(BLANK), looks.moving(tile)],
      landed: [looks.resting(BLANK, from, ahead), looks.resting(tile, to, ahead)],
      key: `${tile} ${from} ${to} ${Math.min(done, route.length + 1)}`,
    };
    for (let step = 1; step <= tempo.steps; step++) {
      yield { ...slideFrame(tiles, slide, step / tempo.steps), ms: tempo.stepMs, done };
    }
    board = next;
    const isLast = done === moves.length;
    if (isLast && tiles.hasPhoto && sameBoard(board, goal)) yield wholeFrame(replay, tiles, board, done, CLOSING_MS);
    // The solid part of a route grows into cells that the slide did not touch.
    else if (done < route.length) yield wholeFrame(replay, tiles, board, done, tempo.restMs);
    else if (isLast || done % countEvery === 0)
      yield counterFrame(replay, tiles, done, isLast ? CLOSING_MS : tempo.restMs);
  }
}

function wholeFrame(replay: Replay, tiles: TileSet, board: Board, done: number, ms: number): Frame {
  const size = replaySize(board);
  const draw = async (): Promise<Raster> => {
    const { goal, theme } = replay;
    const guide = replay.guide && { ...replay.guide, route: replay.guide.route?.slice(done) };
    const picture = await tiles.compose(looksOf({ board, goal, theme, guide }, tiles.hasPhoto), size);
    const counter = counterFrame(replay, tiles, done, ms);
    blit(await counter.draw(), picture, counter.rect);
    return picture;
  };
  return { rect: { x: 0, y: 0, ...size }, ms, done, key: `whole ${done}`, draw };
}

/** The tile goes `from` one cell `to` another. Each pair of looks is the blank's, then the tile's. */
interface Slide {
  readonly from: Rect;
  readonly to: Rect;
  readonly moving: readonly Look[];
  readonly landed: readonly Look[];
  readonly key: string;
}

/** The tile and the blank change places, the tile passing over. They take their new looks as they land. */
function slideFrame(tiles: TileSet, slide: Slide, time: number): Omit<Frame, "ms" | "done"> {
  const { from, to, moving, landed } = slide;
  const [right, down] = [to.x - from.x, to.y - from.y];
  const rect = {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: from.width + Math.abs(right),
    height: from.height + Math.abs(down),
  };
  const along = (share: number): Point => ({
    x: Math.round(from.x + right * share) - rect.x,
    y: Math.round(from.y + down * share) - rect.y,
  });
  const draw = async (): Promise<Raster> => {
    const eased = time * time * (3 - 2 * time);
    const [blank, tile] = time < 1 ? moving : landed;
    const raster = tiles.emptyTray(rect);
    blit(await tiles.sprite(blank), raster, along(1 - eased));
    blit(await tiles.sprite(tile), raster, along(eased));
    // A flag belongs to its cell, and stays while the pieces pass under it.
    const flag = flagRect(from.width);
    for (const [end, look] of landed.entries()) {
      const { x, y } = along(end);
      if (look.awaits) blit(crop(await tiles.sprite(look), flag), raster, { x: x + flag.x, y: y + flag.y });
    }
    return raster;
  };
  return { rect, key: `${slide.key} ${time}`, inMotion: time < 1, draw };
}

function counterFrame(replay: Replay, tiles: TileSet, done: number, ms: number): Frame {
  const { theme } = tiles;
  const { moves, metric = "single" } = replay;
  const counter = (): string => replay.counter(lengthIn(metric, moves.slice(0, done)), lengthIn(metric, moves));
  const { width, height } = replaySize(replay.board);
  const rect = { x: 0, y: height - COUNTER_HEIGHT, width, height: COUNTER_HEIGHT };
  const bar = { x: MARGIN + 6, y: 0, width: width - 2 * (MARGIN + 6), height: 6 };
  const draw = async (): Promise<Raster> =>
    tiles.convert(
      paint(rect, theme.tray, (pen) => {
        box(pen, bar, 3, theme.rule);
        if (done > 0) box(pen, { ...bar, width: Math.max(6, (bar.width * done) / moves.length) }, 3, theme.good);
        const lettering = { size: 26, colour: theme.text, weight: "Bold", maxWidth: bar.width } as const;
        write(pen, counter(), { x: width / 2, y: 27 }, lettering);
      }),
    );
  return { rect, ms, done, key: `counter ${done}`, draw };
}
