import { BLANK, type Board, blankCell, placesOf, type Size, sameBoard } from "../../../puzzle/board.js";
import { after } from "../../../puzzle/moves.js";
import { cellRect, MARGIN, pictureSize } from "../board/layout.js";
import { looksOf, restingLook } from "../board/looks.js";
import type { TileSet } from "../board/tile-set.js";
import { paint } from "../raster/canvas.js";
import { blit, type Point, type Raster, type Rect } from "../raster/raster.js";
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
  draw(): Raster;
}

export interface Tempo {
  /** Frames to a move. With 1, tiles jump. */
  readonly steps: number;
  readonly stepMs: number;
  /** How long the picture stays still after the counter changes. */
  readonly restMs: number;
}

const OPENING_MS = 900;
const CLOSING_MS = 3000;
const COUNTER_HEIGHT = 48;
/** Past this many moves the counter skips numbers, which change too fast to read anyway. */
const MAX_COUNTS = 500;

export function replaySize(board: Size): Size {
  const { width, height } = pictureSize(board);
  return { width, height: height + COUNTER_HEIGHT };
}

/** The counter has frames of its own, between the slides: that keeps every rectangle small. */
export function* framesOf(replay: Replay, tiles: TileSet, tempo: Tempo): Generator<Frame> {
  const { moves, goal } = replay;
  const homes = placesOf(goal);
  const countEvery = Math.ceil(moves.length / MAX_COUNTS);
  let { board } = replay;
  yield wholeFrame(replay, tiles, board, 0, moves.length > 0 ? OPENING_MS : CLOSING_MS);
  for (const [index, move] of moves.entries()) {
    const done = index + 1;
    const next = after(board, [move]);
    const tile = board.cells[blankCell(next)];
    const slide = { board, tile, home: homes[tile], from: blankCell(next), to: blankCell(board) };
    for (let step = 1; step <= tempo.steps; step++) {
      yield { ...slideFrame(tiles, slide, step / tempo.steps), ms: tempo.stepMs, done };
    }
    board = next;
    const isLast = done === moves.length;
    if (isLast && tiles.hasPhoto && sameBoard(board, goal)) yield wholeFrame(replay, tiles, board, done, CLOSING_MS);
    else if (isLast || done % countEvery === 0)
      yield counterFrame(replay, tiles, done, isLast ? CLOSING_MS : tempo.restMs);
  }
}

function wholeFrame(replay: Replay, tiles: TileSet, board: Board, done: number, ms: number): Frame {
  const size = replaySize(board);
  const draw = (): Raster => {
    const picture = tiles.compose(looksOf({ board, goal: replay.goal, theme: replay.theme }, tiles.hasPhoto), size);
    const counter = counterFrame(replay, tiles, done, ms);
    blit(counter.draw(), picture, counter.rect);
    return picture;
  };
  return { rect: { x: 0, y: 0, ...size }, ms, done, key: `whole ${done}`, draw };
}

interface Slide {
  readonly board: Size;
  readonly tile: number;
  readonly home: number;
  readonly from: number;
  readonly to: number;
}

/** The tile and the blank change places, the tile passing over. It takes its new look as it lands. */
function slideFrame(tiles: TileSet, slide: Slide, time: number): Omit<Frame, "ms" | "done"> {
  const [from, to] = [cellRect(slide.board, slide.from), cellRect(slide.board, slide.to)];
  const [right, down] = [to.x - from.x, to.y - from.y];
  const rect = {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: from.width + Math.abs(right),
    height: from.height + Math.abs(down),
  };
  const look = restingLook(slide.tile, slide.home, time === 1 ? slide.to : undefined);
  const along = (share: number): Point => ({
    x: Math.round(from.x + right * share) - rect.x,
    y: Math.round(from.y + down * share) - rect.y,
  });
  const draw = (): Raster => {
    const eased = time * time * (3 - 2 * time);
    const raster = tiles.emptyTray(rect);
    blit(tiles.sprite(restingLook(BLANK, 0, undefined)), raster, along(1 - eased));
    blit(tiles.sprite(look), raster, along(eased));
    return raster;
  };
  return { rect, key: `${look.tile} ${look.state} ${slide.from} ${slide.to} ${time}`, inMotion: time < 1, draw };
}

function counterFrame(replay: Replay, tiles: TileSet, done: number, ms: number): Frame {
  const { theme } = tiles;
  const total = replay.moves.length;
  const { width, height } = pictureSize(replay.board);
  const rect = { x: 0, y: height, width, height: COUNTER_HEIGHT };
  const bar = { x: MARGIN + 6, y: 0, width: width - 2 * (MARGIN + 6), height: 6 };
  const draw = (): Raster =>
    tiles.convert(
      paint(rect, theme.tray, (pen) => {
        box(pen, bar, 3, theme.rule);
        if (done > 0) box(pen, { ...bar, width: Math.max(6, (bar.width * done) / total) }, 3, theme.good);
        const lettering = { size: 22, colour: theme.text, weight: "Bold", maxWidth: bar.width } as const;
        write(pen, replay.counter(done, total), { x: width / 2, y: 26 }, lettering);
      }),
    );
  return { rect, ms, done, key: `counter ${done}`, draw };
}
