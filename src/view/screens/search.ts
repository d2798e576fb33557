import type { Answer } from "../../app/help/answers.js";
import { figure, table } from "../../notation/table.js";
import { formatBoard, formatLetters, formatMoves } from "../../notation/write.js";
import { translate } from "../../puzzle/moves.js";
import { type HeuristicScore, keptGoalWaiting } from "../../solver/search/compare.js";
import { usesHeuristic, usesTies, type Variant } from "../../solver/search/rules.js";
import type { Trace, TraceNode } from "../../solver/search/trace.js";
import { isSmall } from "../../solver/sizes.js";
import { buttonId } from "../buttons.js";
import { bold, code, codeBlock, gridRows, small, spoiler } from "../markup.js";
import { drawSearch } from "../pictures/index.js";
import { type Button, type File, lines, present, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { asShared, pictureFile, puzzleLines, withButtons } from "./parts.js";

const SKIP = 10;
const LISTED_NODES = 3;
/** A longer path goes in a file. */
const MOST_LETTERS = 200;

export interface SearchState {
  readonly answer: Answer<"search">;
  readonly trace: Trace;
  /** One past the last that was kept counts as the last. */
  readonly step: number;
}

/**
 * One step of /explain. The step and its reason come last, where a phone shows them with the buttons. The key and the
 * rules come only with step 0, and with a shared step, whose readers have not seen that one.
 */
export async function searchScreen(viewer: Viewer, state: SearchState, shared = false): Promise<Screen> {
  const { words, theme } = viewer;
  const { answer, trace } = state;
  const step = Math.min(state.step, trace.steps);
  const [isFirst, isLast] = [step === 0, step === trace.steps];
  const path = isLast ? pathOf(viewer, trace, shared) : undefined;
  const ignored = answer.ignored?.map(words.literal) ?? [];
  const key = theme === "text" ? words.search.listKey : words.search.key;
  const text = lines(
    bold(searchName(viewer, trace)),
    puzzleLines(viewer, answer),
    isFirst && ignored.length > 0 && words.search.ignores(ignored.join(", ")),
    (isFirst || isLast) && outcome(viewer, trace),
    path?.text,
    isFirst && lines(scoreTable(viewer, answer.scores), ...words.search.ideas.map(small)),
    isFirst || shared
      ? lines(small(key), small(searchRules(viewer, trace)))
      : small(words.convention[viewer.convention]),
    theme === "text" && !isFirst && nodeLists(viewer, trace, step),
    bold(words.search.step(step, trace.allSteps)),
    isFirst ? words.search.start[trace.recording.search] : narration(viewer, trace, step),
  );
  const files = [...(await stepPicture(viewer, trace, step)), ...(path?.files ?? [])];
  if (shared) return asShared(viewer, { text, files });
  const screen = { text, files, rows: [stepButtons(viewer, answer.id, step, trace.steps)] };
  return withButtons(viewer, screen, { ...answer, step }, ...moreButtons(viewer, answer.id, trace, step));
}

export function searchName({ words }: Viewer, { recording: { search }, run }: Trace): string {
  const name = words.search.names[search];
  return usesHeuristic(search) ? words.search.guided(name, words.plain(run.heuristic)) : name;
}

export function searchRules(viewer: Viewer, { recording: { search, variant } }: Trace): string {
  return rulesLine(viewer, variant, usesTies(search));
}

/** The variant that a search followed. */
export function rulesLine({ words, convention }: Viewer, { order, ties, goalTest }: Variant, hasTies = true): string {
  return present(
    words.search.order(words.plain(formatMoves(order, convention))),
    hasTies && words.search.ties[ties],
    words.search.goalTest[goalTest],
    words.convention[convention],
  ).join(" ");
}

export function stepForm({ words }: Viewer, answerId: string, steps: number): Screen {
  const { title, label, description } = words.search.form;
  const id = buttonId("jumped", { answerId });
  const form = { id, title, field: "step", label, description: description(steps), placeholder: String(steps) };
  return { text: words.search.form.late, form };
}

function outcome({ words: { search } }: Viewer, { run, steps, allSteps, recording }: Trace): string {
  const { length, expanded, limit = "time", lowerBound } = run;
  return lines(
    length === undefined ? search.stopped(expanded, lowerBound, limit) : search.solved(length, expanded),
    length !== undefined && length > lowerBound && search.notShortest(lowerBound),
    keptGoalWaiting(run, recording.variant) && search.goalWaited,
    steps < allSteps && search.tooLong(steps),
  );
}

function scoreTable({ words }: Viewer, scores: readonly HeuristicScore[]): string | undefined {
  if (scores.length === 0) return undefined;
  const rows = scores.map(({ heuristic, expanded, finished }) => [heuristic, (finished ? "" : ">") + figure(expanded)]);
  return lines(words.search.table(scores.some(({ finished }) => !finished)), codeBlock(table(rows)));
}

function narration(viewer: Viewer, trace: Trace, step: number): string {
  const { words, convention } = viewer;
  const { taken = trace.node(0), children, queueSize, closedSize } = trace.step(step);
  const withFate = (...fates: TraceNode["fate"][]): TraceNode[] => children.filter(({ fate }) => fates.includes(fate));
  const direction = ({ move = "U" }: TraceNode): string => words.direction[translate(move, convention)];
  return lines(
    words.search.took(words.literal(formatBoard(taken.board)), words.plain(trace.numbersOf(taken))),
    reason(viewer, trace, taken, step),
    children.length === 0
      ? words.search.reached
      : words.search.children(withFate("new", "shorter").length, withFate("repeat").length),
    ...withFate("shorter").map((child) => words.search.shorter(direction(child), child.g, child.replacedG)),
    ...withFate("goal").map((child) => words.search.generatedGoal(direction(child))),
    words.search.sizes(queueSize, closedSize),
  );
}

/** Why this node was taken, and not the one that waited behind it. */
function reason({ words }: Viewer, trace: Trace, taken: TraceNode, step: number): string {
  const { why } = words.search;
  const { search } = trace.recording;
  const { reason, rival } = trace.reasonFor(step);
  if (!rival) return why.alone;
  if (search === "bfs" || search === "dfs") return why[search];
  const [own, other] = [taken, rival].map((node) => words.plain(trace.keyOf(node)));
  if (reason === "priority") return why.lowest(own, other);
  if (reason === "deeper") return why.deeper(own, words.plain(`g=${taken.g}`), words.plain(`g=${rival.g}`));
  return reason === "last" ? why.last(own) : why.first(own, trace.recording.variant.ties === "deep");
}

/** As with /solve, a shared path is a spoiler. */
function pathOf({ words, convention }: Viewer, trace: Trace, hidden: boolean): Screen | undefined {
  const letters = formatLetters(trace.run.moves ?? "", convention);
  if (letters === "") return undefined;
  if (letters.length <= MOST_LETTERS)
    return { text: lines(words.search.path, hidden ? spoiler(code(letters)) : code(letters)) };
  const file = { name: "path.txt", bytes: Buffer.from(`${letters}\n`), spoiler: hidden };
  return { text: words.search.pathAttached, files: [file] };
}

/** What the picture shows, for the text theme. */
function nodeLists({ words, convention }: Viewer, trace: Trace, step: number): string {
  const { children, queue } = trace.step(step);
  const marks = { new: " ", repeat: "x", shorter: "<", goal: "!" };
  const made = children.flatMap((node) =>
    nodeLines(trace, node, `${translate(node.move ?? "U", convention)}${marks[node.fate]} `),
  );
  const next = queue.slice(0, LISTED_NODES).flatMap((node, place) => nodeLines(trace, node, `${place + 1}. `));
  return lines(
    made.length > 0 && lines(words.search.successors, codeBlock(made)),
    next.length > 0 && lines(words.search.front, codeBlock(next)),
  );
}

/** A phone would wrap one line for both, so the board goes under its numbers, and a larger one is a grid. */
function nodeLines(trace: Trace, node: TraceNode, label: string): string[] {
  const board = isSmall(node.board) ? [" ".repeat(label.length) + formatBoard(node.board)] : gridRows(node.board);
  return [label + trace.numbersOf(node), ...board];
}

async function stepPicture(
  { words, theme, convention, playerId }: Viewer,
  trace: Trace,
  step: number,
): Promise<File[]> {
  if (theme === "text") return [];
  const queueHeading = words.search.queue(trace.step(step).queueSize);
  const picture = await drawSearch({ trace, step, theme, convention, queueHeading, owner: playerId });
  return [pictureFile("search", picture, trace.recording.board, words.search.alt(step))];
}

function stepButtons({ words: { buttons } }: Viewer, answerId: string, step: number, last: number): Button[] {
  const targets: [string, number][] = [
    [buttons.firstStep, 0],
    [buttons.previousStep, Math.max(0, step - 1)],
    [buttons.nextStep, Math.min(last, step + 1)],
    [buttons.skipSteps(SKIP), Math.min(last, step + SKIP)],
    [buttons.lastStep, last],
  ];
  return targets.map(([label, target], place) => ({
    id: buttonId("step", { answerId, step: target, place }),
    label,
    style: label === buttons.nextStep ? "primary" : undefined,
    disabled: target === step,
  }));
}

function moreButtons({ words: { search } }: Viewer, answerId: string, trace: Trace, step: number): Button[] {
  const onPath = trace.nextOnPath(step);
  return [
    { id: buttonId("step", { answerId, step: onPath ?? step }), label: search.buttons.onPath, disabled: !onPath },
    { id: buttonId("jump", { answerId, steps: trace.steps }), label: search.buttons.jump },
    { id: buttonId("tree", { answerId }), emoji: "🌳", label: search.buttons.tree },
  ];
}
