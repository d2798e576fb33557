import type { About } from "../../app/help/answers.js";
import type { Game } from "../../modes/mode.js";
import { formatBoard } from "../../notation/write.js";
import type { Board, Puzzle } from "../../puzzle/board.js";
import { nameOfGoal } from "../../puzzle/goals.js";
import { buttonId } from "../buttons.js";
import { clock, grid, small, stopwatch } from "../markup.js";
import { shownName } from "../names.js";
import { drawBoard, type Picture, type Scene } from "../pictures/index.js";
import { type Button, dotted, type File, lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";

export type Staging = Puzzle & Pick<Scene, "lastMoves" | "hint" | "guide"> & { readonly photoId?: string };

export function stagingOf({ state, goal, photoId }: Game): Staging {
  return { board: state.board, goal, lastMoves: state.last?.moves, photoId };
}

/** Undefined in the text theme, which sends no pictures. */
export function sceneFor({ theme, playerId, photosBarred, loadPhoto }: Viewer, staging: Staging): Scene | undefined {
  if (theme === "text") return undefined;
  const { board, goal, lastMoves, hint, guide, photoId: id } = staging;
  return {
    board,
    goal,
    lastMoves,
    hint,
    guide,
    theme,
    owner: playerId,
    photo: id && !photosBarred ? { id, load: () => loadPhoto(id) } : undefined,
  };
}

/** The alt text gives the position first, for screen readers and for copying. */
export function pictureFile(name: string, { bytes, extension }: Picture, board: Board, about: string): File {
  return { name: `${name}.${extension}`, bytes, description: `${formatBoard(board)} — ${about}` };
}

export async function boardFiles(viewer: Viewer, staging: Staging): Promise<File[]> {
  const scene = sceneFor(viewer, staging);
  return scene ? [pictureFile("board", await drawBoard(scene), staging.board, viewer.words.game.alt)] : [];
}

function positionLine({ words }: Viewer, board: Board): string {
  return words.position(words.plain(formatBoard(board)));
}

/** What the text theme shows in place of the picture. */
export function textBoard(viewer: Viewer, board: Board): string | undefined {
  return viewer.theme === "text" ? lines(positionLine(viewer, board), grid(board)) : undefined;
}

export function timeAndHelp({ words }: Viewer, { state, startedAt }: Game, raceMs?: number): string {
  const ms = (state.finishedAt ?? startedAt) - startedAt;
  const time = words.plain(raceMs === undefined ? clock(ms) : stopwatch(raceMs));
  return dotted(words.finish.time(time), state.helped ? words.finish.helped : words.finish.unhelped);
}

/** Nothing for the standard goal, which goes without saying. */
export function goalLine({ words }: Viewer, goal: Board): string | undefined {
  return nameOfGoal(goal) === "standard" ? undefined : words.goal(words.plain(formatBoard(goal)));
}

/** The board and goal as we read them. */
export function puzzleLines(viewer: Viewer, { board, goal }: Puzzle): string {
  return lines(positionLine(viewer, board), goalLine(viewer, goal));
}

/** For the one who asked: with its buttons, and Share unless it would spoil a board that others compete on. */
export function withButtons(
  viewer: Viewer,
  screen: Screen,
  answer: About & { readonly id: string; readonly step?: number },
  ...buttons: (Button | false | undefined)[]
): Screen {
  const id = buttonId("share", { answerId: answer.id, step: answer.step });
  const share = answer.sealedUntil <= viewer.now && { id, emoji: "📣", label: viewer.words.buttons.share };
  const begin = answer.playable && {
    id: buttonId("begin", { answerId: answer.id }),
    emoji: "🧩",
    label: viewer.words.buttons.playBoard,
  };
  const { tookRank, sealed } = viewer.words.game;
  return {
    ...screen,
    text: lines(screen.text, answer.tookRank ? tookRank[answer.tookRank] : !share && small(sealed)),
    rows: [...(screen.rows ?? []), ...row(...buttons, begin, share)],
  };
}

/** For the channel: with no buttons, and the name of the one who shared it. */
export function asShared({ words, name }: Viewer, { text, files }: Screen): Screen {
  return { text: lines(text, small(words.sharedBy(shownName(words, name)))), files };
}

export function replayButton({ words, theme }: Viewer, id: string): Button | false {
  return theme !== "text" && { id, emoji: "🎞️", label: words.buttons.replay };
}
