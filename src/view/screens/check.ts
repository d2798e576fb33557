import type { Answer } from "../../app/help/answers.js";
import { formatBoard, formatMoves } from "../../notation/write.js";
import { type Move, otherConvention } from "../../puzzle/moves.js";
import type { Check } from "../../solver/check.js";
import { small } from "../markup.js";
import { describeProblem } from "../problems.js";
import { lines, present, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { asShared, boardFiles, puzzleLines, withButtons } from "./parts.js";
import { paceLines } from "./speed.js";

function headline({ words }: Viewer, verdict: Check): string {
  const { length, problem, optimalLength, bestLength } = verdict;
  if (problem) return `${words.check.illegal} ${describeProblem(words.problems, problem, words.literal)}`;
  if (!verdict.solves) return words.check.unfinished(length, words.literal(formatBoard(verdict.end)));
  if (length === optimalLength) return words.check.optimal(length);
  return bestLength !== null && bestLength < length ? words.check.longer(length) : words.check.unproven(length);
}

function shortestLine(
  { words }: Viewer,
  { solves, length, optimalLength, lowerBound, bestLength }: Check,
): string | false {
  if (optimalLength !== null) return !(solves && length === optimalLength) && words.check.shortest(optimalLength);
  return lowerBound !== null && bestLength !== null && words.finish.between({ lower: lowerBound, upper: bestLength });
}

function countLine({ words }: Viewer, { count, verdict }: Answer<"check">): string | undefined {
  if (count === undefined) return undefined;
  const isShortest = verdict.solves && verdict.length === verdict.optimalLength;
  return isShortest ? words.solution.oneOf(count) : words.check.asShort(count);
}

function detourLine({ words }: Viewer, { detour, convention }: Check): string | undefined {
  if (!detour) return undefined;
  const letter = (move: Move): string => words.literal(formatMoves([move], convention));
  const describe = detour.provenFirst ? words.check.detour : words.check.someDetour;
  const { typed, betterTile } = detour;
  const better = betterTile
    ? words.check.betterTile(betterTile)
    : detour.better !== null && words.check.better(letter(detour.better));
  const named = describe(typed?.at ?? detour.at, typed ? words.literal(typed.text) : letter(detour.move));
  return present(named, !!typed?.earlier && words.check.partWay(typed.earlier), better).join(" ");
}

export async function checkScreen(viewer: Viewer, answer: Answer<"check">, shared = false): Promise<Screen> {
  const { words } = viewer;
  const { verdict } = answer;
  const text = lines(
    headline(viewer, verdict),
    verdict.otherGoal && words.check.otherGoal(words.literal(verdict.otherGoal.name), verdict.otherGoal.convention),
    shortestLine(viewer, verdict),
    countLine(viewer, answer),
    detourLine(viewer, verdict),
    verdict.legal && !verdict.solves && verdict.numbers && words.check.numbers[verdict.numbers],
    verdict.preferredFailsAt
      ? words.check.goesFurther(verdict.convention, verdict.preferredFailsAt)
      : verdict.switched && words.check.switched(verdict.convention),
    verdict.solvesOtherWay && words.check.solvesOtherWay(otherConvention(verdict.convention)),
    paceLines(viewer, verdict.legal ? answer.times : undefined),
    answer.isUndone && words.check.undone,
    puzzleLines(viewer, answer),
    small(words.convention[verdict.convention]),
  );
  const screen = { text, files: await boardFiles(viewer, answer) };
  return shared ? asShared(viewer, screen) : withButtons(viewer, screen, answer);
}
