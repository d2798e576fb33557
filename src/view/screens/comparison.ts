import type { Answer } from "../../app/help/answers.js";
import { table } from "../../notation/table.js";
import { branchingFactor, keptGoalWaiting, type Verdict, verdictsOf } from "../../solver/search/compare.js";
import { bold, codeBlock, small } from "../markup.js";
import { drawComparison } from "../pictures/index.js";
import { type File, lines, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { asShared, pictureFile, puzzleLines, withButtons } from "./parts.js";
import { rulesLine } from "./search.js";

type Comparison = Answer<"comparison">;

const IS_OPTIMAL = { optimal: "yes", longer: "no", unproven: "?", stopped: "-" };
/** The characters of a code block that fit a phone 320 px wide. */
const MOST_LINE = 28;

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
    runs.some((run) => keptGoalWaiting(run, answer.variant)) && words.search.goalWaited,
    small(words.comparison.columns),
    small(words.comparison.exceptions),
    small(rulesLine(viewer, answer.variant)),
    small(words.comparison.ignored),
    small(words.comparison.variants),
  );
  const screen = { text, files: await chart(viewer, answer, verdicts) };
  return shared ? asShared(viewer, screen) : withButtons(viewer, screen, answer);
}

/** As many as it takes for no line to wrap, so their figures have no commas. */
function tables({ runs }: Comparison, verdicts: readonly Verdict[]): string[] {
  const rows = [
    ["search", "length", "opt", "expanded", "generated", "front", "depth", "b*", "ms"],
    ...runs.map((run, place) => [
      ...[run.search, run.length ?? "-", IS_OPTIMAL[verdicts[place]]].map(String),
      ...[run.expanded, run.generated, run.maxFrontier, run.maxDepth].map(String),
      rounded(branchingFactor(run), 2),
      rounded(run.ms, 1),
    ]),
  ];
  const linesOf = (from: number, to: number): string[] =>
    table(
      rows.map((row) => [row[0], ...row.slice(from, to)]),
      " ",
    );
  const blocks: string[] = [];
  for (let from = 1, to = 2; from < rows[0].length; to++) {
    if (to < rows[0].length && linesOf(from, to + 1)[0].length <= MOST_LINE) continue;
    blocks.push(codeBlock(linesOf(from, to)));
    from = to;
  }
  return blocks;
}

function rounded(value: number | undefined, decimals: number): string {
  return value?.toFixed(value < 10 ? decimals : 0) ?? "-";
}

async function chart({ words, theme, playerId }: Viewer, answer: Comparison, verdicts: Verdict[]): Promise<File[]> {
  if (theme === "text") return [];
  const searches = answer.runs.map((run, place) => ({ ...run, verdict: verdicts[place] }));
  const picture = await drawComparison({ searches, theme, labels: words.comparison.chart, owner: playerId });
  return [pictureFile("comparison", picture, answer.board, words.comparison.alt)];
}
