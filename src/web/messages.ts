// What the server takes from a page. Anything else is malformed.
import { z } from "zod";
import { MAX_SIDE, MIN_SIDE } from "../puzzle/board.js";
import { GOAL_NAMES } from "../puzzle/goals.js";
import { CONVENTIONS } from "../puzzle/moves.js";
import { HINT_LEVELS } from "../puzzle/plan.js";
import { PREFERENCES } from "../view/viewer.js";
import { type Command, MAX_BATCH_MOVES, MAX_GAP_MS, PAGE_DIFFICULTIES, type PageMessage } from "./protocol.js";

const count = z.int().min(0);
const side = z.int().min(MIN_SIDE).max(MAX_SIDE);
const id = z.string().regex(/^[\w.-]{1,100}$/);
const agreed = z.literal(true).optional();
const gap = count.max(MAX_GAP_MS);

/** An undo counts as one. */
export function weightOf(commands: readonly Command[]): number {
  return commands.reduce((sum, { moves }) => sum + (moves.length || 1), 0);
}

const commands = z
  .array(
    z.union([
      z.strictObject({ moves: z.string().regex(/^[UDLR]+$/), gap }),
      z.strictObject({ moves: z.literal(""), undo: z.literal(true), gap }),
    ]),
  )
  .min(1)
  .refine((all) => weightOf(all) <= MAX_BATCH_MOVES);

const schema: z.ZodType<PageMessage> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("hello"),
    protocol: count,
    secret: z.string().regex(/^[\da-f]{64}$/),
    link: id.optional(),
    game: id.optional(),
  }),
  z.object({ type: z.literal("moves"), serial: count, version: count, commands }),
  z.object({ type: z.literal("hint"), level: z.enum(HINT_LEVELS), agreed }),
  z.object({ type: z.literal("restart"), agreed }),
  z.object({ type: z.literal("choose"), offer: z.string().max(100) }),
  z.object({ type: z.literal("open"), game: id }),
  z.object({
    type: z.literal("deal"),
    width: side,
    height: side,
    goal: z.enum(GOAL_NAMES),
    difficulty: z.enum(PAGE_DIFFICULTIES).optional(),
  }),
  z.object({ type: z.literal("replay") }),
  z.object({
    type: z.literal("prefer"),
    preferences: z
      .object({
        convention: z.enum(CONVENTIONS),
        language: z.enum(PREFERENCES.language),
        theme: z.enum(PREFERENCES.theme),
      })
      .partial(),
  }),
  z.object({ type: z.literal("ping") }),
]);

export function readMessage(text: string): PageMessage | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
