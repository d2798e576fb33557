import type { Words } from "../en/index.js";
import { data, help, settings } from "./account.js";
import { check, replay, solution } from "./answers.js";
import { course } from "./course.js";
import { daily } from "./daily.js";
import { method } from "./method.js";
import { DIRECTION, directionsName, literal, moves, number, plain } from "./phrases.js";
import { follow, reading } from "./pictures.js";
import { buttons, finish, game, hint } from "./play.js";
import { problems } from "./problems.js";
import { leaderboard, stats } from "./results.js";
import { review } from "./review.js";
import { comparison, search } from "./search.js";
import { link, pace } from "./speed.js";
import { quiz, race, server } from "./together.js";
import { web } from "./web.js";

export const fa: Words = {
  invitation: `برای فارسی: ${literal("/settings language:fa")}`,
  literal,
  plain,
  name: (name) => `\u200f\u2068${name}\u2069`,
  moves,
  direction: DIRECTION,
  convention: { blank: directionsName("blank"), tile: directionsName("tile") },
  buildingTables: (percent) => `در حال ساختن جدول‌های حل‌کننده، که فقط یک بار انجام می‌شود: ${number(percent)}٪`,
  searchCut: (seconds) =>
    `دیگران هم در حال جست‌وجو بودند، پس این جست‌وجو فقط ${number(seconds)} ثانیه وقت داشت. اگر بعداً بپرسید شاید پاسخ بهتری بگیرید.`,
  filesRefused:
    "دیسکورد تصویر یا فایل را اینجا نپذیرفت، پس این پاسخ فقط متن است. برای پاسخ کامل، در پیام خصوصی من امتحان کنید.",
  tooBusyToDraw: "سر ربات خیلی شلوغ است، پس این صفحه متنی است. تصویرها خودشان برمی‌گردند.",
  exportParts: {
    first: "این فایل داده‌های شما را تا سقف بارگذاری در خود دارد. در آن، جهت‌ها حرکتِ خانهٔ خالی را نشان می‌دهند.",
    next: "این فایل بازی‌های بعدی شما را در خود دارد.",
    more: "بازی‌های بعدی شما جا نشدند. دکمهٔ زیر آن‌ها را می‌فرستد.",
    button: "فایل بعدی",
  },
  goal: (goal) => `هدف: ${goal}`,
  position: (board) => `صفحه: ${board}`,
  sharedBy: (player) => `از طرف ${player}`,
  problems,
  buttons,
  game,
  finish,
  hint,
  solution,
  reading,
  follow,
  replay,
  check,
  review,
  pace,
  link,
  method,
  course,
  search,
  comparison,
  daily,
  leaderboard,
  race,
  quiz,
  server,
  web,
  stats,
  settings,
  data,
  help,
};
