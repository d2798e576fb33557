// Models as the page shows them. What a mode says comes from the same looks as in the chat.
import type { GameModel } from "../app/games/play.js";
import type { HintModel, StepModel } from "../app/help/hint.js";
import { tileMovedBy } from "../puzzle/moves.js";
import type { HintLevel } from "../puzzle/plan.js";
import { isExact } from "../puzzle/review.js";
import { small } from "../view/markup.js";
import { lines, present } from "../view/screen.js";
import { endingOf, lookOf } from "../view/screens/game.js";
import { distanceText, moveText, stepText } from "../view/screens/hint.js";
import type { Viewer } from "../view/viewer.js";
import { canOffer } from "./offers.js";
import type { Caption, Hint, Snapshot } from "./protocol.js";

/** A game, and what only the page shows of a solved one. */
export interface PageModel extends GameModel {
  readonly canReplay?: boolean;
  readonly movesPerSecond?: number;
  readonly link?: string;
}

export function snapshotOf(viewer: Viewer, model: GameModel): Snapshot {
  const { id, goal, moveCount, photoId, state } = model.game;
  const { version, status, board, undoStack } = state;
  return {
    ...{ id, version, status, board, goal, moveCount },
    aim: model.aim,
    // A solved game's moves are a solution, which its mode may keep back.
    undoable: status === "playing" ? undoStack.split(",").slice(1) : [],
    elapsedMs: Math.max(0, lookOf(model.game).elapsedMs(model, viewer.now)),
    takenAt: viewer.now,
    hasPhoto: photoId !== undefined && viewer.theme !== "text",
  };
}

/** The page draws the board itself in every theme, so it wants none of the text theme's stand-ins for a picture. */
function withPictures(viewer: Viewer): Viewer {
  return viewer.theme === "text" ? { ...viewer, theme: "dark" } : viewer;
}

export function captionOf(reader: Viewer, model: PageModel): Caption {
  const viewer = withPictures(reader);
  const { words } = viewer;
  const { game, needsSearch, movesPerSecond, canReplay = false } = model;
  const look = lookOf(game);
  const ending = game.state.status === "playing" ? undefined : endingOf(viewer, model);
  const buttons = ending?.buttons ?? look.buttons?.(viewer, game) ?? [];
  const inChat = ending ? buttons.filter(({ id }) => !canOffer(id) && !ON_THE_PAGE.test(id)) : [];
  const text = ending
    ? lines(ending.summary, ending.notes, inChat.length > 0 && small(words.web.inChat(inChat.map(labelOf))))
    : lines(
        look.aim(viewer, game),
        look.lead(viewer, model),
        look.notes(viewer, model),
        ...(model.notices ?? []).map((notice) => small(words.game.notices[notice])),
      );
  const offered = buttons.filter(({ id }) => canOffer(id));
  const primary = offered.find(({ style }) => style !== undefined);
  const guide = look.guide?.(game);
  return {
    title: look.title(viewer, game),
    text,
    // A guide may be a whole step, with its moves.
    marks: guide && { tiles: guide.tiles, finished: guide.finished },
    offers: offered.map((button) => ({ id: button.id, label: labelOf(button), isPrimary: button === primary })),
    result: ending?.result && {
      headline: ending.result.headline,
      verdict: needsSearch ? "" : ending.result.verdict,
      movesPerSecond,
    },
    canReplay,
    link: model.link,
  };
}

/** The chat's buttons for what the page shows in its own way. */
const ON_THE_PAGE = /^(replay|standings):/;

function labelOf({ emoji, label }: { emoji?: string; label?: string }): string {
  return present(emoji, label).join(" ");
}

export function hintOf(viewer: Viewer, level: HintLevel, model: HintModel): Hint {
  const { game, move, distance } = model;
  const { version, board } = game.state;
  if (level === "distance") {
    const shown = isExact(distance) ? String(distance.upper) : `≤${distance.upper}`;
    return { level, version, text: distanceText(viewer, model), marks: { distance: shown }, moves: [] };
  }
  const marks = { route: [move], next: tileMovedBy(board, move) };
  return { level, version, text: moveText(viewer, model), marks, moves: [move] };
}

export function stepOf(viewer: Viewer, { game, step }: StepModel): Hint {
  const { words, convention } = viewer;
  const { tiles, finished, parts, moves } = step;
  return {
    level: "method",
    version: game.state.version,
    text: lines(stepText(viewer, step), small(`${words.convention[convention]} ${words.method.key}`)),
    marks: { tiles, finished, route: parts[0].moves },
    moves,
  };
}
