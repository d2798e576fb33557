import type { HintModel, StepModel } from "../../app/help/hint.js";
import type { Game } from "../../modes/mode.js";
import { formatMoves } from "../../notation/write.js";
import { type Move, tileMovedBy, translate } from "../../puzzle/moves.js";
import { isExact } from "../../puzzle/review.js";
import { buttonId } from "../buttons.js";
import { pad, typeButton } from "../controls.js";
import { bold, small } from "../markup.js";
import { type Button, dotted, lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { lookOf } from "./game.js";
import { keyLine, techniqueInShort, techniqueName, techniqueSummary, textGuide } from "./method.js";
import { boardFiles, stagingOf, textBoard } from "./parts.js";

/** `/move`'s subcommands, which are the same in every language. */
export const MOVE_COMMANDS = { U: "up", D: "down", L: "left", R: "right" } as const satisfies Record<Move, string>;

/** Turns the hint that it is under into one of another level. */
function switchButton({ words }: Viewer, { id: gameId }: Game, level: "move" | "method"): Button {
  return { id: buttonId("level", { gameId, level }), label: words.course.buttons.levels[level] };
}

// Both front ends show these three texts.

export function distanceText(viewer: Viewer, { game, distance }: HintModel): string {
  const { hint } = viewer.words;
  return lines(
    isExact(distance) ? hint.exact(distance.upper) : hint.unproven(distance),
    lookOf(game).searchNote?.(viewer, game),
  );
}

export function moveText(viewer: Viewer, { game, move, distance }: HintModel): string {
  const { hint } = viewer.words;
  return lines(
    bold(hint.slide(tileMovedBy(game.state.board, move) ?? 0, translate(move, "tile"))),
    isExact(distance) ? hint.optimal(distance.upper) : hint.unproven(distance),
    lookOf(game).searchNote?.(viewer, game),
  );
}

export function stepText(viewer: Viewer, step: StepModel["step"]): string {
  const { words, convention } = viewer;
  const { method } = words;
  const { parts, moves } = step;
  const listed = parts.map((part) => `- ${method.part(part)}: ${words.plain(formatMoves(part.moves, convention))}`);
  const summary = techniqueSummary(viewer, step);
  return lines(
    dotted(bold(method.aim(step.tiles)), techniqueName(viewer, step)),
    parts.length > 1 ? lines(summary && small(summary), ...listed) : techniqueInShort(viewer, step),
    method.moves(moves.length, words.literal(formatMoves(moves, convention))),
  );
}

export function distanceScreen(viewer: Viewer, model: HintModel): Screen {
  const { game } = model;
  return {
    text: distanceText(viewer, model),
    rows: row(switchButton(viewer, game, "move"), switchButton(viewer, game, "method")),
  };
}

/** `wasOutdated`: it replaces a hint whose button was pressed after the game had moved on. */
export async function hintScreen(
  viewer: Viewer,
  { game, move, distance }: HintModel,
  wasOutdated = false,
): Promise<Screen> {
  const { words, convention } = viewer;
  const command = words.literal(`/move ${MOVE_COMMANDS[translate(move, convention)]}`);
  const text = lines(
    moveText(viewer, { game, move, distance }),
    wasOutdated && words.hint.wasOutdated,
    textBoard(viewer, game.state.board),
    small(`${words.hint.how(command)} ${words.convention[convention]}`),
  );
  const id = buttonId("play", { gameId: game.id, version: game.state.version, move });
  const top = row(
    { id, emoji: "▶️", label: words.buttons.play, style: "success" },
    switchButton(viewer, game, "method"),
    typeButton(words, { gameId: game.id, hint: "move" }),
  );
  return {
    text,
    files: await boardFiles(viewer, { ...stagingOf(game), hint: move }),
    rows: [...top, ...pad(viewer, game, "move")],
  };
}

export async function stepScreen(viewer: Viewer, { game, step }: StepModel, wasOutdated = false): Promise<Screen> {
  const { words } = viewer;
  const { method } = words;
  const { parts } = step;
  // A pair's whole route crosses the same few cells too often to be read.
  const guide = { ...step, route: parts[0].moves };
  const text = lines(
    stepText(viewer, step),
    wasOutdated && words.hint.wasOutdated,
    textGuide(viewer, game, step),
    textBoard(viewer, game.state.board),
    keyLine(viewer, parts.length > 1 ? method.firstRouteKey : method.routeKey),
  );
  const id = buttonId("playStep", { gameId: game.id, version: game.state.version });
  const top = row(
    { id, emoji: "▶️", label: words.buttons.play, style: "success" },
    switchButton(viewer, game, "move"),
    typeButton(words, { gameId: game.id, hint: "method" }),
    ...lookOf(game).stepButtons(viewer, step),
  );
  return {
    text,
    files: await boardFiles(viewer, { ...stagingOf(game), lastMoves: [], guide }),
    rows: [...top, ...pad(viewer, game, "method")],
  };
}
