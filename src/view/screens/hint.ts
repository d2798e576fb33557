import type { HintModel } from "../../app/hint.js";
import { type Move, tileMovedBy, translate } from "../../puzzle/moves.js";
import { isOptimal, type Solution } from "../../solver/types.js";
import { buttonId } from "../buttons.js";
import { pad, typeButton } from "../controls.js";
import { bold, small } from "../markup.js";
import { lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { boardFiles, stagingOf, textBoard } from "./parts.js";

/** `/move`'s subcommands, which are the same in every language. */
export const MOVE_COMMANDS = { U: "up", D: "down", L: "left", R: "right" } as const satisfies Record<Move, string>;

function unproven({ words }: Viewer, plan: Solution): string {
  return words.hint.unproven({ lower: plan.lowerBound, upper: plan.moves.length });
}

export function distanceScreen(viewer: Viewer, plan: Solution): Screen {
  return { text: isOptimal(plan) ? viewer.words.hint.exact(plan.moves.length) : unproven(viewer, plan) };
}

/** `wasOutdated`: it replaces a hint whose ▶️ was pressed after the game had moved on. */
export async function hintScreen(viewer: Viewer, { game, plan }: HintModel, wasOutdated = false): Promise<Screen> {
  const { words, convention } = viewer;
  const [move] = plan.moves;
  const command = words.literal(`/move ${MOVE_COMMANDS[translate(move, convention)]}`);
  const text = lines(
    bold(words.hint.slide(tileMovedBy(game.standing.board, move) ?? 0, translate(move, "tile"))),
    isOptimal(plan) ? words.hint.optimal(plan.moves.length) : unproven(viewer, plan),
    wasOutdated && words.hint.wasOutdated,
    textBoard(viewer, game.standing.board),
    small(`${words.hint.how(command)} ${words.convention[convention]}`),
  );
  const id = buttonId("play", { gameId: game.id, version: game.standing.version, move });
  const top = row({ id, emoji: "▶️", label: words.buttons.play, style: "success" }, typeButton(words, game.id, true));
  return {
    text,
    files: await boardFiles(viewer, { ...stagingOf(game), hint: move }),
    rows: [...top, ...pad(viewer, game, true)],
  };
}
