import { ago } from "../ago.js";
import type { Words } from "../en/index.js";
import { DIRECTION, literal, MOVER, moves, NEW, number, plain, RESUME } from "./phrases.js";

export const buttons: Words["buttons"] = {
  undo: "برگشت",
  hint: "راهنمایی",
  type: "نوشتن",
  retype: "اصلاح حرکت‌ها",
  restart: "از اول",
  flip: "پیکان وارونه",
  wholePhoto: "عکس کامل",
  back: "بازی قبلی",
  earlierDaily: "روزانهٔ ناتمام",
  play: "انجام بده",
  playBoard: "بازی با این صفحه",
  anyway: "ادامه بده، رتبه‌ام برود",
  showAnyway: "با این حال نشان بده",
  useGoal: (name) => `با هدف ${plain(name)}`,
  useSwappedGoal: (a, b) => `با هدفی که جای ${a} و ${b} در آن عوض شده`,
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
    blank: "پیکان‌ها خانهٔ خالی را با کاشیِ نام‌برده جابه‌جا می‌کنند.",
    tile: "پیکان‌ها کاشیِ نام‌برده را به خانهٔ خالی می‌برند.",
  },
  tap: "روی کاشی‌ای در سطر یا ستونِ خانهٔ خالی بزنید تا حرکت کند.",
  gridTooBig: "کاشی‌های این صفحه در جدول دکمه‌ها جا نمی‌شوند، پس پیکان دارد.",
  replaced: `بازی قبلی برای ${RESUME} نگه داشته شد.`,
  notices: {
    backFromDrill: "تمرین تمام شده بود، پس آن فرمان کاری نکرد. این بازی قبلی شماست و فرمان‌ها از این پس به آن می‌رسند.",
    firstIsEasy: "نخستین صفحهٔ شما در این اندازه آسان است.",
    photoRemoved: "عکس از این صفحه برداشته شد.",
    photoGone: `عکس دیگر نگهداری نمی‌شود، پس کاشی‌ها عدد دارند. با ${literal("/puzzle new picture:")} دوباره بفرستیدش.`,
    olderPhotoDropped: "برای جا شدن این عکس، عکسِ قدیمی‌ترین بازی عکسی شما حذف شد و آن بازی با عددها ادامه می‌یابد.",
  },
  photoHidden: `پوستهٔ شما متنی است، پس عکس نشان داده نمی‌شود. با ${literal("/settings")} عوضش کنید.`,
  costsRank: {
    race: "این کار کمک برای صفحهٔ مسابقه حساب می‌شود: این تلاش و تلاش‌های بعدی‌تان رتبه نمی‌گیرند. برای نگه داشتن رتبه، بازی را ادامه دهید.",
    quiz: "این کار پرسیدن از حل‌کننده دربارهٔ یک آزمونکِ باز است و پاسختان را باطل می‌کند. برای نگه داشتن آن، تا اعلام نتیجه صبر کنید.",
    daily:
      "این کار کمک برای صفحهٔ روزانه حساب می‌شود: زنجیره‌تان می‌ماند، اما رتبه نمی‌گیرید. برای نگه داشتن رتبه، بازی را ادامه دهید.",
  },
  tookRank: {
    race: "⚠️ این صفحهٔ یک مسابقهٔ باز است، پس کمک حساب شد: تلاش‌هایی که هنوز تمام نکرده‌اید رتبه نمی‌گیرند.",
    quiz: "⚠️ این کار یک آزمونکِ باز را لو می‌دهد، پس پاسختان به آن باطل است.",
    daily: "⚠️ این صفحهٔ روزانه است، پس کمک حساب شد: زنجیره‌تان حفظ می‌شود، اما رتبه نمی‌گیرد.",
  },
  form: {
    title: "حرکت‌ها را بنویسید یا بچسبانید",
    label: "حرکت‌ها",
    example: "بالا بالا چپ",
    tooLate: `فرم به‌موقع باز نشد. دوباره ⌨️ را بزنید یا از ${literal("/move path")} استفاده کنید.`,
  },
  askRestart: {
    score: (count) => `از اول؟ صفحه به آغاز برمی‌گردد، اما ${moves(count)} و زمان شما همچنان حساب می‌شود.`,
    work: (count) => `از اول؟ ${moves(count)} شما برنمی‌گردد، و بازیِ ازسرگرفته هرگز بهینه حساب نمی‌شود.`,
  },
  others: "بازی‌های ناتمام دیگری هم دارید.",
  chooseOther: "به یکی برگردید",
  begun: (minutes) => `آغاز: ${ago("fa", minutes)}`,
  retry: "اشتباه همین‌جا بود. هر حرکت بهینه‌ای درست است.",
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
  followed: (count, board) =>
    `⚠️ این بازی ${moves(count)} از پاسخی را که دربارهٔ ${board} گرفته بودید دنبال می‌کند، پس با کمک حساب می‌شود.`,
  time: (time) => `زمان ${time}`,
  helped: "با کمک",
  unhelped: "بدون کمک",
  streak: (days) => `زنجیره: ${number(days)} روز`,
  score: (count, optimal) => `${moves(count)} (بهینه ${number(optimal)})`,
  strip: (movesEach, unproven) =>
    `آبی حرکت خوب است و نارنجی هدررفته${unproven ? "؛ سفید اثبات نشده است" : ""}.${movesEach > 1 ? ` هر مربع ${moves(movesEach)} است.` : ""}`,
};

export const hint: Words["hint"] = {
  slide: (tile, direction) => `کاشی ${tile} را به ${DIRECTION[direction]}، به خانهٔ خالی، ببرید.`,
  how: (command) => `دکمهٔ ▶️ را بزنید یا ${command} را بنویسید.`,
  wasOutdated: "بازی از راهنمایی قبلی جلوتر رفته بود، پس چیزی جابه‌جا نشد. این راهنمایی برای وضعیت کنونی است.",
  exact: (count) => `دقیقاً ${moves(count)} تا هدف مانده است.`,
  optimal: (count) => `این حرکت بهینه است: با احتساب آن ${moves(count)} مانده.`,
  unproven: ({ lower, upper }) =>
    `بهینه بودن اثبات نشده: این راهنمایی‌ها در ${moves(upper)} به هدف می‌رسند؛ هیچ راه‌حلی از ${moves(lower)} کوتاه‌تر نیست.`,
};
