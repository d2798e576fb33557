import type { Answer } from "../../app/answers.js";
import { formatBoard } from "../../notation/write.js";
import { sameBoard } from "../../puzzle/board.js";
import type { HeuristicScore, Trace, TraceNode } from "../../solver/types.js";
import { buttonId } from "../buttons.js";
import { bold, codeBlock, small } from "../markup.js";
import { drawSearch } from "../pictures/index.js";
import { type Button, type File, lines, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { asShared, pictureFile, puzzleLines, withButtons } from "./parts.js";

/** Enough of the tree to see its shape at first sight. */
const FIRST_SHOWN_STEP = 3;
const SKIP = 10;
const LISTED_NODES = 5;

export interface SearchState {
  readonly answer: Answer<"search">;
  readonly trace: Trace;
  readonly step?: number;
}

function cost({ g, h }: TraceNode): string {
  return `g=${g} h=${h} f=${g + h}`;
}

function narration({ words }: Viewer, { answer, trace }: SearchState, step: number): string {
  if (step === 0) return words.search.start;
  const { node, children, queueSize, closedSize } = trace.steps[step - 1];
  const taken = trace.nodes[node];
  const dropped = children.filter((child) => trace.nodes[child].dropped).length;
  return lines(
    words.search.took(words.literal(formatBoard(taken.board)), words.plain(cost(taken))),
    sameBoard(taken.board, answer.goal)
      ? words.search.reached
      : words.search.children(children.length - dropped, dropped),
    words.search.sizes(queueSize, closedSize),
  );
}

function scoreTable(scores: readonly HeuristicScore[]): string {
  const figure = ({ expanded, finished }: HeuristicScore): string =>
    `${finished ? "" : ">"}${expanded.toLocaleString("en")}`;
  return codeBlock(scores.map((score) => score.heuristic.padEnd(15) + figure(score).padStart(12)));
}

function queueAfter({ steps }: Trace, step: number): { queue: readonly number[]; queueSize: number } {
  return step === 0 ? { queue: [0], queueSize: 1 } : steps[step - 1];
}

/** The picture shows the queue; this is for the text theme. */
function queueList({ words }: Viewer, trace: Trace, step: number): string {
  const { queue, queueSize } = queueAfter(trace, step);
  const nodes = queue.slice(0, LISTED_NODES).map((index) => trace.nodes[index]);
  const listed = nodes.map((node) => `${formatBoard(node.board)}  ${cost(node)}`);
  return lines(words.search.queue(queueSize), listed.length > 0 && codeBlock(listed));
}

async function tree(
  { words, theme, convention }: Viewer,
  { answer, trace }: SearchState,
  step: number,
): Promise<File[]> {
  if (theme === "text") return [];
  const { order, path, repeat } = words.search;
  const title = words.search.step(step, trace.steps.length);
  const labels = { title, order, path, repeat, queue: words.search.queue(queueAfter(trace, step).queueSize) };
  const picture = await drawSearch({ trace, step, goal: answer.goal, theme, convention, labels });
  return [pictureFile("search", picture, answer.board, words.search.alt)];
}

function stepButtons({ words: { buttons } }: Viewer, id: string, step: number, last: number): Button[] {
  const targets: [string, number][] = [
    [buttons.firstStep, 0],
    [buttons.previousStep, Math.max(0, step - 1)],
    [buttons.nextStep, Math.min(last, step + 1)],
    [buttons.skipSteps(SKIP), Math.min(last, step + SKIP)],
    [buttons.lastStep, last],
  ];
  // Two buttons may lead to one step, so the place in the row keeps their ids apart.
  return targets.map(([label, target], place) => ({
    id: buttonId("step", { answerId: id, step: target, place }),
    label,
    style: label === buttons.nextStep ? "primary" : undefined,
    disabled: target === step,
  }));
}

export async function searchScreen(viewer: Viewer, state: SearchState, shared = false): Promise<Screen> {
  const { words } = viewer;
  const { answer, trace } = state;
  const { outcome, steps } = trace;
  const step = Math.min(state.step ?? FIRST_SHOWN_STEP, steps.length);
  const text = lines(
    bold(words.search.title(words.plain(answer.heuristic))),
    puzzleLines(viewer, answer),
    outcome.status === "solved"
      ? words.search.solved(outcome.moves.length, outcome.expanded)
      : words.search.stopped(outcome.expanded, outcome.lowerBound),
    words.search.table,
    scoreTable(answer.scores),
    answer.scores.some(({ finished }) => !finished) && small(words.search.unfinished),
    bold(words.search.step(step, steps.length)),
    narration(viewer, state, step),
    viewer.theme === "text" && queueList(viewer, trace, step),
    small(`${words.search.key} ${words.convention[viewer.convention]}`),
  );
  const screen = {
    text,
    files: await tree(viewer, state, step),
    rows: [stepButtons(viewer, answer.id, step, steps.length)],
  };
  return shared ? asShared(viewer, screen) : withButtons(viewer, screen, { ...answer, step });
}
