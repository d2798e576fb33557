import type { Words } from "../index.js";
import { A_STAR, moves, number, plain } from "./phrases.js";

export const search: Words["search"] = {
  title: (heuristic) => `جست‌وجوی ${A_STAR} با تابع ابتکاری ${heuristic}`,
  step: (step, steps) => `گام ${number(step)} از ${number(steps)}`,
  start: "فقط گرهٔ آغاز در صف است.",
  took: (board, cost) => `${board} از صف برداشته شد: ${cost}`,
  children: (queued, dropped) =>
    `${number(queued)} فرزند به صف رفت${dropped > 0 ? ` و ${number(dropped)} گرهٔ تکراری کنار گذاشته شد` : ""}.`,
  reached: "این همان هدف است، پس جست‌وجو تمام می‌شود.",
  sizes: (queue, closed) => `صف: ${number(queue)}، مجموعهٔ بسته: ${number(closed)}`,
  solved: (count, expanded) => `کل جست‌وجو ${number(expanded)} گره را بسط می‌دهد و راه‌حلی با ${moves(count)} می‌یابد.`,
  stopped: (expanded, bound) =>
    `مهلت جست‌وجو پس از ${number(expanded)} گره تمام شد؛ هیچ راه‌حلی از ${moves(bound)} کوتاه‌تر نیست.`,
  table: "گره‌های بسط‌داده‌شده روی این صفحه، با هر تابع ابتکاری:",
  unfinished: `نشانهٔ ${plain(">")} یعنی مهلت آن جست‌وجو تمام شد.`,
  key: `${plain("g")} تعداد حرکت‌ها تا اینجاست، ${plain("h")} تخمین فاصله، و ${plain("f = g + h")}. کمترین ${plain("f")} اول می‌رود، و در تساوی گرهٔ عمیق‌تر.`,
  alt: `درخت جست‌وجوی ${plain("A*")} و ابتدای صف آن.`,
  order: "ترتیب بسط",
  path: "مسیر برگزیده",
  repeat: "تکراری، حذف شد",
  queue: (waiting) => `بعدی‌ها در صف (${number(waiting)} گره در انتظار)`,
};
