import type { Words } from "../index.js";
import { DIRECTION, literal, MOVER, moves, NEW, number, plain, RESUME } from "./phrases.js";

export const buttons: Words["buttons"] = {
  undo: "برگشت",
  hint: "راهنمایی",
  flipTo: { blank: "حرکت دادن خانهٔ خالی", tile: "حرکت دادن کاشی‌ها" },
  wholePhoto: "عکس کامل",
  back: "بازی قبلی",
  earlierDaily: "روزانهٔ ناتمام",
  play: (direction) => `انجام بده: ${DIRECTION[direction]}`,
  playOtherWay: (convention) => `اجرا به‌صورت حرکتِ ${MOVER[convention]}`,
  newGame: "شروع بازی خودم",
  another: "یک بازی دیگر",
  review: "بررسی",
  replay: "بازپخش",
  retry: "دوباره امتحان کن",
  share: "اشتراک‌گذاری",
  shareResult: "اشتراک نتیجه",
  playDaily: "بازی با صفحهٔ امروز",
  firstStep: "اول",
  previousStep: "قبلی",
  nextStep: "بعدی",
  skipSteps: (steps) => `${number(steps)} گام`,
  lastStep: "آخر",
  erase: "حذف همه‌چیز",
};

export const game: Words["game"] = {
  difficulty: { easy: "آسان", medium: "متوسط", hard: "سخت" },
  daily: (size, day) => `روزانهٔ ${size}، ${day}`,
  aim: "کاشی‌ها را به ترتیب بچینید تا خانهٔ خالی آخر بماند.",
  arrows: {
    blank: "پیکان‌ها خانهٔ خالی (مهرهٔ نشان‌دار) را حرکت می‌دهند. عدد هر پیکان کاشی‌ای است که با آن جابه‌جا می‌شود.",
    tile: "پیکان‌ها یک کاشی را به خانهٔ خالی می‌برند. عدد هر پیکان کاشی‌ای است که حرکت می‌کند.",
  },
  tap: "روی کاشی‌ای در سطر یا ستونِ خانهٔ خالی بزنید تا حرکت کند.",
  gridTooBig: "کاشی‌های این صفحه در جدول دکمه‌ها جا نمی‌شوند، پس پیکان دارد.",
  replaced: `بازی قبلی شما نگه داشته شد: ${RESUME} به آن برمی‌گردد.`,
  retry: "نخستین اشتباه همین‌جا بود. هر حرکت بهینه‌ای درست است.",
  optimalMove: "✅ این حرکت بهینه بود.",
  lostMove: `❌ این حرکت از هدف دورتان کرد. آن را پس بگیرید یا ${literal("/puzzle restart")} بزنید و حرکت دیگری را امتحان کنید.`,
  par: (count) => `بهینه: ${moves(count)}`,
  unranked: "با کمک: زنجیره‌تان حفظ می‌شود، اما رتبه نمی‌گیرد",
  nextDaily: (time, wait) => `صفحهٔ بعدی ساعت ${plain(time)}، ${plain(wait)}`,
  quit: `بازی پایان یافت. ${NEW} بازی تازه می‌دهد.`,
  leftDaily: `از صفحهٔ روزانه بیرون آمدید. همان‌طور که هست نگه داشته می‌شود: ${RESUME} به آن برمی‌گردد.`,
  alt: "سطرها با خط مورب جدا شده‌اند و صفر خانهٔ خالی است.",
  wholePhoto: "عکس کامل‌شده",
};

export const finish: Words["finish"] = {
  solved: (count) => `در ${moves(count)} حل شد!`,
  perfect: "بهینه است: راه‌حل کوتاه‌تری وجود ندارد.",
  secondTry: "راه‌حل کوتاه‌تری وجود ندارد، اما این تلاش دوباره بود و بازی بهینه حساب نمی‌شود.",
  over: (optimal, extra) => `بهینه ${moves(optimal)} است، یعنی ${moves(extra)} اضافه.`,
  between: ({ lower, upper }) =>
    `بهترین راه‌حل شناخته‌شده ${moves(upper)} است؛ هیچ راه‌حلی از ${moves(lower)} کوتاه‌تر نیست.`,
  time: (time) => `زمان ${time}`,
  helped: "با کمک",
  unhelped: "بدون کمک",
  streak: (days) => `زنجیره: ${number(days)} روز`,
  score: (count, optimal) => `${moves(count)} (بهینه ${number(optimal)})`,
  strip: (movesEach, unproven) =>
    `آبی حرکت خوب است و نارنجی هدررفته${unproven ? "؛ سفید اثبات نشده است" : ""}.${movesEach > 1 ? ` هر مربع ${moves(movesEach)} است.` : ""}`,
};

export const hint: Words["hint"] = {
  move: (command, tile) => `برای حرکت دادن کاشی ${tile} بنویسید ${command}`,
  exact: (count) => `دقیقاً ${moves(count)} تا هدف مانده است.`,
  optimal: (count) => `این حرکت بهینه است: با احتساب آن ${moves(count)} مانده.`,
  unproven: ({ lower, upper }) =>
    `بهینه بودن اثبات نشده: این راهنمایی‌ها در ${moves(upper)} به هدف می‌رسند؛ هیچ راه‌حلی از ${moves(lower)} کوتاه‌تر نیست.`,
};
