import type { InputProblem } from "../../../notation/read/index.js";
import type { Topic } from "../../../notation/read/problems.js";
import { formatBoard, formatSize } from "../../../notation/write.js";
import { cellCount } from "../../../puzzle/board.js";
import { GOAL_NAMES, nameOfGoal } from "../../../puzzle/goals.js";
import { otherConvention } from "../../../puzzle/moves.js";
import type { ProblemWords } from "../../problems.js";
import {
  DIRECTION,
  directionsName,
  list,
  literal,
  MOVER,
  moves,
  number,
  plain,
  SIDES,
  SUBJECT,
  tiles,
} from "./phrases.js";

const FOREIGN = { coordinates: "با مختصاتِ هر کاشی", letters: "با حرف به جای عدد", pddl: `به زبان ${plain("PDDL")}` };

const DOUBT: Record<Topic, string> = {
  board: "صفحهٔ دیگری در خود دارد. اگر هدف است، بیرون از توضیح و پیش از آن بنویسید «هدف:».",
  goal: `از هدف می‌گوید، اما به شکلی که خوانده نمی‌شود. هدف را با گزینهٔ ${literal("goal")} بدهید: ${list([...GOAL_NAMES.map(literal), "یک صفحه"], "یا")}.`,
  blank: `دربارهٔ خانهٔ خالی چیزی می‌گوید که صفحه نشان نمی‌دهد. برای خانهٔ خالی 0 بنویسید و کاشی‌ها را از 1 بشمارید. اگر جای پایانیِ آن را می‌گوید، گزینهٔ ${literal("goal")} را بدهید.`,
  tile: "گویا می‌گوید که یک کاشی نشانهٔ چیست. برای خانهٔ خالی 0 بنویسید و کاشی‌ها را از 1 بشمارید: همه‌شان جابه‌جا می‌شوند.",
  row: "گویا سطر دیگری از صفحه را در خود دارد. اگر چنین است، آن را بدون هیچ چیز دیگری کنار بقیهٔ سطرها بگذارید.",
  order: "از ترتیب خانه‌ها می‌گوید. کاشی‌ها را سطر به سطر و از بالا سمت چپ بنویسید.",
  option: "به یک گزینه می‌ماند، که در آنجا اعمال نمی‌شود. آن را جدا از صفحه بدهید.",
};

/** With no tile missing, what is wrong is a cell too many. */
function lacks(missing: readonly number[]): string {
  return missing.length > 0 ? `${tiles(missing)} نیامده است` : "یک خانه زیادی است";
}

export const inputWords: Pick<ProblemWords, InputProblem["code"]> = {
  "no-board": ({ subject }) =>
    `${SUBJECT[subject]} خالی است یا هیچ کاشی‌ای ندارد. آن را سطر به سطر بنویسید و برای خانهٔ خالی 0 بگذارید، مانند ${literal("1 2 3/4 5 6/7 0 8")}.`,
  "board-too-long": ({ subject, limit }) =>
    `متن ${SUBJECT[subject]} بیش از حد بلند است: حداکثر ${number(limit)} نویسه. فقط کاشی‌ها را بنویسید.`,
  "board-too-deep": ({ subject, limit }) =>
    `کروشه‌های ${SUBJECT[subject]} بیش از حد تودرتو هستند: حداکثر ${number(limit)} لایه. فقط کاشی‌ها را بنویسید.`,
  "stray-text": ({ subject, token }) =>
    `میان کاشی‌های ${SUBJECT[subject]} ${literal(token)} آمده است. فقط عدد صحیح بنویسید، و برای خانهٔ خالی 0.`,
  "many-boards": ({ subject }) =>
    `در متن ${SUBJECT[subject]} بیش از یک صفحه هست. هر بار یکی را بدهید، یا پیش از صفحهٔ هدف بنویسید «هدف:».`,
  "unclear-label": ({ token }) =>
    `پس از صفحهٔ شروع، صفحهٔ دیگری با برچسب ${literal(token)} آمده که می‌تواند هدف باشد یا پازلی دیگر. نامش را «هدف» یا «شروع» بگذارید.`,
  "flattened-pair": () =>
    `صفحهٔ شروع و هدف کنار هم بوده‌اند و سطرهایشان در یک خط به هم چسبیده است. آن‌ها را پشت سر هم و با 0 برای خانهٔ خالی بدهید، مانند ${literal("Start: 281463705 Goal: 123804765")}.`,
  "foreign-form": ({ subject, form }) =>
    `${SUBJECT[subject]} ${FOREIGN[form]} نوشته شده است و این شکل خوانده نمی‌شود. کاشی‌ها را با عدد و سطر به سطر بنویسید و برای خانهٔ خالی 0 بگذارید، مانند ${literal("1 2 3/4 5 6/7 0 8")}.`,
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
    `${SUBJECT[subject]} ${number(count)} خانه دارد، پس می‌تواند ${list(sizes.map(formatSize).map(literal), "یا")} باشد. اندازه را بدهید (اول پهنا)، یا میان سطرها ${literal("/")} بگذارید.${Number.isInteger(Math.sqrt(count + 1)) ? ` اگر باید مربع باشد، کاشی ${count} نیامده است.` : ""}${Number.isInteger(Math.sqrt(count - 1)) ? " اگر باید مربع باشد، یک خانه زیادی دارد." : ""}`,
  "two-readings": ({ subject, readings }) =>
    `${SUBJECT[subject]} را می‌توان ${list(readings.map(formatBoard).map(literal), "یا")} خواند. هر کدام را که منظورتان است به همین شکل بنویسید.`,
  "no-blank": ({ subject }) => `${SUBJECT[subject]} خانهٔ خالی ندارد. در جای خالی ${literal("0")} بنویسید.`,
  wall: ({ subject, token }) =>
    `${SUBJECT[subject]} هم خانهٔ خالی دارد و هم خانه‌ای با ${literal(token)}. اینجا دیوار یا خانهٔ ثابت نداریم: در هر خانه، جز خانهٔ خالی، یک کاشیِ شماره‌دار هست.`,
  "counted-from-zero": ({ subject, highest }) =>
    `${SUBJECT[subject]} هم 0 دارد و هم خانهٔ خالی، و کاشی ${highest} را ندارد. اگر کاشی‌هایش از 0 شمرده شده‌اند، به هر کدام یکی بیفزایید و برای خانهٔ خالی 0 بنویسید. وگرنه دو خانهٔ خالی دارد و یکی باید کاشی ${highest} باشد.`,
  "missing-tile": ({ subject, tile, size }) =>
    `${SUBJECT[subject]} برای اندازهٔ ${literal(formatSize(size))} یک خانه کم دارد: کاشی ${tile} نیامده است. آن را اضافه کنید، یا اگر اندازهٔ دیگری در نظر دارید اندازه را بدهید.`,
  "many-blanks": ({ subject, missing }) =>
    `${SUBJECT[subject]} بیش از یک خانهٔ خالی دارد و ${lacks(missing)}. یک خانهٔ خالی نگه دارید و هر کاشی را یک بار بنویسید.`,
  "repeated-tile": ({ subject, tile, missing }) =>
    `در ${SUBJECT[subject]} کاشی ${tile} تکرار شده و ${lacks(missing)}. هر کاشی را یک بار بنویسید.`,
  "tile-out-of-range": ({ subject, token, highest, missing }) =>
    `در ${SUBJECT[subject]} ${literal(token)} آمده، اما کاشی‌هایش از 1 تا ${highest} هستند. ${lacks(missing)}.`,

  "doubtful-remark": ({ topic, token }) => `عبارتِ ${literal(token)} ${DOUBT[topic]} اگر مهم نیست، آن را بردارید.`,
  "bad-size": ({ token }) =>
    `${literal(token)} اندازه نیست. اول پهنا و سپس بلندی را بنویسید، هر کدام ${SIDES}؛ مانند ${literal("4x3")}، یا ${literal("4")} برای ${literal("4x4")}.`,
  "unknown-goal": ({ token }) =>
    `هدفی به نام ${literal(token)} نداریم. ${list([...GOAL_NAMES.map(literal), "یک صفحه"], "یا")} را بدهید.`,
  "scramble-size": () =>
    `این‌ها حرکت‌اند، نه صفحه. برای اینکه هدف با آن‌ها به هم ریخته شود، اندازه را هم بدهید، مانند ${literal("4x4")}.`,
  "goal-size": ({ board, goal }) =>
    `صفحه ${literal(formatSize(board))} است اما هدف ${literal(formatSize(goal))}. این دو باید هم‌اندازه باشند.`,
  unsolvable: ({ board, goal, swap, reachable, movesReach }) =>
    [
      `${literal(formatBoard(board))} حل‌نشدنی است: با هیچ حرکتی به هدف ${literal(nameOfGoal(goal) ?? formatBoard(goal))} نمی‌رسد. نیمی از همهٔ صفحه‌ها همین‌طورند.`,
      "فرض کنید خانهٔ خالی را به جای خودش ببرید و بعد، برای مرتب کردن کاشی‌ها، هر بار دو تا را بردارید و جایشان را عوض کنید.",
      "سُر دادن فقط کارِ تعداد زوجی از این تعویض‌ها را می‌کند، اما این صفحه تعداد فردی لازم دارد. به این زوج یا فرد بودن «زوجیت» می‌گویند.",
      `برای اینکه حل‌شدنی شود، جای کاشی‌های ${swap[0]} و ${swap[1]} را عوض کنید.`,
      reachable.length > 0
        ? `به همین شکل، به هدف ${list(reachable.map(literal), "یا")} می‌رسد.`
        : "به همین شکل، به هیچ‌یک از هدف‌های نام‌دار نمی‌رسد.",
      ...(movesReach ? [`حرکت‌هایی که داده‌اید آن را به ${literal(movesReach)} می‌رسانند.`] : []),
    ].join(" "),

  "no-moves": () => `حرکتی نوشته نشده است. حرکت‌ها را با حرف بنویسید، مانند ${literal("RDLU")}.`,
  "moves-too-long": ({ limit }) =>
    `متن حرکت‌ها بیش از حد بلند است: حداکثر ${number(limit)} نویسه. برای هر حرکت یک حرف بنویسید.`,
  "too-many-moves": ({ limit }) => `حرکت‌ها بیش از حد زیادند: حداکثر ${moves(limit)}.`,
  "unknown-move": ({ token, at }) =>
    `حرکت ${number(at)}، یعنی ${literal(token)}، حرکت نیست. از ${literal("U D L R")} استفاده کنید (با تعداد، مانند ${literal("R2DLU3")})، یا از واژه، پیکان یا شمارهٔ کاشی.`,
  "mixed-moves": () =>
    `در حرکت‌ها عددی هست که نه کاشی است، نه تعداد و نه طولِ آن‌ها. هر تعداد را پس از جهتش بگذارید، مانند ${literal("R2DLU3")}، یا هر کاشی را پیش از آن، مانند ${literal("8L")}.`,
  "moves-as-cells": () =>
    `این حرکت‌ها به مختصات می‌مانند، و معلوم نیست اول سطر آمده یا ستون. جهت‌ها را بنویسید، مانند ${literal("RDLU")}، یا کاشی‌هایی را که جابه‌جا می‌شوند، یا صفحه را پس از هر حرکت.`,
  "bad-listed-board": ({ at, size }) =>
    `حرکت‌ها فهرستی از صفحه‌ها هستند، اما شمارهٔ ${number(at)} آن صفحه‌ای ${literal(formatSize(size))} نیست که هر کاشی را یک بار داشته باشد. آن را درست کنید و برای خانهٔ خالی 0 بگذارید.`,

  "solution-size": () =>
    `صفحه‌ای را که این حرکت‌ها حل می‌کنند بدهید، یا اندازه‌اش را، مانند ${literal("4x4")}: آن‌وقت صفحهٔ شروع با برگرداندن حرکت‌ها به دست می‌آید.`,
  "solution-needs-board": () =>
    `فقط جهت‌ها، مانند ${literal("R2DLU3")}، را می‌توان برگرداند تا صفحهٔ شروع پیدا شود. صفحه را هم بدهید.`,
  "solution-two-starts": ({ starts }) =>
    `این حرکت‌ها با هر دو قرارداد جور درمی‌آیند. به‌صورت حرکتِ ${MOVER.blank} صفحهٔ ${literal(formatBoard(starts.blank))} را حل می‌کنند، و به‌صورت حرکتِ ${MOVER.tile} صفحهٔ ${literal(formatBoard(starts.tile))} را. قرارداد یا صفحه را بدهید.`,
  "solution-misfit": ({ size, at, typed, convention, fitsOtherWay }) =>
    `این‌ها به‌صورت حرکتِ ${MOVER[convention]} هیچ صفحهٔ ${literal(formatSize(size))} را حل نمی‌کنند: اگر از هدف برگردانده شوند، حرکت ${number(at)}، یعنی ${literal(typed)}، از صفحه بیرون می‌زند. ${fitsOtherWay ? `با قرارداد دیگر، یعنی ${literal(otherConvention(convention))}، جور درمی‌آیند.` : "اندازه را (اول پهنا) و حرکت‌ها را از آنجا به بعد بررسی کنید."}`,

  "link-damaged": () => "پیوند بازپخش خراب یا ناقص است. همهٔ پیوند را دوباره کپی کنید.",
  "link-too-large": ({ limit }) =>
    `پیوند بازپخش بیش از حد بزرگ است: حداکثر ${number(limit)} بایت، فشرده یا بازشده. پیوندِ یک حل را بدهید، یا فقط صفحه و حرکت‌هایش را.`,
  "link-size": ({ found }) => `این بازپخشِ صفحه‌ای ${literal(formatSize(found))} است، اما هر ضلع باید ${SIDES} باشد.`,
  "link-many-solves": () =>
    `اینجا بیش از یک حل هست، مانند یک میانگین یا حلِ پیاپی. یکی از آن‌ها را در ${plain("Slidysim")} باز کنید و پیوند خودش را بدهید.`,

  "move-off-board": ({ at, move, typed = move, count, convention, board, legalOtherWay }) =>
    [
      `حرکت ${number(at)}، یعنی ${literal(typed)}، مجاز نیست: در ${literal(formatBoard(board))}`,
      `${convention === "blank" ? MOVER.blank : "هیچ کاشی‌ای"} نمی‌تواند به ${DIRECTION[move]} برود.`,
      ...(count
        ? [`عددش به‌عنوان تعداد خوانده شد: ${number(count.slides)} خانه، اما برای ${number(count.room)} خانه جا هست.`]
        : []),
      legalOtherWay
        ? `همهٔ این حرکت‌ها در قرارداد دیگر، یعنی ${literal(otherConvention(convention))}، مجازند؛ در آن قرارداد ${directionsName(otherConvention(convention))}`
        : directionsName(convention),
    ].join(" "),
  "move-no-such-tile": ({ at, tile, highest }) =>
    `حرکت ${number(at)} مجاز نیست: کاشی ${tile} وجود ندارد. کاشی‌ها از 1 تا ${highest} هستند.`,
  "move-tile-stuck": ({ at, tile, board }) =>
    `حرکت ${number(at)} مجاز نیست: در ${literal(formatBoard(board))} کاشی ${tile} در سطر یا ستونِ خانهٔ خالی نیست.`,
  "move-wrong-way": ({ at, tile, way, typed, convention = "tile" }) =>
    [
      `حرکت ${number(at)}${typed ? `، یعنی ${literal(typed)}،` : ""} مجاز نیست: در آنجا`,
      convention === "tile"
        ? `کاشی ${tile} فقط می‌تواند به ${DIRECTION[way]} برود.`
        : `${MOVER.blank} باید به ${DIRECTION[way]} برود تا کاشی ${tile} جابه‌جا شود.`,
      `هر عدد یک کاشی خوانده شد، و هر جهت حرکتِ ${MOVER[convention]}.`,
    ].join(" "),
  "move-no-slide": ({ at, board, next }) =>
    `حرکت ${number(at)} مجاز نیست: با یک حرکت نمی‌توان از ${literal(formatBoard(board))} به صفحهٔ بعدیِ فهرست، یعنی ${literal(formatBoard(next))}، رسید.`,
  "move-two-readings": () =>
    `عددی در این حرکت‌ها هم می‌تواند تعداد باشد و هم کاشی یا طولِ آن‌ها، و این دو به صفحه‌های متفاوتی می‌رسند. برای تعداد بنویسید ${literal("L2")} و برای کاشی «کاشی 2 چپ»، و طول را ننویسید.`,
  "move-tiles-joined": () =>
    `برخی کاشی‌های این صفحه دورقمی‌اند، پس میان شماره‌ها فاصله بگذارید، مانند ${literal("12 1 5")}.`,
};
