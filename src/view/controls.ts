import type { GameModel } from "../app/games/play.js";
import type { Game } from "../modes/mode.js";
import { BLANK, type Board, rowsOf, type Size } from "../puzzle/board.js";
import { type Move, movesForTile, otherConvention, tileMovedBy, translate } from "../puzzle/moves.js";
import { buttonId, type Fields } from "./buttons.js";
import { type Button, MAX_ROWS, present, row } from "./screen.js";
import type { Viewer } from "./viewer.js";
import type { Words } from "./words/index.js";

export const ARROWS: Record<Move, string> = { U: "⬆️", D: "⬇️", L: "⬅️", R: "➡️" };
/** A message holds five rows of five buttons, and one row goes to the tools. */
const GRID: Size = { width: 5, height: 4 };
/** A button needs a label; this one shows nothing. */
const NO_LABEL = "\u200b";

export function usesGrid({ controls }: Viewer, board: Board): boolean {
  return controls === "tiles" && board.width <= GRID.width && board.height <= GRID.height;
}

/** The level of the hint that a button is under, if it is not under a board. */
export type UnderHint = Fields<"slide">["hint"];

/** The buttons that slide. */
export function pad(viewer: Viewer, game: Game, hint?: UnderHint): Button[][] {
  return usesGrid(viewer, game.start) ? tileGrid(game, hint) : cross(viewer, game, hint);
}

/** The rows under the pad, the most needed first. Under the highest grid only one has room. */
export function tools(viewer: Viewer, model: GameModel, ofMode: readonly Button[]): Button[][] {
  const { game } = model;
  const { buttons } = viewer.words;
  const gameId = game.id;
  const photoOff = photoOffButton(viewer, model);
  // Where one row must hold all, Restart gives way to the photo's buttons, since only it has a command.
  const isCrowded = photoOff && usesGrid(viewer, game.start) && game.start.height === GRID.height;
  const always = [
    typeButton(viewer.words, { gameId }),
    !isCrowded && {
      id: buttonId("restart", { gameId }),
      emoji: "⏮️",
      label: buttons.restart,
      disabled: game.state.path.length === 0,
    },
  ];
  const rare = [
    ...ofMode,
    showsPhoto(viewer, game) && { id: buttonId("photo", { gameId }), emoji: "🖼️", label: buttons.wholePhoto },
    photoOff,
    ...backButtons(viewer, model),
  ];
  const web = webButton(viewer, { to: "resume", id: gameId });
  if (usesGrid(viewer, game.start)) {
    const rows = row(undo(viewer, game), hintButton(viewer, game), ...always, ...rare, web);
    return rows.slice(0, MAX_ROWS - game.start.height);
  }
  const flip = buttonId("flip", { gameId, convention: otherConvention(viewer.convention) });
  return [...row(...always, { id: flip, emoji: "🔄", label: buttons.flip }, web), ...row(...rare)];
}

export function webButton({ words, hasWeb }: Viewer, opens: Fields<"web">): Button | undefined {
  return hasWeb ? { id: buttonId("web", opens), emoji: "🎮", label: words.web.button } : undefined;
}

function showsPhoto({ theme, photosBarred }: Viewer, { photoId }: Game): boolean {
  return photoId !== undefined && theme !== "text" && !photosBarred;
}

/** Moderators may press it too. */
export function photoOffButton(viewer: Viewer, { game, audience }: GameModel): Button | false {
  const id = buttonId("photo-off", { gameId: game.id, playerId: game.playerId });
  return (
    audience === "channel" && showsPhoto(viewer, game) && { id, emoji: "🚫", label: viewer.words.server.removePhoto }
  );
}

export function typeButton({ buttons }: Words, fields: Fields<"type">): Button {
  return { id: buttonId("type", fields), emoji: "⌨️", label: fields.answerId ? buttons.retype : buttons.type };
}

export function backButtons({ words: { buttons } }: Viewer, { replacedId, earlierId }: GameModel): Button[] {
  return present(
    replacedId !== undefined && { id: buttonId("resume", { gameId: replacedId }), label: buttons.back },
    earlierId !== undefined && { id: buttonId("resume", { gameId: earlierId }), label: buttons.earlierDaily },
  );
}

/** Buttons are as wide as their labels, so the two with words go in the last column, where they shift nothing. */
function cross(viewer: Viewer, game: Game, hint?: UnderHint): Button[][] {
  const arrow = (direction: Move): Button => {
    const move = translate(direction, viewer.convention);
    const tile = tileMovedBy(game.state.board, move);
    const id = buttonId("slide", { gameId: game.id, move, hint });
    return { id, emoji: ARROWS[direction], ...(tile ? { label: String(tile), style: "primary" } : { disabled: true }) };
  };
  return [
    [spacer(0), arrow("U"), undo(viewer, game, hint)],
    [arrow("L"), blank(game), arrow("R")],
    [spacer(1), arrow("D"), hintButton(viewer, game)],
  ];
}

function tileGrid(game: Game, hint?: UnderHint): Button[][] {
  const { board } = game.state;
  const button = (tile: number): Button => ({
    id: buttonId("tile", { gameId: game.id, tile, hint }),
    label: String(tile),
    ...(movesForTile(board, tile).ok ? { style: "primary" } : { disabled: true }),
  });
  return rowsOf(board).map((tiles) => tiles.map((tile) => (tile === BLANK ? blank(game) : button(tile))));
}

/** It comes back with every press on its message, and tells which position that message showed. */
function blank({ state: { version } }: Game): Button {
  return { id: buttonId("shown", { version }), label: NO_LABEL, disabled: true };
}

function spacer(place: number): Button {
  return { id: buttonId("spacer", { place }), label: NO_LABEL, disabled: true };
}

function undo({ words }: Viewer, game: Game, hint?: UnderHint): Button {
  const id = buttonId("undo", { gameId: game.id, hint });
  return { id, emoji: "↩️", label: words.buttons.undo, disabled: !game.state.undoStack };
}

function hintButton({ words }: Viewer, game: Game): Button {
  return { id: buttonId("hint", { gameId: game.id }), emoji: "💡", label: words.buttons.hint };
}
