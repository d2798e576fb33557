import type { Reading } from "../../app/help/answers.js";
import { formatBoard } from "../../notation/write.js";
import { columnOf, rowOf } from "../../puzzle/board.js";
import { nameOfGoal } from "../../puzzle/goals.js";
import type { TapPage } from "../../puzzle/taps.js";
import { buttonId } from "../buttons.js";
import { bold, small } from "../markup.js";
import { type Button, lines, present, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { boardFiles, textBoard } from "./parts.js";

/** A solution as pages of taps, open at `page`, from 0. */
export interface Following extends Reading {
  readonly answerId: string;
  readonly pages: readonly TapPage[];
  readonly page: number;
}

/** As the picture's badges look. */
const TURNS = "①②③④⑤";

export async function followScreen(viewer: Viewer, following: Following, takesPictures: boolean): Promise<Screen> {
  const { answerId, pages, page, goal, pictured, photoId, metric } = following;
  const { board, done, taps } = pages[page];
  const words = viewer.words.follow;
  const total = pages[pages.length - 1].done;
  const isOver = taps.length === 0;
  const text = lines(
    bold(isOver ? words.done(total) : words.title(done + 1, done + taps.length, total)),
    !isOver && (pictured === "pieces" ? tapsByPlace(viewer, pages[page]) : tapsByNumber(viewer, pages[page])),
    isOver ? words.end : words.now,
    textBoard(viewer, board),
    !isOver && metric === "multi" && small(words.multi),
    pictured === "pieces" && !photoId && small(words.piecesGone),
    takesPictures && small(words.slipped(viewer.words.literal(sameRequest(following)))),
  );
  const differs = { id: buttonId("correct", { answerId, page }), emoji: "✏️", label: words.differs };
  return {
    text,
    files: await boardFiles(viewer, { board, goal, photoId, guide: { taps: taps.map(({ tile }) => tile) } }),
    rows: [...row(...pageButtons(viewer, following)), ...row(differs)],
  };
}

function tapsByNumber({ words }: Viewer, { taps }: TapPage): string {
  return words.follow.tap(words.plain(taps.map(({ tile }) => bold(String(tile))).join(" → ")));
}

/** The player's own tiles have no numbers. */
function tapsByPlace({ words }: Viewer, { board, taps }: TapPage): string {
  return lines(
    ...taps.map(({ tile }, turn) => {
      const cell = board.cells.indexOf(tile);
      return `${TURNS[turn]} ${words.follow.tapAt(bold(String(tile)), rowOf(board, cell) + 1, columnOf(board, cell) + 1)}`;
    }),
  );
}

/** What to type for a new screenshot to be solved as this one was. */
function sameRequest({ goal, metric, pictured }: Following): string {
  const name = nameOfGoal(goal) ?? formatBoard(goal);
  const options = present(
    metric === "multi" && "metric:multi",
    pictured !== "pieces" && name !== "standard" && `goal:${name}`,
  );
  return ["/solve", ...options, "picture:"].join(" ");
}

function pageButtons({ words: { buttons } }: Viewer, { answerId, pages, page }: Following): Button[] {
  const last = pages.length - 1;
  const to = (wanted: number, label: string, place: number): Button => {
    const target = Math.min(Math.max(wanted, 0), last);
    return { id: buttonId("follow", { answerId, page: target, place }), label, disabled: target === page };
  };
  return [
    to(0, buttons.firstStep, 0),
    to(page - 1, buttons.previousStep, 1),
    { ...to(page + 1, buttons.nextStep, 2), style: "primary" },
    to(last, buttons.lastStep, 3),
  ];
}
