import { ownAnswer } from "../src/app/help/answers.js";
import { ownReading } from "../src/app/help/readings.js";
import type { Done } from "../src/app/problems.js";
import type { Transaction } from "../src/app/request.js";
import type { Board } from "../src/puzzle/board.js";
import { fail, ok } from "../src/puzzle/result.js";
import { pagesOf, tapsOf } from "../src/puzzle/taps.js";
import type { Fields } from "../src/view/buttons.js";
import { type Following, followScreen } from "../src/view/screens/follow.js";
import { type Context, type Handled, showing } from "./command.js";

/** Turning a page stores nothing: its button has the page's number, and the answer has the rest. */
export async function follow(
  { tx, viewer, settings }: Context,
  { answerId, page }: Fields<"follow">,
): Promise<Handled> {
  const following = await followingOf(tx, answerId, page ?? 0);
  if (!following.ok) return following;
  return showing(page === undefined ? "private" : "in-place", () =>
    followScreen(viewer, following.value, settings.PICTURES !== "off"),
  );
}

export async function positionOnPage(tx: Transaction, answerId: string, page: number): Promise<Done<Board>> {
  const following = await followingOf(tx, answerId, page);
  return following.ok ? ok(following.value.pages[page].board) : following;
}

async function followingOf(tx: Transaction, answerId: string, page: number): Promise<Done<Following>> {
  const [answer, reading] = [await ownAnswer(tx, answerId, "solution"), await ownReading(tx, answerId)];
  if (!answer.ok) return answer;
  if (!reading.ok) return reading;
  const { board, moves, metric } = answer.value;
  const pages = pagesOf(board, tapsOf(board, moves, metric));
  return page < pages.length ? ok({ ...reading.value, answerId, pages, page }) : fail({ code: "answer-gone" });
}
