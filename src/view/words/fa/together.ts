import type { TogetherProblem } from "../../../app/problems.js";
import type { ProblemWords } from "../../problems.js";
import type { Words } from "../en/index.js";
import { literal, moves, number, plain } from "./phrases.js";

const KINDS = { race: "مسابقهٔ", quiz: "آزمونکِ" };
const RACE = literal("/race");
const QUIZ = literal("/quiz");
const LEADERBOARD = literal("/leaderboard");
const WHERE_SEEN = "سروری که ربات را افزوده است یا برنامه‌های بیرونی را مجاز می‌داند";

export const race: Words["race"] = {
  title: (size) => `مسابقهٔ ${size}`,
  duel: (size) => `دوئل ${size}`,
  challenge: (opener, opponent) =>
    `دعوت به دوئل از طرف ${opener} برای ${opponent}. هر کدام هر وقت آماده بود 🏁 را بزند.`,
  versus: (opener, opponent) => `رقابت ${opener} با ${opponent}`,
  rules: {
    fastest: "**سریع‌ترین می‌بَرد.** 🏁 صفحه را خصوصی به شما می‌دهد و زمان شما از لحظهٔ نمایش آن آغاز می‌شود.",
    fewest:
      "**کمترین حرکت می‌بَرد.** 🏁 صفحه را خصوصی به شما می‌دهد. می‌توانید دوباره تلاش کنید و بهترین نتیجه‌تان حساب می‌شود.",
  },
  wonBy: { fastest: "سریع‌ترین می‌بَرد", fewest: "کمترین حرکت می‌بَرد" },
  closes: (time, wait) => `پایان: ${plain(time)}، ${plain(wait)}.`,
  closesEarly: "اگر کار هر دو تمام شود زودتر پایان می‌یابد.",
  noHelp: "صفحهٔ همه یکی است. با راهنمایی یا کمکِ حل‌کننده رتبه نمی‌گیرید.",
  unseen: `هیچ‌کس دیگری این کارت را نمی‌بیند. در ${WHERE_SEEN} بازی کنید.`,
  tooEasy: `این صفحه آسان‌تر از آن است که بُردش در ${LEADERBOARD} حساب شود.`,
  alone: `فقط یک نفر صفحه را دید، پس این بُرد در ${LEADERBOARD} حساب نمی‌شود.`,
  nobody: "کسی شرکت نکرده است.",
  count: {
    ranked: (racers) => `${number(racers)} نفر تمام کرده`,
    racing: (racers) => `${number(racers)} نفر در حال بازی`,
    helped: (racers) => `${number(racers)} نفر با کمک`,
    gaveUp: (racers) => `${number(racers)} نفر انصراف داده`,
    unfinished: (racers) => `${number(racers)} نفر به‌موقع نرسیده`,
  },
  you: {
    racing: "شما هنوز تمام نکرده‌اید.",
    helped: "کمک گرفته‌اید، پس در این مسابقه رتبهٔ تازه‌ای نمی‌گیرید.",
    gaveUp: "انصراف دادید و این باخت حساب می‌شود.",
    unfinished: "شما پیش از پایان مسابقه تمام نکردید.",
  },
  soFar: "تا این لحظه",
  closed: "پایان‌یافته",
  declined: "این دوئل برگزار نمی‌شود: رد یا پس گرفته شد.",
  cancelled: "برگزارکننده این مسابقه را لغو کرد.",
  noWinner: "کسی بدون کمک تمام نکرد، پس برنده‌ای نیست.",
  bound: (count) => `هیچ راه‌حلی از ${moves(count)} کوتاه‌تر نیست. مقدار بهینه اثبات نشده است.`,
  overOptimal: (extra) => (extra === 0 ? "بهینه" : `${number(extra)} اضافه`),
  overBound: (extra) => `${number(extra)} بیش از کران`,
  replay: "بازپخش بازیِ برنده:",
  winningMoves: (letters) => (letters ? `حرکت‌های برنده: ${letters}` : "حرکت‌های برنده پیوست شده است."),
  playingOn: "مسابقه پایان یافته است. هنوز می‌توانید صفحه را بدون رتبه تمام کنید.",
  late: "این پس از پایان مسابقه بود، پس رتبه نمی‌گیرد.",
  mayRetry: "از این تلاش انصراف دادید. تا پایان مسابقه، 🏁 تلاش دیگری را آغاز می‌کند.",
  placeSoFar: (place) => `تا این لحظه در رتبهٔ ${number(place)} هستید.`,
  place: (place) => `رتبهٔ ${number(place)} را گرفتید.`,
  reviewLater: "بررسی و بازپخش پس از آن باز می‌شوند.",
  buttons: {
    join: "شرکت",
    accept: "قبول",
    play: "بازی",
    again: "تلاش دوباره",
    standings: "رده‌بندی",
    decline: "رد",
    cancel: "لغو",
    rematch: "مسابقهٔ دوباره",
  },
  leaderboard: {
    title: (days) => `بُردهای مسابقه، ${number(days)} روز اخیر`,
    wins: (wins) => `${number(wins)} بُرد`,
    empty: `هنوز بُردی نیست. ${RACE} یک مسابقه باز می‌کند.`,
    rule: `بُرد یعنی تمام کردن بدون کمک، روی صفحه‌ای که از ${plain("3x3")} متوسط آسان‌تر نباشد، در مسابقه‌ای که دست‌کم دو نفر صفحه‌اش را دیده‌اند.`,
  },
};

export const quiz: Words["quiz"] = {
  question: (size) => `آزمونک ${size}: کدام حرکت آغازِ کوتاه‌ترین مسیر است؟`,
  arrows: {
    blank: "اینجا برای همه، پیکان خانهٔ خالی را حرکت می‌دهد و عددش کاشی‌ای است که با آن جابه‌جا می‌شود.",
    tile: "اینجا برای همه، پیکان کاشیِ هم‌شماره‌اش را به خانهٔ خالی می‌برد.",
  },
  answers: (answers) => (answers === 0 ? "هنوز پاسخی نیست." : `تا این لحظه ${number(answers)} پاسخ.`),
  reveals: (time, wait, opener) =>
    `یک بار می‌توانید پاسخ دهید. اعلام نتیجه: ${plain(time)}، ${plain(wait)}${opener ? `، یا هر وقت ${opener} دکمهٔ 📊 را بزند` : ""}.`,
  right: (tile) => `درست است! کاشی ${tile} آغازِ یک کوتاه‌ترین مسیر است.`,
  wrong: (tile) => `این بار نه: کاشی ${tile} از هدف دورتان می‌کند.`,
  void: "دربارهٔ این صفحه از حل‌کننده پرسیده‌اید، پس پاسختان باطل است.",
  answeredAlready: "پیش‌تر پاسخ داده‌اید و همان پاسخ نخست حساب می‌شود.",
  after: (tile, distance) => `با کاشی ${tile} هنوز ${moves(distance)} می‌ماند`,
  yours: "پاسخ شما",
  votes: (answers) => `${number(answers)} پاسخ`,
  trap: (tile) => `کاشی ${tile} خوب به نظر می‌رسد، چون به خانه‌اش نزدیک می‌شود؛ اما دو حرکت اضافه به بار می‌آورد.`,
  score: (right, all, names, more) => {
    if (all === 0) return "هیچ پاسخی حساب نشد.";
    const who = [...names, ...(more > 0 ? [`و ${number(more)} نفر دیگر`] : [])].join("، ");
    return `**${number(right)} پاسخ درست از ${number(all)}**${who && `: ${who}`}`;
  },
  voided: (answers) => `${number(answers)} پاسخ به‌خاطر پرسیدن از حل‌کننده باطل شد.`,
  next: "آزمونک بعدی",
};

export const server: Words["server"] = {
  photosAllowed: "صفحه‌های عکس‌دار در این سرور نمایش داده می‌شوند.",
  photosBarred:
    "از این پس صفحهٔ عکس‌دار در این سرور نمایش داده نمی‌شود: عکس تازه پذیرفته نمی‌شود و بازی‌هایی که جای دیگری آغاز شده‌اند با عدد دیده می‌شوند. پیام‌های پیشین همان‌طور می‌مانند.",
  photoHidden: "این سرور عکس را مجاز نمی‌داند، پس کاشی‌ها عدد دارند.",
  removePhoto: "برداشتن عکس",
};

export const togetherProblems: Pick<ProblemWords, TogetherProblem["code"]> = {
  "too-many-opened": ({ kind, limit }) =>
    `شما ${number(limit)} ${KINDS[kind]} باز دارید و این سقف مجاز است. پس از پایان یکی از آن‌ها، یکی دیگر باز کنید.`,
  "channel-full": ({ kind, limit }) =>
    `این کانال ${number(limit)} ${KINDS[kind]} باز دارد و این سقف مجاز است. در یکی از آن‌ها شرکت کنید یا به کانال دیگری بروید.`,
  "round-gone": () => `آن کارت قدیمی است و دیگر نگه داشته نمی‌شود. با ${RACE} یا ${QUIZ} یکی تازه باز کنید.`,
  "next-is-open": () => "کسی بعدی را باز کرده است. کارتش پایین‌تر در همین کانال است.",
  "race-closed": () => `آن مسابقه پایان یافته است. ${RACE} مسابقهٔ دیگری باز می‌کند.`,
  "race-still-open": () => "بررسی و بازپخشِ صفحهٔ مسابقه با پایان مسابقه باز می‌شوند. آن وقت دوباره بخواهید.",
  "not-your-duel": () => `آن دوئل میان دو نفر دیگر است. با ${RACE} مسابقهٔ خودتان را باز کنید.`,
  "one-attempt": () =>
    `تنها تلاشِ این مسابقه را انجام داده‌اید. 📊 رده‌بندی را نشان می‌دهد و ${RACE} مسابقهٔ دیگری باز می‌کند.`,
  "no-attempts-left": ({ limit }) => `هر ${number(limit)} تلاشِ این مسابقه را انجام داده‌اید. بهترینشان حساب می‌شود.`,
  "cannot-call-off": () =>
    `برگزارکننده تا وقتی کسی صفحه را ندیده می‌تواند آن را لغو کند، و حریف تا وقتی قبول نکرده است. برای انصراف ${literal("/puzzle quit")} را بزنید.`,
  "bad-opponent": () =>
    `حریف دوئل باید شخص دیگری باشد، نه خودتان و نه یک ربات. او را در ${literal("/race opponent")} نام ببرید.`,
  "duel-unseen": () =>
    `اینجا هیچ‌کس دیگری کارت را نمی‌بیند، پس حریفتان نمی‌تواند قبول کند. او را در ${WHERE_SEEN} دعوت کنید.`,
  "quiz-size": () =>
    `صفحهٔ آزمونک حداکثر ${plain("4x4")} است تا همهٔ فاصله‌ها اثبات شوند. ${literal("size")} کوچک‌تری بدهید.`,
  "quiz-closed": () => `آن آزمونک پایان یافته است و پاسختان حساب نشد. ${QUIZ} پرسش دیگری می‌دهد.`,
  "not-an-option": () => "هیچ کاشی‌ای نمی‌تواند به آن سو برود. با پیکانی پاسخ دهید که عدد دارد.",
  "photos-barred": () =>
    `این سرور صفحهٔ عکس‌دار را مجاز نمی‌داند. ${literal("picture")} را ندهید، یا در پیام خصوصی با ربات بازی کنید.`,
  "needs-manage-server": () =>
    `این کار مجوز ${plain("Manage Server")} را در همان سرور می‌خواهد. از یکی از مدیرانش بخواهید.`,
  "not-your-photo": () => `فقط بازیکنِ این صفحه، یا عضوی با مجوز ${plain("Manage Messages")}، می‌تواند عکسش را بردارد.`,
};
