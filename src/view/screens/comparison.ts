import type { Answer } from "../../app/help/answers.js";
import { table } from "../../notation/table.js";
import { branchingFactor, type Verdict, verdictsOf } from "../../solver/search/compare.js";
import { bold, codeBlock, small } from "../markup.js";
import { drawComparison } from "../pictures/index.js";
import { type File, lines, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { asShared, pictureFile, puzzleLines, withButtons } from "./parts.js";
import { rulesLine } from "./search.js";

type Comparison = Answer<"comparison">;

const IS_OPTIMAL = { optimal: "yes", longer: "no", unproven: "?", stopped: "-" };

export async function comparisonScreen(viewer: Viewer, answer: Comparison, shared = false): Promise<Screen> {
  const { words } = viewer;
  const { runs } = answer;
  const verdicts = verdictsOf(answer.board, runs);
  const stops = (["time", "memory"] as const).flatMap((limit) => {
    const names = runs.filter((run) => run.limit === limit).map(({ search }) => search);
    return names.length > 0 ? [words.comparison.stopped(words.plain(names.join(", ")), limit)] : [];
  });
  const text = lines(
    bold(words.comparison.title(words.plain(answer.heuristic))),
    puzzleLines(viewer, answer),
    ...tables(answer, verdicts),
    ...stops,
    !verdicts.includes("optimal") && words.comparison.bound(runs[0].lowerBound),
    small(words.comparison.columns),
    small(rulesLine(viewer, answer.variant)),
    small(words.comparison.variants),
  );
  const screen = { text, files: await chart(viewer, answer, verdicts) };
  return shared ? asShared(viewer, screen) : withButtons(viewer, screen, answer);
}

/** Two narrow ones, without commas in their figures, since a phone wraps a line of over 36 characters. */
function tables({ runs }: Comparison, verdicts: readonly Verdict[]): string[] {
  const results = runs.map(({ search, length, expanded, ms }, place) => [
    ...[search, length ?? "-", IS_OPTIMAL[verdicts[place]], expanded].map(String),
    ms.toFixed(ms < 10 ? 1 : 0),
  ]);
  const costs = runs.map((run) => [
    ...[run.search, run.generated, run.maxFrontier, run.maxDepth].map(String),
    branchingFactor(run)?.toFixed(2) ?? "-",
  ]);
  return [
    [["search", "length", "opt", "expanded", "ms"], ...results],
    [["search", "generated", "front", "depth", "b*"], ...costs],
  ].map((rows) => codeBlock(table(rows, " ")));
}

async function chart({ words, theme, playerId }: Viewer, answer: Comparison, verdicts: Verdict[]): Promise<File[]> {
  if (theme === "text") return [];
  const searches = answer.runs.map((run, place) => ({ ...run, verdict: verdicts[place] }));
  const picture = await drawComparison({ searches, theme, labels: words.comparison.chart, owner: playerId });
  return [pictureFile("comparison", picture, answer.board, words.comparison.alt)];
}
