import type { Contest, Game, GameRecord } from "../../modes/mode.js";
import type { Board, Puzzle, Size } from "../../puzzle/board.js";
import type { Contested } from "../../puzzle/following.js";
import type { GameSummary } from "../../store/games.js";
import type { AppProblem, Done } from "../problems.js";
import type { Session, Transaction } from "../request.js";

/** How a game begins. */
export interface Opening
  extends Puzzle,
    Omit<GameRecord, "id" | "playerId" | "start" | "startedAt" | "state" | "sealedUntil" | "shortest">,
    Partial<Pick<GameRecord, "sealedUntil" | "shortest">> {
  /** A new photo, where `photoId` names a stored one. */
  readonly photo?: Buffer;
  /** True if the player has seen an answer to it already. */
  readonly helped?: boolean;
}

/** A stored game to go back to, or a new one. */
export type Admission = Opening | { readonly reopens: string };

/** Something that an answer would give away. */
export interface Stake {
  /** Until then the answer may not be shared. */
  readonly sealedUntil: number;
  /** True if it is a game that the player has in progress. */
  readonly isLive?: boolean;
  /** Where the player can still be ranked for it, which the answer would end. */
  readonly losesRank?: Contest;
  /** True if the player is warned even where they have typed the board themselves. */
  readonly insists?: boolean;
  /** Set if it is a ranked board within reach of the one asked about. That costs a rank only if the answer is followed. */
  readonly near?: LiveBoard;
  /** Records the help, and gives the games whose logs must have it too. */
  mark?(tx: Transaction): Promise<readonly string[]>;
}

/** A board that is played for a rank, as one player stands to it. */
export interface LiveBoard extends Contested {
  readonly contest: Exclude<Contest, "quiz">;
  readonly sealedUntil: number;
  readonly hasRankToLose: boolean;
  /** Of their game of it, while that is unfinished. */
  readonly position?: Board;
}

/** What a mode adds, beyond its pure rules, to a request's transaction. `Part` is its share of a game's model. */
export interface Effects<Part = object> {
  onBegin?(tx: Transaction, game: Game): Promise<void>;
  /** When the game is solved or quit, before it is saved. It gives the game to save, which it may have marked as helped. */
  onEnd?(tx: Transaction, game: Game): Promise<Game>;
  /** `at` is when its untouched board was shown. The part asks for this with `awaitsSight`. */
  onSight?(tx: Transaction, game: Game, at: number): Promise<void>;
  /** In place of the usual restart of a game that is over. */
  again?(tx: Transaction, game: Game): Promise<Done<Admission> | undefined>;
  /** Why the moves of a solved game may not be reviewed or replayed yet. */
  withhold?(session: Session, game: Game): Promise<AppProblem | undefined>;
  /** `spoiled` are the player's unfinished games of this mode that the answer helps with. */
  stakes?(tx: Transaction, asked: Puzzle, spoiled: readonly GameSummary[]): Promise<Stake[]>;
  /** Those that an answer about a board of this size might be followed in. `own` are this mode's unfinished games. */
  liveBoards?(tx: Transaction, size: Size, own: readonly GameSummary[]): Promise<LiveBoard[]>;
  part?(tx: Transaction, game: Game): Promise<Part>;
  /** As `part`, for what is said only once, in answer to a move. */
  partAfterMove?(tx: Transaction, game: Game): Promise<Part>;
}
