import type { Words } from "../index.js";
import { literal, moves, NEW, number } from "./phrases.js";

export const leaderboard: Words["leaderboard"] = {
  week: (size) => `روزانهٔ ${size}، ۷ روز اخیر`,
  streaks: "زنجیره‌های روزانه",
  place: (place) => `${number(place)}.`,
  empty: `هنوز نتیجه‌ای نیست. ${literal("/daily")} صفحهٔ امروز را می‌دهد.`,
  days: (days) => `${number(days)} روز`,
  extra: (count) => (count === 0 ? "بهینه" : `${number(count)} اضافه`),
  todayRule: "اول حرکت کمتر، سپس زمان. بازی‌های با کمک رتبه نمی‌گیرند.",
  weekRule: "اول روزهای بیشتر، سپس حرکت اضافهٔ کمتر، سپس زمان. بازی‌های با کمک رتبه نمی‌گیرند.",
  streakRule: "روزهای پیاپی با روزانهٔ تمام‌شده، برای کسانی که امروز یا دیروز اینجا بازی کرده‌اند.",
};

export const stats: Words["stats"] = {
  title: "نتایج شما",
  none: `هنوز بازی نکرده‌اید. ${NEW} یک صفحه می‌دهد.`,
  solved: (solved, played) => `${number(solved)} از ${number(played)} بازی حل شد`,
  perfect: (games) => `${number(games)} بهینه`,
  bests: (count, time) => `بهترین ${moves(count)}، سریع‌ترین ${time}`,
  moreSizes: (sizes) => `و ${number(sizes)} اندازهٔ دیگر.`,
  streak: (days, best) => `زنجیرهٔ روزانه: ${number(days)} روز (بهترین ${number(best)})`,
  efficiency: (percent, games) => `بازده: ${number(percent)}٪ در ${number(games)} بازی اخیر`,
  rule: "بازده یعنی حرکت‌های بهینه تقسیم بر حرکت‌های شما. رکوردها فقط از صفحه‌های تصادفی‌ای است که بدون کمک حل شده‌اند.",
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
