import { otherConvention } from "../../../puzzle/moves.js";
import type { Words } from "../en/index.js";
import { MOVER, moves, number, plain } from "./phrases.js";

export const solution: Words["solution"] = {
  optimal: (count) => `${moves(count)}؛ بهینه بودنش اثبات شده است.`,
  bounded: ({ lower, upper }) => `${moves(upper)}؛ هیچ راه‌حلی از ${moves(lower)} کوتاه‌تر نیست.`,
  none: "این صفحه حل‌شده است: ۰ حرکت.",
  short: (letters) => `شکل کوتاه: ${letters}`,
  attached: "حرکت‌ها در یک پیام جا نمی‌شوند، پس در فایل پیوست آمده‌اند.",
  oneOf: (ways) =>
    ways === 1 ? "هیچ راه‌حل دیگری به این کوتاهی نیست." : `این یکی از ${number(ways)} راه‌حلی است که کوتاه‌ترین‌اند.`,
  multi: {
    optimal: (count) => `${moves(count)} چندکاشی؛ بهینه بودنش اثبات شده است.`,
    bounded: ({ lower, upper }) => `${moves(upper)} چندکاشی؛ هیچ راه‌حلی از ${moves(lower)} کوتاه‌تر نیست.`,
    counting: (count) =>
      `حرف‌های یکسانِ پشت‌سرهم یک حرکت‌اند. در بازی هر حرف جدا شمرده می‌شود، پس این راه‌حل آنجا ${moves(count)} است.`,
  },
};

export const replay: Words["replay"] = {
  title: (count) => `بازپخش ${moves(count)}`,
  multiTitle: (count) => `بازپخش ${moves(count)} چندکاشی`,
  counter: (done, total) => `حرکت ${number(done)} از ${number(total)}`,
  jumps: "برای اینکه فایل از سقف بارگذاری نگذرد، کاشی‌ها به جای لغزیدن می‌پرند.",
  tooLarge: "بازپخش حتی بدون فریم‌های میانی برای بارگذاری در اینجا زیادی بزرگ است.",
  busy: "الان بازپخش‌های زیادی در صف هستند. کمی بعد دوباره بخواهید.",
  textTheme: `پوستهٔ شما متنی است و تصویر نمی‌فرستد. برای بازپخش، در ${plain("/settings")} پوستهٔ دیگری انتخاب کنید.`,
};

export const check: Words["check"] = {
  undone: "صفحهٔ آغاز همان است که با برگرداندن حرکت‌ها از هدف به دست می‌آید.",
  illegal: "❌ مجاز نیست.",
  unfinished: (count, end) => `❌ مجاز است، اما راه‌حل نیست: پس از ${moves(count)} صفحه به ${end} می‌رسد.`,
  optimal: (count) => `✅ مجاز است، به هدف می‌رسد و کوتاه‌ترین است: ${moves(count)}.`,
  longer: (count) => `☑️ مجاز است و در ${moves(count)} به هدف می‌رسد، اما کوتاه‌ترین نیست.`,
  unproven: (count) => `☑️ مجاز است و در ${moves(count)} به هدف می‌رسد. کوتاه‌ترین بودنش اثبات نشده است.`,
  shortest: (count) => `کوتاه‌ترین راه‌حل ${moves(count)} است.`,
  asShort: (ways) =>
    ways === 1 ? "فقط یک راه‌حل به این کوتاهی هست." : `${number(ways)} راه‌حل مختلف به این کوتاهی هست.`,
  detour: (at, move) => `حرکت ${number(at)}، یعنی ${move}، نخستین حرکتی است که از مسیر بهینه بیرون می‌رود.`,
  someDetour: (at, move) =>
    `حرکت ${number(at)}، یعنی ${move}، از مسیر بهینه بیرون می‌رود؛ شاید حرکتی پیش از آن هم چنین باشد.`,
  better: (move) => `${move} روی مسیر بهینه می‌ماند.`,
  betterTile: (tile) => `کاشی ${tile} روی مسیر بهینه می‌ماند.`,
  partWay: (cells) => `این پس از ${number(cells)} خانه پیش می‌آید.`,
  numbers: { counts: "عددها به‌عنوان تعداد خوانده شدند.", tiles: "عددها به‌عنوان شمارهٔ کاشی خوانده شدند." },
  goesFurther: (convention, at) =>
    `این‌ها حرکتِ ${MOVER[convention]} خوانده شدند، چون این‌طور جلوتر می‌روند: به‌صورت حرکتِ ${MOVER[otherConvention(convention)]} در حرکت ${number(at)} گیر می‌کنند.`,
  switched: (convention) => `این‌ها فقط به‌صورت حرکتِ ${MOVER[convention]} درست‌اند، پس همان‌طور خوانده شدند.`,
  solvesOtherWay: (convention) => `به‌صورت حرکتِ ${MOVER[convention]} صفحه را حل می‌کنند.`,
  otherGoal: (name, convention) =>
    `به‌صورت حرکتِ ${MOVER[convention]} به هدف دیگری می‌رسند: ${name}. اگر منظورتان همان است، آن را به‌عنوان هدف انتخاب کنید.`,
};
