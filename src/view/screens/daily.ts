import type { ResultModel } from "../../app/daily/daily.js";
import type { Game } from "../../modes/mode.js";
import { formatSize } from "../../notation/write.js";
import { endOfDay, formatDay } from "../../puzzle/days.js";
import type { MoveGrade } from "../../puzzle/review.js";
import { buttonId } from "../buttons.js";
import { webButton } from "../controls.js";
import { bold, small, timestamp } from "../markup.js";
import { shownName } from "../names.js";
import { chunks, dotted, lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import type { Look } from "./look.js";
import { timeAndHelp } from "./parts.js";

/** Blue and orange, which colour-blind readers can tell apart. */
const SQUARES: Record<MoveGrade, string> = { good: "🟦", lost: "🟧", unproven: "⬜" };
const MAX_SQUARES = 60;
const SQUARES_IN_A_ROW = 10;

function title({ words }: Viewer, { start, day = 0 }: Game): string {
  return bold(words.game.daily(words.plain(formatSize(start)), words.plain(formatDay(day))));
}

export const dailyLook: Partial<Look> = {
  title,
  notes: ({ words, now }, { game: { state, shortest, day = 0 } }) => {
    const par = state.status === "playing" && words.game.par(shortest.lower);
    const next = endOfDay(day);
    const notes = lines(
      (par || state.helped) && small(dotted(par, state.helped && words.game.unranked)),
      next > now && small(words.game.nextDaily(timestamp(next, "t"), timestamp(next, "R"))),
    );
    return notes || undefined;
  },
  summary: (viewer, { game, streak = 0 }) => dotted(timeAndHelp(viewer, game), viewer.words.finish.streak(streak)),
  farewell: ({ words }) => words.game.leftDaily,
  finishButtons: ({ words }, { game }, usual) =>
    game.state.status !== "solved"
      ? usual
      : [
          {
            id: buttonId("result", { gameId: game.id }),
            emoji: "📣",
            label: words.buttons.shareResult,
            style: "success",
          },
          ...usual,
        ],
};

/** A square for several moves shows the worst of them, so that no wasted move hides. */
function worst(grades: readonly MoveGrade[]): MoveGrade {
  return grades.includes("lost") ? "lost" : grades.includes("unproven") ? "unproven" : "good";
}

/** A finished daily, with no board and no moves in it. */
export function resultScreen(viewer: Viewer, { game, grades, streak }: ResultModel): Screen {
  const { words } = viewer;
  const size = formatSize(game.start);
  const movesEach = Math.ceil(grades.length / MAX_SQUARES);
  const squares = chunks(grades, movesEach).map((group) => SQUARES[worst(group)]);
  const text = lines(
    dotted(title(viewer, game), shownName(words, viewer.name)),
    words.finish.score(game.moveCount, game.shortest.lower),
    dotted(timeAndHelp(viewer, game), words.finish.streak(streak)),
    ...chunks(squares, SQUARES_IN_A_ROW).map((strip) => strip.join("")),
    small(words.finish.strip(movesEach, squares.includes(SQUARES.unproven))),
  );
  return {
    text,
    rows: row(
      { id: buttonId("daily", { size }), label: words.buttons.playDaily, style: "primary" },
      webButton(viewer, { to: "daily", id: size }),
    ),
  };
}
