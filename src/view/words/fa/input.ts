import type { InputProblem } from "../../../notation/read/index.js";
import { formatBoard, formatSize } from "../../../notation/write.js";
import { cellCount } from "../../../puzzle/board.js";
import { GOAL_NAMES, nameOfGoal } from "../../../puzzle/goals.js";
import { otherConvention } from "../../../puzzle/moves.js";
import type { ProblemWords } from "../../problems.js";
import { DIRECTION, directionsName, list, literal, MOVER, moves, number, SIDES, SUBJECT, tiles } from "./phrases.js";

export const inputWords: Pick<ProblemWords, InputProblem["code"]> = {
  "no-board": ({ subject }) =>
    `${SUBJECT[subject]} خالی است یا هیچ کاشی‌ای ندارد. آن را سطر به سطر بنویسید و برای خانهٔ خالی 0 بگذارید، مانند ${literal("1 2 3/4 5 6/7 0 8")}.`,
  "board-too-long": ({ subject, limit }) =>
    `متن ${SUBJECT[subject]} بیش از حد بلند است: حداکثر ${number(limit)} نویسه. فقط کاشی‌ها را بنویسید.`,
  "board-too-deep": ({ subject, limit }) =>
    `کروشه‌های ${SUBJECT[subject]} بیش از حد تودرتو هستند: حداکثر ${number(limit)} لایه. فقط کاشی‌ها را بنویسید.`,
  "stray-text": ({ subject, token }) =>
    `میان کاشی‌های ${SUBJECT[subject]} ${literal(token)} آمده است. فقط عدد صحیح بنویسید، و برای خانهٔ خالی 0.`,
  "many-boards": ({ subject }) => `در متن ${SUBJECT[subject]} بیش از یک صفحه هست. هر بار یکی را بدهید.`,
  "uneven-row": ({ subject, row, found, expected }) =>
    `سطر ${number(row)} از ${SUBJECT[subject]} به جای ${number(expected)} خانه ${number(found)} خانه دارد. سطرها را هم‌اندازه کنید و برای خانهٔ خالی 0 بنویسید.`,
  "odd-cell-count": ({ subject, count }) =>
    `${SUBJECT[subject]} ${number(count)} خانه دارد، و هیچ اندازه‌ای با ضلع‌های ${SIDES} این تعداد خانه ندارد. ببینید کاشی‌ای کم یا زیاد نباشد، و میان کاشی‌ها فاصله بگذارید.`,
  "wrong-cell-count": ({ subject, count, size }) =>
    `${SUBJECT[subject]} ${number(count)} خانه دارد، اما اندازهٔ ${literal(formatSize(size))} به ${number(cellCount(size))} خانه نیاز دارد. یکی از این دو را درست کنید.`,
  "side-out-of-range": ({ subject, found }) =>
    `اندازهٔ ${SUBJECT[subject]} ${literal(formatSize(found))} است، اما هر ضلع باید ${SIDES} باشد.`,
  "wrong-size": ({ subject, found, size }) =>
    `سطرهای ${SUBJECT[subject]} اندازهٔ ${literal(formatSize(found))} را می‌سازند، اما اندازهٔ داده‌شده ${literal(formatSize(size))} است. در اندازه، پهنا اول می‌آید. آن را درست کنید یا ننویسید.`,
  "ambiguous-size": ({ subject, count, sizes }) =>
    `${SUBJECT[subject]} ${number(count)} خانه دارد، پس می‌تواند ${list(sizes.map(formatSize).map(literal), "یا")} باشد. اندازه را بدهید (اول پهنا)، یا میان سطرها ${literal("/")} بگذارید.`,
  "two-readings": ({ subject, readings }) =>
    `${SUBJECT[subject]} را می‌توان ${list(readings.map(formatBoard).map(literal), "یا")} خواند. هر کدام را که منظورتان است به همین شکل بنویسید.`,
  "no-blank": ({ subject }) => `${SUBJECT[subject]} خانهٔ خالی ندارد. در جای خالی ${literal("0")} بنویسید.`,
  "many-blanks": ({ subject, missing }) =>
    `${SUBJECT[subject]} بیش از یک خانهٔ خالی دارد و ${tiles(missing)} را ندارد. یک خانهٔ خالی نگه دارید و هر کاشی را یک بار بنویسید.`,
  "repeated-tile": ({ subject, tile, missing }) =>
    `در ${SUBJECT[subject]} کاشی ${tile} تکرار شده و ${tiles(missing)} نیامده است. هر کاشی را یک بار بنویسید.`,
  "tile-out-of-range": ({ subject, token, highest, missing }) =>
    `در ${SUBJECT[subject]} ${literal(token)} آمده، اما کاشی‌هایش از 1 تا ${highest} هستند. ${tiles(missing)} نیامده است.`,

  "bad-size": ({ token }) =>
    `${literal(token)} اندازه نیست. اول پهنا و سپس بلندی را بنویسید، هر کدام ${SIDES}؛ مانند ${literal("4x3")}، یا ${literal("4")} برای ${literal("4x4")}.`,
  "unknown-goal": ({ token }) =>
    `هدفی به نام ${literal(token)} نداریم. ${list([...GOAL_NAMES.map(literal), "یک صفحه"], "یا")} را بدهید.`,
  "goal-size": ({ board, goal }) =>
    `صفحه ${literal(formatSize(board))} است اما هدف ${literal(formatSize(goal))}. این دو باید هم‌اندازه باشند.`,
  unsolvable: ({ board, goal, swap, reachable }) =>
    [
      `${literal(formatBoard(board))} به هدف ${literal(nameOfGoal(goal) ?? formatBoard(goal))} نمی‌رسد: حل‌نشدنی است، چون زوج یا فرد بودنِ جایگشتش با هدف فرق دارد و هیچ حرکتی آن را عوض نمی‌کند.`,
      `برای اینکه حل‌شدنی شود، جای کاشی‌های ${swap[0]} و ${swap[1]} را عوض کنید.`,
      reachable.length > 0
        ? `به همین شکل، به هدف ${list(reachable.map(literal), "یا")} می‌رسد.`
        : "به همین شکل، به هیچ‌یک از هدف‌های نام‌دار نمی‌رسد.",
    ].join(" "),

  "no-moves": () => `حرکتی نوشته نشده است. حرکت‌ها را با حرف بنویسید، مانند ${literal("RDLU")}.`,
  "moves-too-long": ({ limit }) =>
    `متن حرکت‌ها بیش از حد بلند است: حداکثر ${number(limit)} نویسه. برای هر حرکت یک حرف بنویسید.`,
  "too-many-moves": ({ limit }) => `حرکت‌ها بیش از حد زیادند: حداکثر ${moves(limit)}.`,
  "unknown-move": ({ token, at }) =>
    `حرکت ${number(at)}، یعنی ${literal(token)}، حرکت نیست. از ${literal("U D L R")} استفاده کنید (با تعداد، مانند ${literal("R2DLU3")})، یا از واژه، پیکان یا شمارهٔ کاشی.`,
  "mixed-moves": () =>
    `در حرکت‌ها عدد و جهت با هم آمده، و عدد می‌تواند کاشی باشد یا تعداد. فقط شمارهٔ کاشی‌ها را بنویسید، یا هر تعداد را پس از جهتش بگذارید، مانند ${literal("R2DLU3")}.`,
  "move-off-board": ({ at, move, convention, board, legalOtherWay }) =>
    [
      `حرکت ${number(at)}، یعنی ${literal(move)}، مجاز نیست: در ${literal(formatBoard(board))}`,
      `${convention === "blank" ? MOVER.blank : "هیچ کاشی‌ای"} نمی‌تواند به ${DIRECTION[move]} برود.`,
      legalOtherWay
        ? `همهٔ این حرکت‌ها در قرارداد دیگر، یعنی ${literal(otherConvention(convention))}، مجازند؛ در آن قرارداد ${directionsName(otherConvention(convention))}`
        : directionsName(convention),
    ].join(" "),
  "move-no-such-tile": ({ at, tile, highest }) =>
    `حرکت ${number(at)} مجاز نیست: کاشی ${tile} وجود ندارد. کاشی‌ها از 1 تا ${highest} هستند.`,
  "move-tile-stuck": ({ at, tile, board }) =>
    `حرکت ${number(at)} مجاز نیست: در ${literal(formatBoard(board))} کاشی ${tile} در سطر یا ستونِ خانهٔ خالی نیست.`,
  "move-tiles-joined": () =>
    `برخی کاشی‌های این صفحه دورقمی‌اند، پس میان شماره‌ها فاصله بگذارید، مانند ${literal("12 1 5")}.`,
};
