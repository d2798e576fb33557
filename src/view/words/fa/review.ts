import type { Words } from "../index.js";
import { DIRECTION, moves, number } from "./phrases.js";

export const review: Words["review"] = {
  title: (count) => `بررسی ${moves(count)}`,
  restarted: "بازی از نو شروع شده بود؛ این آخرین تلاش آن است.",
  flawless: "همهٔ حرکت‌ها بهینه بودند.",
  lost: (count) => `${moves(count)} از هدف دور شد، و هر کدام دو حرکت هزینه داشت:`,
  list: (places, more) =>
    `${places.length === 1 ? "حرکت" : "حرکت‌های"} ${places.map(number).join("، ")}${more > 0 ? ` و ${moves(more)} دیگر` : ""}.`,
  first: (at, played, better) => `حرکت ${number(at)} به ${DIRECTION[played]} بود؛ ${DIRECTION[better]} بهتر بود.`,
  unproven: (count) => `داوری ${moves(count)} در مهلت جست‌وجو ممکن نشد.`,
  alt: "نمودار فاصله تا هدف پس از هر حرکت.",
  chart: {
    title: "فاصله تا هدف",
    moves: "حرکت‌های انجام‌شده",
    played: "بازی شما",
    optimal: "بهینه",
    lost: "دور شدن",
    unproven: "اثبات‌نشده",
  },
  mistake: (at, played) => `حرکت ${number(at)}: ${DIRECTION[played]}`,
  better: (move) => `بهتر: ${DIRECTION[move]}`,
};
