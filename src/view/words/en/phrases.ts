import type { Move } from "../../../puzzle/moves.js";

export const DIRECTION: Record<Move, string> = { U: "up", D: "down", L: "left", R: "right" };

export function number(value: number): string {
  return value.toLocaleString("en");
}

export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}
