import { z } from "zod";
import { GOAL_NAMES } from "../puzzle/goals.js";
import { LESSONS } from "../puzzle/method/course.js";
import { CONVENTIONS, METRICS, MOVES } from "../puzzle/moves.js";
import { HINT_LEVELS } from "../puzzle/plan.js";

const text = z.string();
const whole = z.coerce.number().int().nonnegative();
const move = z.enum(MOVES);
const level = z.enum(HINT_LEVELS);
const lesson = z.enum(LESSONS);
/** On a sliding button under a hint of this level: it answers with the next hint, in the same message. */
const hint = z.enum(["move", "method"]).optional();
/** On a form's button that is under neither a board nor a hint: it answers with a new board, as a typed move does. */
const post = z.literal("post").optional();
const ofGame = { gameId: text };
const ofAnswer = { answerId: text };
const ofRace = { raceId: text };
const ofQuiz = { quizId: text };

/** A stored command, or the id of a pressed button with `|` for its colons. */
const held = z.object({ answerId: text.optional(), pressed: text.optional() });

/** A button's id is its name and then its fields, in this order, joined by colons. */
const BUTTONS = {
  /**
   * `move` is the blank's. The id stays the same from move to move, so that a press made during a redraw still lands,
   * and the message's `shown` has the version.
   */
  slide: z.object({ ...ofGame, move, hint }),
  tile: z.object({ ...ofGame, tile: whole, hint }),
  undo: z.object({ ...ofGame, hint }),
  /** It asks first if that costs something. The button that confirms has the `version` that was asked about. */
  restart: z.object({ ...ofGame, version: whole.optional() }),
  /** Opens the form for moves; with `answerId`, on the text that was refused. */
  type: z.object({ ...ofGame, post, answerId: text.optional(), hint }),
  /** The form itself. */
  typed: z.object({ ...ofGame, post, hint }),
  /** It names the convention wanted, so a second press does not flip it back. */
  flip: z.object({ ...ofGame, convention: z.enum(CONVENTIONS) }),
  hint: z.object({ ...ofGame, level: level.optional() }),
  /** The same, in place of the hint that it is under. */
  level: z.object({ ...ofGame, level }),
  play: z.object({ ...ofGame, version: whole, move }),
  playStep: z.object({ ...ofGame, version: whole }),
  /** The first opens a lesson, by default the player's next. The second is the menu, which changes it in place. */
  lesson: z.object({ lesson: lesson.optional() }),
  lessons: z.object({ lesson }),
  example: z.object({ lesson, page: whole }),
  drill: z.object({ lesson }),
  leave: z.object(ofGame),
  offer: z.object(ofAnswer),
  /** These two go on with a request that was held back. Only `anyway` accepts the loss of a rank. */
  anyway: held,
  instead: held,
  begin: z.object(ofAnswer),
  resume: z.object(ofGame),
  /** Gives a link to the web board, which presses the button `to` with the field `id`. */
  web: z.object({ to: z.enum(["resume", "join", "daily"]), id: text }),
  photo: z.object(ofGame),
  new: z.object({}),
  another: z.object(ofGame),
  /** It always opens today's board. `card` is the date of the card that it is on. */
  daily: z.object({ size: text, card: whole.optional() }),
  winner: z.object({ day: whole, size: text }),
  "post-now": z.object({}),
  "no-ping": z.object({}),
  result: z.object(ofGame),
  "try-again": z.object(ofGame),
  /** Here and in `call-off`, `side` only keeps the ids of a duel's two buttons apart. */
  join: z.object({ ...ofRace, side: text.optional() }),
  /** With a `page`, it is on the standings themselves. */
  standings: z.object({ ...ofRace, page: whole.optional() }),
  "call-off": z.object({ ...ofRace, side: text.optional() }),
  rematch: z.object(ofRace),
  guess: z.object({ ...ofQuiz, move }),
  tally: z.object(ofQuiz),
  "next-quiz": z.object(ofQuiz),
  /** It names the player, so that it still works for them once the game is gone. */
  "photo-off": z.object({ ...ofGame, playerId: text }),
  review: z.object(ofGame),
  /** In both, `step` counts a review's mistakes from 0. */
  retry: z.object({ ...ofAnswer, step: whole.optional() }),
  mistake: z.object({ ...ofAnswer, step: whole, place: whole }),
  replay: z.object(ofGame),
  watch: z.object(ofAnswer),
  /** With a `page`, it is on the pages of taps themselves. */
  follow: z.object({ ...ofAnswer, page: whole.optional(), place: whole.optional() }),
  /** Solves a board as it was read. `swapped` is its goal with two tiles exchanged. */
  solveRead: z.object({
    ...ofAnswer,
    goal: z.enum([...GOAL_NAMES, "swapped"]).optional(),
    metric: z.enum(METRICS).optional(),
  }),
  /** Opens the form for a board, on the answer's own or on that of one of its pages of taps. */
  correct: z.object({ ...ofAnswer, page: whole.optional() }),
  /** The form itself. */
  corrected: z.object(ofAnswer),
  /** Two buttons may lead to one step, so their places in the row keep their ids apart. */
  step: z.object({ ...ofAnswer, step: whole, place: whole.optional() }),
  /** Opens the form for a step's number, which is at most `steps`. */
  jump: z.object({ ...ofAnswer, steps: whole }),
  /** The form itself. */
  jumped: z.object(ofAnswer),
  tree: z.object(ofAnswer),
  "share-tree": z.object(ofAnswer),
  share: z.object({ ...ofAnswer, step: whole.optional() }),
  /** The export of the games that follow this one. */
  export: z.object({ startedAt: whole, id: text }),
  erase: z.object({ playerId: text }),
  setting: z.object({ name: text, value: text }),
  topic: z.object({ topic: text }),
  // These two are always disabled.
  spacer: z.object({ place: whole }),
  shown: z.object({ version: whole }),
};

export type ButtonName = keyof typeof BUTTONS;
export type Fields<Name extends ButtonName> = z.infer<(typeof BUTTONS)[Name]>;
export type Press = { [Name in ButtonName]: { readonly name: Name; readonly fields: Fields<Name> } }[ButtonName];

const FIELDS = Object.fromEntries(Object.entries(BUTTONS).map(([name, { shape }]) => [name, Object.keys(shape)]));

export function buttonId<Name extends ButtonName>(name: Name, fields: Fields<Name>): string {
  const values = FIELDS[name].map((field) => (fields as Record<string, unknown>)[field]);
  return [name, ...values].join(":").replace(/:+$/, "");
}

/** All of the id but its last field, which the choice fills. */
export function menuId(name: ButtonName, ...fields: string[]): string {
  return [name, ...fields].join(":");
}

/** Undefined for an id that we do not know. */
export function readButtonId(id: string): Press | undefined {
  const [name, ...values] = id.split(":");
  if (!Object.hasOwn(BUTTONS, name)) return undefined;
  const schema = BUTTONS[name as ButtonName];
  const given = FIELDS[name].map((field, index) => [field, values[index] || undefined]);
  const fields = schema.safeParse(Object.fromEntries(given));
  return fields.success ? ({ name, fields: fields.data } as Press) : undefined;
}
