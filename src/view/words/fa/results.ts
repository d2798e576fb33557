import type { Words } from "../en/index.js";
import { literal, moves, NEW, number } from "./phrases.js";

const DAILY = literal("/daily");

export const leaderboard: Words["leaderboard"] = {
  title: {
    today: (day) => `امروز، ${day}`,
    yesterday: (day) => `دیروز، ${day}`,
    week: () => "۷ روز اخیر",
    "last-week": (from, to) => `هفتهٔ گذشته، ${from} تا ${to}`,
  },
  size: (size) => `روزانهٔ ${size}`,
  streaks: "زنجیره‌های روزانه",
  place: (place) => `${number(place)}.`,
  gap: "\u200f⋮",
  unnamed: "بازیکن بی‌نام",
  empty: `هنوز نتیجه‌ای نیست. ${DAILY} صفحهٔ امروز را می‌دهد.`,
  noWinner: `اینجا کسی رتبه نگرفت. ${DAILY} صفحهٔ امروز را می‌دهد.`,
  days: (days) => `${number(days)} روز`,
  extra: (count) => (count === 0 ? "بهینه" : `${number(count)} اضافه`),
  dayRule: "اول حرکت کمتر، سپس زمان.",
  weekRule: "اول روزهای بیشتر، سپس حرکت اضافهٔ کمتر، سپس زمان.",
  helpedOrLate: "بازی‌های با کمک، و آن‌هایی که پس از روزِ خودشان تمام شده‌اند، رتبه نمی‌گیرند.",
  elsewhere: `جای دیگری بازی کرده‌اید؟ همان روز، همان ${DAILY} را اینجا باز کنید تا اینجا هم حساب شود.`,
  streakRule: `روزهای پیاپی با روزانهٔ تمام‌شده، هر جا که بازی شده باشد. کسانی فهرست می‌شوند که امروز یا دیروز اینجا ${DAILY} زده‌اند.`,
};

export const stats: Words["stats"] = {
  title: "نتایج شما",
  none: `هنوز بازی‌ای ندارید که اینجا حساب شود؛ درس‌ها و آزمونک‌ها حساب نمی‌شوند. ${NEW} یک صفحه می‌دهد.`,
  solved: (solved, played) => `${number(solved)} از ${number(played)} بازی حل شد`,
  perfect: (games) => `${number(games)} بهینه`,
  bests: (count, time) => `بهترین ${moves(count)}، سریع‌ترین ${time}`,
  moreSizes: (sizes) => `و ${number(sizes)} اندازهٔ دیگر.`,
  streak: (days, best) => `زنجیرهٔ روزانه: ${number(days)} روز (بهترین ${number(best)})`,
  efficiency: (percent, games) => `بازده: ${number(percent)}٪ در ${number(games)} بازی اخیر`,
  bestsRule:
    "بازی‌های با کمک و تلاش‌های دوباره، در مسابقه هم، بهینه یا رکورد حساب نمی‌شوند. صفحه‌هایی که خودتان نوشته‌اید هم رکورد ندارند.",
  efficiencyRule:
    "بازده یعنی حرکت‌های بهینه تقسیم بر حرکت‌های شما. تلاش‌های دوباره و صفحه‌هایی که بهینه‌شان ثابت نشده در آن نیستند.",
  leftOut: (days) =>
    `درس‌ها، آزمونک‌ها و تمرین‌های پس از بررسی شمرده نمی‌شوند. بازی حل‌نشده پس از ${number(days)} روز بی‌استفاده ماندن کنار می‌رود.`,
  chart: {
    title: "بازده در طول زمان",
    unhelped: "بدون کمک",
    helped: "با کمک",
    average: "میانگین اخیر",
    // Gregorian, like the dates of the daily boards.
    date: (at) =>
      new Date(at).toLocaleDateString("fa-u-ca-gregory", { day: "numeric", month: "short", timeZone: "UTC" }),
  },
};
