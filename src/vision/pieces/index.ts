import { cellCount, sameBoard } from "../../puzzle/board.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { lowest, median, range } from "../numbers.js";
import { areaOf, type Box, type Pixels, sharedArea } from "../pixels.js";
import type { Reading, ReadingProblem } from "../reading.js";
import { exchangeIn } from "./exchanged.js";
import {
  coarserThan,
  type Fit,
  finerThan,
  type Layout,
  type Pair,
  refine,
  searchedFit,
  usualFit,
  widerThan,
} from "./layouts.js";
import { type Match, matchPieces } from "./match.js";
import { findTilings, type Tiling } from "./seams.js";
import { difference, Sums } from "./swatches.js";

/** How many of the strongest tilings are tried with the usual frames, and with every frame. */
const TRIED = 60;
const SEARCHED = 4;
/** How many of the best rough fits are refined. */
const REFINED = 4;

/** Finds a board of picture tiles, given the finished image. */
export function readPieces(picture: Pixels, whole: Pixels): Result<Reading, ReadingProblem> {
  const pair = { picture: new Sums(picture), whole: new Sums(whole) };
  const tilings = mostTelling(findTilings(picture));
  const contents = [{ x: 0, y: 0, width: whole.width, height: whole.height }, withoutMargins(whole)];
  const usual = bestMatch(pair, tilings.slice(0, TRIED), (tiling) => usualFit(pair, tiling, contents));
  const match = usual?.isSure
    ? usual
    : largest([usual, bestMatch(pair, tilings.slice(0, SEARCHED), (tiling) => searchedFit(pair, tiling))]);
  if (!match) return fail({ code: "picture-not-of-whole" });
  const exchange = exchangeIn(pair, match.layout, { board: match.reading.board, goal: match.reading.pieces.goal });
  if (exchange === "likely") return fail({ code: "picture-not-of-whole" });
  if (seemsCutOff(pair, match.layout)) return fail({ code: "picture-may-be-cut-off", guess: match.reading });
  return match.isSure && !exchange ? ok(match.reading) : fail({ code: "picture-unsure", guess: match.reading });
}

/** Whether the picture has a clear grid of cells that are unlike each other, as the pieces of a photo are. */
export function hasPieces(picture: Pixels): boolean {
  const [tiling] = mostTelling(findTilings(picture));
  if (!tiling || tiling.strength < 0.5 || cellCount(tiling.cells) < 6) return false;
  const tiles = new Sums(picture).swatches(tiling.box, tiling.cells, 0.7, 4);
  const isVaried = median(tiles.slice(1).map((tile, at) => difference(tile, tiles[at]))) > 20;
  // A plain tile's top is like its bottom, whatever number stands between them.
  const isUneven = median(tiles.map((tile) => difference(tile.subarray(0, 12), tile.subarray(-12)))) > 8;
  return isVaried && isUneven;
}

/** Any corner of a board is as strong a tiling as the board, so more lines count for more. */
function mostTelling(tilings: readonly Tiling[]): Tiling[] {
  const worth = ({ strength, cells }: Tiling): number =>
    strength * cellCount(cells) ** 0.15 * (cells.width === cells.height ? 1.1 : 1);
  return tilings.toSorted((a, b) => worth(b) - worth(a));
}

function bestMatch(pair: Pair, tilings: readonly Tiling[], fitOf: (tiling: Tiling) => Fit): Match | undefined {
  const ranked = tilings
    .map((tiling) => ({ ...fitOf(tiling), strength: tiling.strength }))
    .sort((a, b) => a.misfit / a.strength - b.misfit / b.strength);
  let best: Match | undefined;
  for (const { layout } of ranked.slice(0, REFINED)) {
    const match = matchPieces(pair, refine(pair, layout));
    best = largest([best, match && widened(pair, inTrueCells(pair, match))]);
    if (best?.isSure) break;
  }
  return best;
}

/**
 * Quarters of tiles match quarters of pieces, so the coarsest cells that match are the true ones. But a nearly
 * solved board looks solved in cells that are too coarse, with all that is out of place inside their blank.
 */
function inTrueCells(pair: Pair, match: Match): Match {
  const isScrambled = ({ reading }: Match): boolean => !sameBoard(reading.board, reading.pieces.goal);
  const matchesOf = (layouts: Layout[]): Match[] =>
    layouts.flatMap((layout) => matchPieces(pair, layout) ?? []).filter(isScrambled);
  if (isScrambled(match)) return matchesOf(coarserThan(match.layout)).find(asGoodAs(match)) ?? match;
  return matchesOf(finerThan(match.layout)).find(({ isSure }) => isSure) ?? match;
}

/** Some rows of a nearly solved board match some rows of the whole, so a match is made as large as it can be. */
function widened(pair: Pair, match: Match): Match {
  const wider = widerThan(match.layout)
    .filter(({ box, frame, cells }) => isWithin(box, cells, pair.picture) && isWithin(frame, cells, pair.whole))
    .flatMap((layout) => matchPieces(pair, refine(pair, layout)) ?? [])
    .find((other) => other.isSure || asGoodAs(match)(other));
  return wider ? widened(pair, wider) : match;
}

function asGoodAs(match: Match): (other: Match) => boolean {
  return (other) => other.worst < 1.6 * match.worst;
}

/** The one whose tiles cover the most of the picture. */
function largest(matches: readonly (Match | undefined)[]): Match | undefined {
  const covered = ({ layout, isSure }: Match): number =>
    areaOf(layout.box) * (1 - 1 / cellCount(layout.cells)) * (isSure ? 1.05 : 1);
  return lowest(matches, (match) => (match ? -covered(match) : Infinity));
}

/** Whether the whole has room for another row of pieces on a side where the picture ends, and would be squarer. */
function seemsCutOff({ picture, whole }: Pair, layout: Layout): boolean {
  const shorter = Math.min(layout.cells.width, layout.cells.height);
  return widerThan(layout).some(
    ({ box, frame, cells }) =>
      Math.min(cells.width, cells.height) > shorter && isWithin(frame, cells, whole) && !isWithin(box, cells, picture),
  );
}

/** But for a quarter of a row. */
function isWithin(box: Box, cells: Layout["cells"], { width, height }: Sums): boolean {
  const inside = sharedArea(box, { x: 0, y: 0, width, height }) / areaOf(box);
  return inside > 1 - 0.25 / Math.max(cells.width, cells.height);
}

/** Without any border of the colour that its corner has. */
function withoutMargins({ width, height, data }: Pixels): Box {
  const differs = (x: number, y: number): boolean =>
    [0, 1, 2].some((colour) => Math.abs(data[3 * (y * width + x) + colour] - data[colour]) > 12);
  const span = (lines: number, length: number, isInked: (line: number, at: number) => boolean): number[] => {
    const places = range(length);
    const hasInk = (line: number): boolean => places.some((at) => isInked(line, at));
    const first = range(lines).findIndex(hasInk);
    return first < 0 ? [0, lines] : [first, range(lines).findLastIndex(hasInk) + 1 - first];
  };
  const [x, across] = span(width, height, differs);
  const [y, down] = span(height, width, (row, column) => differs(column, row));
  return { x, y, width: across, height: down };
}
