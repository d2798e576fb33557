import type { GameModel } from "../../app/games/play.js";
import type { Game } from "../../modes/mode.js";
import type { Step } from "../../puzzle/method/steps.js";
import type { Guide } from "../pictures/index.js";
import type { Button } from "../screen.js";
import type { Viewer } from "../viewer.js";

/** What a mode's boards say that others do not. `game.ts` lists them. */
export interface Look {
  title(viewer: Viewer, game: Game): string;
  /** These two are above the board, while it is played. */
  aim(viewer: Viewer, game: Game): string | false;
  lead(viewer: Viewer, model: GameModel): string | undefined;
  /** Below it, to the end. */
  notes(viewer: Viewer, model: GameModel): string | undefined;
  /** While it is played: marks on the picture, and buttons after the usual ones. */
  guide?(game: Game): Guide | undefined;
  buttons?(viewer: Viewer, game: Game): Button[];
  /** What a hint adds: a line to one that a search gave, and buttons to a step of the method. */
  searchNote?(viewer: Viewer, game: Game): string | false;
  stepButtons(viewer: Viewer, step: Step): Button[];
  /** Of a solved game: its time and help, and why one that is shortest sets no record. */
  summary(viewer: Viewer, model: GameModel): string;
  noRecord(viewer: Viewer, model: GameModel): string;
  /** The word on `/puzzle quit`. */
  farewell(viewer: Viewer, model: GameModel): string;
  /** Under a game that is solved or quit. */
  finishButtons(viewer: Viewer, model: GameModel, usual: Button[]): Button[];
  /** In place of the usual finish and farewell. */
  ending?(viewer: Viewer, model: GameModel): Ending;
  /** On the player's clock. */
  elapsedMs(model: GameModel, now: number): number;
}

/** What either front end says of a game that is over. */
export interface Ending {
  readonly heading: string;
  /** Only a game that was solved has one, and shows its board. */
  readonly result?: { readonly headline: string; readonly verdict: string };
  /** Above the board, and below it. */
  readonly summary: string;
  readonly notes?: string | false;
  readonly buttons: readonly Button[];
}
