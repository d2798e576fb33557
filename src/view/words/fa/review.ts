import { bold } from "../../markup.js";
import type { Words } from "../en/index.js";
import { DIRECTION, moves, number } from "./phrases.js";

export const review: Words["review"] = {
  title: (count) => `بررسی ${moves(count)}`,
  restarted: "بازی از نو شروع شده بود؛ این آخرین تلاش آن است.",
  flawless: "همهٔ حرکت‌ها بهینه بودند.",
  lost: (count) => `${moves(count)} از هدف دور شد، و ${count === 1 ? "" : "هر کدام "}دو حرکت هزینه داشت:`,
  list: (places, more) =>
    `${places.length === 1 ? "حرکت" : "حرکت‌های"} ${places.map(number).join("، ")}${more > 0 ? ` و ${moves(more)} دیگر` : ""}.`,
  which: (mistake, mistakes) => `اشتباه ${number(mistake)} از ${number(mistakes)}:`,
  went: (at, played, better) =>
    `حرکت ${number(at)} به ${DIRECTION[played]} بود${better ? `؛ ${DIRECTION[better]} بهتر بود` : ""}.`,
  before: "وضعیت پیش از آن حرکت:",
  previous: "اشتباه قبلی",
  next: "اشتباه بعدی",
  skip: (mistakes) => `${number(Math.abs(mistakes))} تا ${mistakes > 0 ? "جلو" : "عقب"}`,
  judged: (judged, count) => `جست‌وجو توانست ${number(judged)} حرکت از ${moves(count)} را دقیق داوری کند.`,
  byStage: "مرحله به مرحله:",
  stageKey: "حرکت‌های شما در برابر روش گام‌به‌گام، از همان وضعیت.",
  stage: (name, played, method, lost) =>
    `${name}: ${lost ? bold(number(played)) : number(played)} در برابر ${number(method)}`,
  stagesAttached: "مرحله‌ها در فایل پیوست هستند.",
  broke: (line, at, mendedAt) =>
    `${line} تمام شده بود، اما حرکت ${number(at)} آن را به هم زد و تا حرکت ${number(mendedAt)} درست نشد.`,
  brokeAgain: (times) => `کارِ تمام‌شده ${number(times)} بار دیگر هم به هم خورد.`,
  advice: (lesson, saves, command) => `🎓 درس «${lesson}» بیشترین صرفه را دارد، حدود ${moves(saves)}: ${command}`,
  asShort: (method) => `کل بازی از روش گام‌به‌گام، که ${moves(method)} می‌خواهد، بلندتر نیست.`,
  longer: (method) => `روش گام‌به‌گام برای کل بازی ${moves(method)} می‌خواهد.`,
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
