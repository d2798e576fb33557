import { formatSize } from "../../notation/write.js";
import type { MoveGrade } from "../../puzzle/review.js";
import type { SavedGame } from "../../store/games.js";
import { mention, small } from "../markup.js";
import { buttonId, dotted, lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { gameTitle, timeAndHelp } from "./game.js";

/** Blue and orange, which colour-blind readers can tell apart. */
const SQUARES: Record<MoveGrade, string> = { good: "🟦", lost: "🟧", unproven: "⬜" };
const MAX_SQUARES = 60;
const SQUARES_IN_A_ROW = 10;

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** A square for several moves shows the worst of them, so that no wasted move hides. */
function worst(grades: readonly MoveGrade[]): MoveGrade {
  return grades.includes("lost") ? "lost" : grades.includes("unproven") ? "unproven" : "good";
}

/** A finished daily, with no board and no moves in it. */
export function resultScreen(viewer: Viewer, game: SavedGame, grades: readonly MoveGrade[], streak: number): Screen {
  const { words } = viewer;
  const movesEach = Math.ceil(grades.length / MAX_SQUARES);
  const squares = chunks(grades, movesEach).map((group) => SQUARES[worst(group)]);
  const text = lines(
    dotted(gameTitle(viewer, game), mention(game.playerId)),
    words.finish.score(game.standing.moveCount, game.shortest.lower),
    dotted(timeAndHelp(viewer, game), words.finish.streak(streak)),
    ...chunks(squares, SQUARES_IN_A_ROW).map((strip) => strip.join("")),
    small(words.finish.strip(movesEach, squares.includes(SQUARES.unproven))),
  );
  return {
    text,
    rows: row({ id: buttonId("daily", formatSize(game.start)), label: words.buttons.playDaily, style: "primary" }),
  };
}
