import { createHash, randomInt } from "node:crypto";
import { readGoal } from "../notation/read/index.js";
import type { Board } from "../puzzle/board.js";
import type { Random } from "../puzzle/scramble.js";
import { yieldThread } from "../runtime/yield.js";
import { deal as dealFrom } from "../solver/deal.js";
import { DIFFICULTIES } from "../solver/types.js";
import { goalAndSize, orThrow, requireChoices } from "./input.js";
import type { DealOptions } from "./options.js";

/** A board that can reach the goal and is not there yet. It is 3x3 unless the size or the goal says otherwise. */
export async function deal(options: DealOptions = {}): Promise<Board> {
  const { difficulty, seed } = options;
  requireChoices(options, { difficulty: DIFFICULTIES });
  const goal = orThrow(readGoal(goalAndSize(options)));
  await yieldThread();
  return dealFrom(goal, difficulty, seed === undefined ? (limit) => randomInt(limit) : seeded(String(seed))).board;
}

/** Draws from the hashes of the seed and a counter, so that seeds which are alike give boards which are not. */
function seeded(seed: string): Random {
  const key = createHash("sha256").update(seed).digest();
  let block = Buffer.alloc(0);
  let drawn = 0;
  return (limit) => {
    const at = (drawn++ * 4) % 64;
    if (at === 0) block = createHash("sha512").update(key).update(String(drawn)).digest();
    return block.readUInt32BE(at) % limit;
  };
}
