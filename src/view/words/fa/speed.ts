import type { Words } from "../en/index.js";
import { number, plain } from "./phrases.js";

function decimal(value: number, digits = 2): string {
  return value.toLocaleString("fa", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

function seconds(ms: number, digits?: number): string {
  return `${decimal(ms / 1000, digits)} ثانیه`;
}

export const pace: Words["pace"] = {
  whole: (ms, movesPerSecond) => `⏱️ ${seconds(ms, 3)} از نخستین حرکت، با ${decimal(movesPerSecond)} حرکت در ثانیه.`,
  noPause: (least) => `هیچ درنگی به ${seconds(least)}، که اینجا مکث شمرده می‌شود، نرسید.`,
  pauses: (pauses, least, longest, before) =>
    `${number(pauses)} مکثِ دست‌کم ${seconds(least)}: ${pauses > 1 ? "بلندترینش " : ""}${seconds(longest)}، پیش از حرکت ${number(before)}.`,
  stage: (ms) => seconds(ms),
  stagePauses: (pauses, ms) => `${number(pauses)} مکث (${seconds(ms)})`,
  unfit: "زمان‌های پیوند با حرکت‌هایش نمی‌خوانند، پس کنار گذاشته شدند.",
};

export const link: Words["link"] = {
  button: "Slidysim",
  attached: `پیوندِ بازپخش آن در ${plain("Slidysim")} در دکمه جا نمی‌شود، پس پیوست شده است.`,
};
