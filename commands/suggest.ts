import { zonesLike } from "../src/notation/read/clock.js";
import { readSize } from "../src/notation/read/index.js";
import { formatSize } from "../src/notation/write.js";
import { PLAYABLE_SIZES } from "../src/puzzle/board.js";
import { GOAL_NAMES } from "../src/puzzle/goals.js";
import { MAX_CHOICES } from "../src/view/screen.js";
import { COMMANDS } from "./index.js";

const USUAL_SIZES = ["3x3", "4x4", "5x5", "2x2", "3x2", "4x3", "6x6", "7x7", "8x8", "9x9", "10x10"];
const ALL_SIZES = [...new Set([...USUAL_SIZES, ...PLAYABLE_SIZES.map(formatSize)])];

/** Autocomplete. Discord at times sends a suggestion's name in place of its value, so the two are the same. */
export function suggest(commandName: string, option: string, typed: string): string[] {
  const start = typed.trim().toLowerCase();
  if (option === "goal") return GOAL_NAMES.filter((name) => name.includes(start));
  if (option === "timezone") return zonesLike(typed).slice(0, MAX_CHOICES);
  const allowed = COMMANDS.find(({ definition }) => definition.name === commandName)?.sizes?.map(formatSize);
  if (start === "") return allowed ?? USUAL_SIZES;
  // So that `4 by 3`, `15-puzzle` and other digits find their size too.
  const read = readSize(typed);
  const meant = read.ok ? [formatSize(read.value)] : [];
  const sizes = [...meant, ...ALL_SIZES.filter((size) => size.startsWith(start))];
  return [...new Set(sizes)].filter((size) => allowed?.includes(size) ?? true).slice(0, MAX_CHOICES);
}
