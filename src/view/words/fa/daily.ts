import type { Words } from "../en/index.js";
import { moves, number, plain } from "./phrases.js";

export const daily: Words["daily"] = {
  par: (count) => `معیار: ${number(count)}`,
  againstPar: (count, par) =>
    count === par
      ? `برابر با معیار (${number(par)})`
      : `${moves(Math.abs(count - par))} ${count < par ? "کمتر" : "بیشتر"} از معیار (${number(par)})`,
  late: "روزِ این صفحه تمام شده است، پس رتبه نمی‌گیرد.",
  onCard: "نام و نتیجهٔ شما روی کارت روزِ این سرور می‌آید، و حرکت‌های برنده روی کارت بعدی.",
  anotherTry: "تلاش دوباره",
  triesUntil: (time) => `تا ساعت ${plain(time)} می‌توانید برای حرکت کمتر دوباره تلاش کنید. «بررسی» به آن پایان می‌دهد.`,
  helpedTry: "برای این صفحه کمک گرفته‌اید، پس این تلاش رتبه نمی‌گیرد.",
  best: (count) => `بهترینِ شما: ${moves(count)}`,
  shortest: "هیچ راه‌حلی کوتاه‌تر نیست.",
  bestTries: (size) => `بهترین تلاش‌ها، ${size}`,
  midnight: (zone) => `روز در نیمه‌شبِ ${zone} تمام می‌شود.`,
  buttons: {
    tryAgain: "تلاش دوباره",
  },
};
