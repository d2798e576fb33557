import type { Contest } from "../../modes/mode.js";
import type { Solution } from "../../notation/read/index.js";
import type { Puzzle } from "../../puzzle/board.js";
import type { Lesson } from "../../puzzle/method/course.js";
import type { Convention, Metric, Move } from "../../puzzle/moves.js";
import { fail, ok } from "../../puzzle/result.js";
import type { Analysis } from "../../puzzle/review.js";
import type { Check } from "../../solver/check.js";
import type { HeuristicScore, SearchRun } from "../../solver/search/compare.js";
import type { QueueSearchName, SearchOption, Variant } from "../../solver/search/rules.js";
import type { HeuristicName } from "../../solver/types.js";
import { loadAnswer, saveAnswer } from "../../store/answers.js";
import type { Done } from "../problems.js";
import { claimPlayer, type Transaction } from "../request.js";

/** What every answer about a board holds. */
export interface About extends Puzzle {
  /** Until then it would spoil a board that others compete on, and cannot be shared. */
  readonly sealedUntil: number;
  /** Whether it gives away a game that the player had in progress. */
  readonly live: boolean;
  readonly photoId?: string;
  /** Where asking for it ended the player's rank. */
  readonly tookRank?: Contest;
  /** Its board is not the player's current game, and could become it. */
  readonly playable?: boolean;
}

/** What the tiles showed, in the picture that a board was read from. */
type Pictured = "numbers" | "pieces";

/** A board that the player may still correct, and how they want it solved. */
export interface Reading extends Puzzle {
  readonly pictured?: Pictured;
  readonly photoId?: string;
  readonly convention: Convention;
  readonly metric?: Metric;
  readonly animate: boolean;
  /** A correction that was refused, so that it need not be typed again. */
  readonly draft?: string;
}

/** What is known of moves besides themselves. */
export type Provenance = Pick<Solution, "times" | "isUndone">;

interface Contents {
  solution: About & {
    readonly moves: readonly Move[];
    /** How the length and the bound are counted; `single` if left out. */
    readonly metric?: Metric;
    readonly lowerBound: number;
    /** How many shortest solutions there are, if that was quick to tell. */
    readonly count?: number;
    readonly convention: Convention;
    readonly typed: boolean;
    readonly animate: boolean;
    readonly pictured?: Pictured;
  };
  /** It is only a guess, or cannot be solved as it stands. */
  reading: Reading;
  check: About & Provenance & { readonly verdict: Check; readonly count?: number };
  search: About & {
    /** A* by the default rules, if these two are left out. */
    readonly search?: QueueSearchName;
    readonly variant?: Variant;
    readonly heuristic: HeuristicName;
    readonly scores: readonly HeuristicScore[];
    /** The options that were given, and mean nothing to this search. */
    readonly ignored?: readonly SearchOption[];
  };
  comparison: About & {
    readonly heuristic: HeuristicName;
    readonly variant: Variant;
    readonly runs: readonly Omit<SearchRun, "moves">[];
  };
  review: About &
    Provenance & {
      readonly moves: readonly Move[];
      readonly analysis: Analysis;
      readonly convention: Convention;
      /** They are the moves of a drill, whose hints keep to the order taught. */
      readonly lesson?: Lesson;
      /** The game was restarted, and these are the moves of its last attempt. */
      readonly restarted?: boolean;
      /** The typed moves work only in `convention`, which is not the player's. */
      readonly switched?: boolean;
    };
  replay: About & { readonly moves: readonly Move[]; readonly metric?: Metric };
  /** A path that works only in the other convention, on offer while the game is at the version `turn`. */
  offer: { readonly gameId: string; readonly turn: number; readonly moves: readonly Move[] };
  /** What was typed in the form for moves and refused, so that it need not be typed again. */
  draft: { readonly text: string };
  /** A request that waits for the player's word, in whatever form its front end has given it. */
  held: { readonly request: unknown };
}

export type AnswerKind = keyof Contents;

/** Stored as JSON, so these shapes are part of the data format: add to them, and rename nothing. */
export type Answer<Kind extends AnswerKind = AnswerKind> = {
  [Each in Kind]: { readonly kind: Each; readonly id: string } & Contents[Each];
}[Kind];

export async function keepAnswer<Kind extends AnswerKind>(
  tx: Transaction,
  kind: Kind,
  content: Contents[Kind],
): Promise<Answer<Kind>> {
  const { playerId, key, at } = tx.request;
  await claimPlayer(tx);
  await saveAnswer(tx.db, playerId, key, { kind, ...content }, at);
  return { kind, id: key, ...content };
}

/** With no `kinds`, any will do. */
export async function ownAnswer<Kind extends AnswerKind>(
  { db, player }: Transaction,
  id: string,
  ...kinds: Kind[]
): Promise<Done<Answer<Kind>>> {
  const saved = await loadAnswer(db, id);
  if (!saved) return fail({ code: "answer-gone" });
  if (saved.playerId !== player.id) return fail({ code: "not-yours" });
  const answer = { ...(saved.content as Answer<Kind>), id };
  return kinds.length === 0 || kinds.includes(answer.kind) ? ok(answer) : fail({ code: "answer-gone" });
}

/** Just the common part. */
export function aboutOf({ board, goal, sealedUntil, live, photoId }: About): About {
  return { board, goal, sealedUntil, live, photoId };
}
