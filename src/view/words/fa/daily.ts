import { timestamp } from "../../markup.js";
import { type dailyProblems as english, PERMISSIONS } from "../en/daily.js";
import type { Words } from "../en/index.js";
import { list, literal, moves, number, plain } from "./phrases.js";

const AGAIN = literal("/server daily enabled:true");

/** Discord has no Persian, so its settings go by their English names. */
function setting(name: string): string {
  return plain(`**${name}**`);
}

export const daily: Words["daily"] = {
  par: (count) => `معیار: ${number(count)}`,
  againstPar: (count, par) =>
    count === par
      ? `برابر با معیار (${number(par)})`
      : `${moves(Math.abs(count - par))} ${count < par ? "کمتر" : "بیشتر"} از معیار (${number(par)})`,
  late: "روزِ این صفحه تمام شده است، پس رتبه نمی‌گیرد.",
  onCard: "نتیجهٔ شما روی کارت روزِ این سرور می‌آید.",
  anotherTry: "تلاش دوباره",
  triesUntil: (time) => `تا ساعت ${plain(time)} می‌توانید برای حرکت کمتر دوباره تلاش کنید. «بررسی» به آن پایان می‌دهد.`,
  helpedTry: "برای این صفحه کمک گرفته‌اید، پس این تلاش رتبه نمی‌گیرد.",
  best: (count) => `بهترینِ شما: ${moves(count)}`,
  shortest: "هیچ راه‌حلی کوتاه‌تر نیست.",
  bestTries: (size) => `بهترین تلاش‌ها، ${size}`,
  midnight: (zone) => `روز در نیمه‌شبِ ${zone} تمام می‌شود.`,
  buttons: {
    tryAgain: "تلاش دوباره",
    play: (size) => `بازی ${plain(size)}`,
    winner: (size) => `برندهٔ ${plain(size)} دیروز`,
    postNow: "کارت امروز را الان بفرست",
    noPing: "کسی را صدا نزن",
  },
  card: {
    title: (day) => `روزانه، ${day}`,
    streak: (days) => `زنجیرهٔ این سرور: ${number(days)} روز`,
    yesterday: (size) => `دیروز، ${size}`,
    lastWeek: (size, name) => `برندهٔ ${size} هفتهٔ گذشته: ${name}`,
    today: (size) => `امروز، ${size}`,
    others: (names) => `سپس ${names.join("، ")}`,
    more: (players) => `و ${number(players)} نفر دیگر`,
    helped: (players) => `${number(players)} نفر با کمک تمام کردند`,
    tries: (bests) => `بهترین تلاش‌ها: ${bests.map(([name, count]) => `${name} (${number(count)})`).join("، ")}`,
    nobodyYet: "هنوز کسی صفحهٔ امروز را تمام نکرده است.",
    rules: (time, wait) =>
      `خصوصی بازی می‌کنید. نتیجه‌تان اینجا می‌آید، و حرکت‌های برنده فردا. اول حرکت کمتر، سپس زمان. پایان: ساعت ${plain(time)}، ${plain(wait)}.`,
    replay: (size) => `بازپخش، بازیِ برندهٔ ${size} دیروز است.`,
    pausing: (days) =>
      `${number(days)} روز است که اینجا کسی روزانه را بازی نکرده، پس کارت‌ها متوقف می‌شوند. همین که کسی بازی کند برمی‌گردند.`,
  },
  schedule: {
    unset: `کارت روز تنظیم نشده است و روزِ این سرور در نیمه‌شبِ گرینویچ عوض می‌شود. برای اینکه هر روز اینجا بیاید: ${literal("/server daily at:09:00 timezone:Asia/Tehran")}`,
    next: (time, wait) => `📅 کارت بعدی: ${plain(time)}، ${plain(wait)}.`,
    onItsWay: (time) => `📅 کارت امروز همین حالا می‌آید: ${plain(time)}.`,
    terms: (channel, at, zone) =>
      `برای ${channel}، ساعت ${at} به وقت ${zone} تنظیم شده است. روزِ این سرور در نیمه‌شبِ همان‌جا عوض می‌شود.`,
    pings: (role) => `${role} را صدا می‌زند.`,
    pingsNobody: "کسی را صدا نمی‌زند.",
    todayClosed: "تاریخ امروز در منطقهٔ زمانیِ قبلی اینجا تمام شده بود، پس رده‌بندی‌اش همان می‌ماند.",
    halted: {
      off: () => `کارت‌ها خاموش‌اند. ${AGAIN} روشنشان می‌کند.`,
      paused: () => `کارت‌ها متوقف‌اند، چون کسی بازی نکرده است. با بازیِ یک نفر، یا با ${AGAIN} برمی‌گردند.`,
      "channel-gone": () => `⚠️ کارت‌ها متوقف شده‌اند، چون کانالشان حذف شده است. در کانالی دیگر ${AGAIN} بزنید.`,
      "channel-shut": (channel) =>
        `⚠️ کارت‌ها متوقف شده‌اند، چون ${channel} به روی من بسته است: اجازهٔ دیدن یا نوشتن در آن را ندارم، یا رشته‌ای بسته است. آن را درست کنید و همان‌جا یا در کانالی دیگر ${AGAIN} بزنید.`,
      refused: (channel) =>
        `⚠️ کارت‌ها متوقف شده‌اند، چون دیسکورد یکی را در ${channel} نپذیرفت. قاعده‌های ${setting("AutoMod")} سرور را ببینید و سپس ${AGAIN} بزنید.`,
    },
    change: `${literal("/server daily")} با هر گزینه‌ای این را تغییر می‌دهد و کارت‌ها را به کانالی می‌برد که در آن اجرا شود.`,
    cannotPost: (missing, url) =>
      `بدون ${list(
        missing.map((each) => setting(PERMISSIONS[each])),
        "و",
      )} نمی‌توانم در این کانال بنویسم، پس چیزی تغییر نکرد. [اجازه بدهید](<${url}>) و دوباره امتحان کنید. اگر این کانال اجازه‌های خودش را دارد، آنجا هم به من اجازه بدهید.`,
    notMember: (url) =>
      `من روی حساب شما نصب شده‌ام، نه روی این سرور؛ پس اینجا ${setting(PERMISSIONS.view)} و ${setting(PERMISSIONS.send)} ندارم و چیزی تغییر نکرد. [مرا به سرور اضافه کنید](<${url}>) و دوباره امتحان کنید.`,
    lacks: {
      attach: `بدون ${setting("Attach Files")}، کارت به‌جای بازپخشِ برنده دکمه‌ای برای آن دارد.`,
      history: `بدون ${setting("Read Message History")}، ممکن است پس از یک خرابی کارتی را دو بار بفرستم.`,
      ping: `آن نقش خبردار نمی‌شود، مگر اینکه همه بتوانند صدایش بزنند یا من ${setting("Mention Everyone")} داشته باشم.`,
    },
    grant: (url) => `[اجازه‌های لازم را بدهید](<${url}>) و سپس ${AGAIN} بزنید.`,
  },
};

const TIME_FAULTS = {
  form: "ساعتی از روز نیست",
  hour: "ساعت درستی نیست: ساعت از ۰ تا ۲۳ است",
  minute: "ساعت درستی نیست: دقیقه از ۰ تا ۵۹ است",
};

export const dailyProblems: typeof english = {
  "bad-time": ({ token, why }, quote) =>
    `${quote(token)} ${TIME_FAULTS[why]}. آن را به شکل ${literal("HH:MM")} بنویسید، مثل ${literal("at:09:00")} یا ${literal("at:18:30")}.`,
  "bad-zone": ({ token, isAmbiguous, like = "Asia/Tehran" }, quote) =>
    `${quote(token)} ${isAmbiguous ? "نمی‌گوید کجا هستید و ساعت‌هایتان کی جابه‌جا می‌شود" : "منطقهٔ زمانیِ شناخته‌شده‌ای نیست"}. نام انگلیسیِ شهر بزرگی نزدیک خودتان را بنویسید و منطقه‌اش را از فهرست انتخاب کنید، مثل ${literal(`timezone:${like}`)}.`,
  "replay-sealed": ({ until }) =>
    `آن صفحه هنوز در منطقهٔ زمانیِ دیگری برای رتبه بازی می‌شود. بازپخشش ساعت ${plain(timestamp(until, "t"))}، ${plain(timestamp(until, "R"))} باز می‌شود.`,
  "winner-gone": () => `بازیِ برندهٔ آن روز دیگر نگه داشته نمی‌شود. ${literal("/daily")} صفحهٔ امروز را می‌دهد.`,
};
