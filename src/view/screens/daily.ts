import type { ResultModel } from "../../app/daily/daily.js";
import type { GameModel } from "../../app/games/play.js";
import type { Game } from "../../modes/mode.js";
import { formatSize } from "../../notation/write.js";
import { formatDay } from "../../puzzle/days.js";
import type { MoveGrade } from "../../puzzle/review.js";
import { buttonId } from "../buttons.js";
import { webButton } from "../controls.js";
import { bold, small, timestamp } from "../markup.js";
import { shownName } from "../names.js";
import { type Button, chunks, dotted, lines, present, row, type Screen } from "../screen.js";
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

function notes(
  { words, now }: Viewer,
  { game: { state, shortest }, daily }: GameModel,
  helped: string,
): string | undefined {
  if (!daily) return undefined;
  const { par, nextAt, isLate, isOnCard, triesUntil } = daily;
  const isPlaying = state.status === "playing";
  const text = present(
    isPlaying && dotted(words.daily.par(par), words.game.par(shortest.lower)),
    state.helped && helped,
    !state.helped && isLate && words.daily.late,
    isOnCard && !isLate && !state.helped && words.daily.onCard,
    triesUntil !== undefined && words.daily.triesUntil(timestamp(triesUntil, "t")),
    nextAt > now && words.game.nextDaily(timestamp(nextAt, "t"), timestamp(nextAt, "R")),
  );
  return lines(...text.map(small)) || undefined;
}

function againstPar({ words }: Viewer, { game, daily }: GameModel): string | undefined {
  return daily && words.daily.againstPar(game.moveCount, daily.par);
}

function tryAgainButton({ words }: Viewer, { game, daily }: GameModel): Button | false {
  const id = buttonId("try-again", { gameId: game.id });
  return daily?.triesUntil !== undefined && { id, emoji: "🔁", label: words.daily.buttons.tryAgain };
}

export const dailyLook: Partial<Look> = {
  title,
  notes: (viewer, model) => notes(viewer, model, viewer.words.game.unranked),
  summary: (viewer, model) =>
    lines(
      againstPar(viewer, model),
      dotted(timeAndHelp(viewer, model.game), viewer.words.finish.streak(model.daily?.streak ?? 0)),
    ),
  farewell: ({ words }) => words.game.leftDaily,
  finishButtons: (viewer, model, usual) => {
    if (model.game.state.status !== "solved") return usual;
    const id = buttonId("result", { gameId: model.game.id });
    const share: Button = { id, emoji: "📣", label: viewer.words.buttons.shareResult, style: "success" };
    return present(share, tryAgainButton(viewer, model), ...usual);
  },
};

export const dailyTryLook: Partial<Look> = {
  title: (viewer, game) => dotted(title(viewer, game), viewer.words.daily.anotherTry),
  notes: (viewer, model) => notes(viewer, model, viewer.words.daily.helpedTry),
  summary: (viewer, model) =>
    lines(
      againstPar(viewer, model),
      dotted(
        timeAndHelp(viewer, model.game),
        model.daily?.best !== undefined && viewer.words.daily.best(model.daily.best),
      ),
    ),
  noRecord: ({ words }) => words.daily.shortest,
  finishButtons: (viewer, model, usual) => present(tryAgainButton(viewer, model), ...usual),
};

/** A square for several moves shows the worst of them, so that no wasted move hides. */
function worst(grades: readonly MoveGrade[]): MoveGrade {
  return grades.includes("lost") ? "lost" : grades.includes("unproven") ? "unproven" : "good";
}

/** A finished daily, with no board and no moves in it. */
export function resultScreen(viewer: Viewer, { game, grades, streak, par }: ResultModel): Screen {
  const { words } = viewer;
  const size = formatSize(game.start);
  const movesEach = Math.ceil(grades.length / MAX_SQUARES);
  const squares = chunks(grades, movesEach).map((group) => SQUARES[worst(group)]);
  const text = lines(
    dotted(title(viewer, game), shownName(words, viewer.name)),
    dotted(words.finish.score(game.moveCount, game.shortest.lower), words.daily.againstPar(game.moveCount, par)),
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
