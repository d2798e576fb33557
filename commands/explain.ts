import { type Answer, ownAnswer } from "../src/app/help/answers.js";
import { answerExplain, traceOf } from "../src/app/help/explain.js";
import { isSealed } from "../src/app/help/stakes.js";
import { plainText } from "../src/notation/read/text.js";
import { fail } from "../src/puzzle/result.js";
import { ignoredOptions, QUEUE_SEARCHES, usesHeuristic } from "../src/solver/search/rules.js";
import type { Fields } from "../src/view/buttons.js";
import { searchScreen, stepForm } from "../src/view/screens/search.js";
import { treeScreen } from "../src/view/screens/tree.js";
import { type Audience, answering, type Command, type Context, type Handled, showing } from "./command.js";
import { BOARD, choiceOption, GOAL, SIZE } from "./options.js";
import { askAboutSearch, HEURISTIC, SEARCHED_SIZES, VARIANTS } from "./search-options.js";

export const explain: Command = {
  definition: {
    name: "explain",
    description: "Watch A* or another search, on your position or any board of up to 16 cells",
    options: [
      BOARD,
      GOAL,
      SIZE,
      HEURISTIC,
      choiceOption("search", "The search to watch; astar unless you say", QUEUE_SEARCHES),
      ...VARIANTS,
    ],
  },
  sizes: SEARCHED_SIZES,
  costly: ({ press }) => press === undefined || press.name === "tree" || press.name === "share-tree",
  run,
  buttons: { step, jump: openForm, jumped: sendForm, tree: showTree("private"), "share-tree": showTree("channel") },
  once: ["tree", "share-tree"],
};

async function run(context: Context): Promise<Handled> {
  const search = context.input.options.choice("search", QUEUE_SEARCHES) ?? "astar";
  const asked = await askAboutSearch(context, usesHeuristic(search));
  if (!asked.ok) return asked;
  const { question, choices, given } = asked.value;
  const ignored = ignoredOptions([search], given).map(({ option }) => option);
  return answering(
    "private",
    () => answerExplain(question, search, choices, ignored),
    (found) => searchScreen(context.viewer, { ...found, step: 0 }),
  );
}

async function step(context: Context, { answerId, step }: Fields<"step">): Promise<Handled> {
  const answer = await ownAnswer(context.tx, answerId, "search");
  return answer.ok ? showStep(context, answer.value, step, "in-place") : answer;
}

/** A form cannot be put off, so it waits for no search: the button says how many steps there are. */
async function openForm({ tx, viewer }: Context, { answerId, steps }: Fields<"jump">): Promise<Handled> {
  const answer = await ownAnswer(tx, answerId, "search");
  return answer.ok ? showing("private", () => stepForm(viewer, answerId, steps)) : answer;
}

async function sendForm(context: Context, { answerId }: Fields<"jumped">): Promise<Handled> {
  const digits = plainText(context.input.options.text("step") ?? "").replace(/[\s,]/g, "");
  return /^\d+$/.test(digits) ? step(context, { answerId, step: Number(digits) }) : fail({ code: "bad-step" });
}

/** A message of its own, so that the steps stay where they are. */
function showTree(audience: "private" | "channel") {
  return async ({ tx, viewer }: Context, { answerId }: Fields<"tree">): Promise<Handled> => {
    const answer = await ownAnswer(tx, answerId, "search");
    if (!answer.ok) return answer;
    if (audience === "channel" && (await isSealed(tx, answer.value))) return fail({ code: "sealed" });
    return answering(
      audience,
      () => traceOf(tx.session, answer.value),
      (trace) => treeScreen(viewer, answer.value, trace, audience === "channel"),
    );
  };
}

export function showStep({ tx, viewer }: Context, answer: Answer<"search">, step: number, audience: Audience): Handled {
  return answering(
    audience,
    () => traceOf(tx.session, answer),
    (trace) => searchScreen(viewer, { answer, trace, step }, audience === "channel"),
  );
}
