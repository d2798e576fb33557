import { unescape as percentDecoded } from "node:querystring";
import { inflateSync } from "node:zlib";
import { type Board, cellCount, type Size } from "../../puzzle/board.js";
import { namedGoal } from "../../puzzle/goals.js";
import { play } from "../../puzzle/moves.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { formatBoard, restoreBoard } from "../write.js";
import { readMoves, type TypedMoves } from "./moves.js";
import { type InputProblem, MAX_LINK_SIZE, MAX_MOVES } from "./problems.js";
import { isPlayable } from "./size.js";

/*
 * Reads Slidysim's replay links; ../link.ts writes them. The data is in the link, so nothing is fetched. Only numbers
 * and the letters U, D, L and R are taken from it, so nothing in it can reach a message as markup.
 */

/** Each slide's time in ms from the first. A link's are `unfit` if they fall, or are not one for each slide. */
export type Times = readonly number[] | "unfit";

export interface Replay {
  readonly start: Board;
  /** They name the tile. */
  readonly moves: TypedMoves;
  readonly times?: Times;
}

type Read<Value> = Result<Value, InputProblem>;

/** Under the site's present name or its former one. */
const LINK = /(?:https?:\/\/)?(?:www\.)?slidysim\.(?:github\.io|online)(?:\/[\w./-]{0,40})?(?:\?([\w%+/=&-]*))?/i;
const LEADERBOARD_ITEMS = 10;
const DAMAGED = fail({ code: "link-damaged" });

export function hasLink(text: string): boolean {
  return LINK.test(text);
}

/** The replay, and the text with its start in the link's place: what stands around a link is weighed as around a board. */
export function readLink(text: string): Read<Replay & { readonly text: string }> {
  if (text.length > MAX_LINK_SIZE) return fail({ code: "link-too-large", limit: MAX_LINK_SIZE });
  const [link = "", query = ""] = LINK.exec(text) ?? [];
  const around = text.split(link);
  if (around.some(hasLink)) return fail({ code: "link-many-solves" });
  // Its own page decodes twice, so links that were encoded twice work there.
  const json = inflated(percentDecoded(percentDecoded(/(?:^|&)r=([^&]*)/.exec(query)?.[1] ?? "")));
  if (!json.ok) return json;
  const items = parsed(json.value);
  if (!Array.isArray(items)) return DAMAGED;
  const replay = items.length < LEADERBOARD_ITEMS ? shortForm(items) : leaderboardForm(items);
  if (!replay.ok) return replay;
  return ok({ ...replay.value, text: `${around[0]}${formatBoard(replay.value.start)}${around.slice(1).join(" ")}` });
}

function shortForm([letters, , cells, times]: readonly unknown[]): Read<Replay> {
  if (typeof cells !== "string" || /[^\d /]/.test(cells)) return DAMAGED;
  const start = restoreBoard(cells.trim());
  const widths = new Set(
    cells
      .trim()
      .split("/")
      .map((row) => row.split(" ").length),
  );
  if (widths.size > 1 || !start.cells.toSorted((a, b) => a - b).every((tile, place) => tile === place)) return DAMAGED;
  const size = sizeOf(start.width, start.height);
  const moves = size.ok ? movesIn(letters) : size;
  return moves.ok ? ok({ start, moves: moves.value, times: timesOf(times, moves.value) }) : moves;
}

/** Item 1 is deflated again: `moves;seconds;count;rate;…;[times]`. Commas part the solves of an average or a relay. */
function leaderboardForm([, solve, , , width, height]: readonly unknown[]): Read<Replay> {
  const size = sizeOf(Number(typeof width === "object" ? "" : width), Number(typeof height === "object" ? "" : height));
  if (!size.ok) return size;
  const record = typeof solve === "string" ? inflated(solve) : DAMAGED;
  if (!record.ok) return record;
  const [letters] = record.value.split(";", 1);
  if (letters.includes(",")) return fail({ code: "link-many-solves" });
  const moves = movesIn(letters);
  if (!moves.ok) return moves;
  // A tile's way is the blank's way back.
  const start = play(namedGoal("standard", size.value), moves.value.directions.toReversed());
  if (!start.ok) return DAMAGED;
  const times = parsed(record.value.slice(record.value.lastIndexOf("[")).split(";", 1)[0]);
  return ok({ start: start.value, moves: moves.value, times: timesOf(times, moves.value) });
}

function sizeOf(width: number, height: number): Read<Size> {
  const found = { width, height };
  if (isPlayable(found)) return ok(found);
  const isSize = [width, height].every((side) => Number.isInteger(side) && side > 1) && cellCount(found) < 1e9;
  return isSize ? fail({ code: "link-size", found }) : DAMAGED;
}

function movesIn(letters: unknown): Read<TypedMoves & { kind: "directions" }> {
  if (typeof letters !== "string" || /^\d|[^UDLR\d]/.test(letters)) return DAMAGED;
  const read = readMoves(letters);
  if (!read.ok && read.problem.code === "too-many-moves") return fail({ code: "too-many-moves", limit: MAX_MOVES });
  return read.ok && read.value.kind === "directions" ? ok({ ...read.value, convention: "tile", rivals: [] }) : DAMAGED;
}

/** A link with no times has -1 in their place, or a list of one number. */
function timesOf(times: unknown, { directions }: TypedMoves & { kind: "directions" }): Times | undefined {
  if (!Array.isArray(times) || times.length < 2) return undefined;
  const isInOrder = times.every((time, at) => typeof time === "number" && time >= (times[at - 1] ?? 0) && time < 1e10);
  if (!isInOrder || times.length !== directions.length) return "unfit";
  const fromFirst = times.map((time) => Math.round(time - times[0]));
  return fromFirst.at(-1) === 0 ? undefined : fromFirst;
}

function inflated(base64: string): Read<string> {
  try {
    return ok(inflateSync(Buffer.from(base64, "base64"), { maxOutputLength: MAX_LINK_SIZE }).toString());
  } catch (error) {
    return error instanceof RangeError ? fail({ code: "link-too-large", limit: MAX_LINK_SIZE }) : DAMAGED;
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
