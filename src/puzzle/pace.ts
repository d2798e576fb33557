/* What the times of a solve show. `times` hold each slide's moment in ms from the first, and never fall. */
import type { LoggedAction } from "./game.js";

/** A gap between two moves that is long for this solve. It ends with move number `before`, counted from 1. */
export interface Pause {
  readonly before: number;
  readonly ms: number;
}

/** Of a whole solve, or of a stretch of one. */
export interface Pace {
  readonly moves: number;
  readonly ms: number;
  /** Null if no time passed. */
  readonly movesPerSecond: number | null;
  readonly pauses: readonly Pause[];
}

/** A pause is this many times the usual gap, so that it means as much for a beginner as for a record holder. */
const PAUSE_FACTOR = 3;
const SHORTEST_PAUSE_MS = 300;

/** The clock starts with the first move, as speed solvers time it. */
export function paceOf(times: readonly number[]): Pace {
  return pacesOf(times, [times.length])[0];
}

/** For stretches that follow one another, each of so many moves. The wait before a move belongs to that move. */
export function pacesOf(times: readonly number[], lengths: readonly number[]): Pace[] {
  const gaps = times.map((time, at) => ({ before: at + 1, ms: time - (times[at - 1] ?? time) }));
  const least = shortestPause(times);
  return lengths.map((moves) => {
    const own = gaps.splice(0, moves);
    const ms = own.reduce((sum, gap) => sum + gap.ms, 0);
    return {
      moves,
      ms,
      movesPerSecond: ms > 0 ? (moves * 1000) / ms : null,
      pauses: own.filter((gap) => gap.ms >= least),
    };
  });
}

/** The usual gap is the median. Tiles that slide together have none between them, and are left out of it. */
export function shortestPause(times: readonly number[]): number {
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  const sorted = gaps.filter((gap) => gap > 0).sort((a, b) => a - b);
  return Math.max(SHORTEST_PAUSE_MS, PAUSE_FACTOR * (sorted[Math.floor((sorted.length - 1) / 2)] ?? 0));
}

/**
 * For each slide since the last restart, the milliseconds since the first. An action took as long as the player's device
 * says, or else as long as the server waited for it. A straight run slides at once; any other path is spread evenly.
 */
export function timesAlong(log: readonly LoggedAction[], startedAt: number): number[] {
  let [times, clock, lastAt] = [[] as number[], 0, startedAt];
  for (const { kind, moves, at, times: own } of log) {
    if (kind === "restart") [times, lastAt] = [[], at];
    if (moves.length === 0) continue;
    const took = own ? own.reduce((sum, ms) => sum + ms, 0) : Math.max(0, at - lastAt);
    const isStraight = moves.every((move) => move === moves[0]);
    for (let made = 1; made <= moves.length; made++) times.push(clock + took * (isStraight ? 1 : made / moves.length));
    [clock, lastAt] = [clock + took, at];
  }
  return times.map((time) => Math.round(time - times[0]));
}
