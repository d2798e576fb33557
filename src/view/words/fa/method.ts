import type { Axis } from "../../../puzzle/method/layout.js";
import type { Part } from "../../../puzzle/method/pair.js";
import type { Technique } from "../../../puzzle/method/steps.js";
import type { Move } from "../../../puzzle/moves.js";
import type { Words } from "../index.js";
import { DIRECTION, list, moves, number, plain } from "./phrases.js";

// A tile's home is its «جای درست», since «خانه» already means a cell.

const AXIS: Record<Axis, string> = { row: "سطر", column: "ستون" };
const ACROSS: Record<Axis, string> = { row: "ستون", column: "سطر" };
const BESIDE: Record<Move, string> = { U: "بالای آن", D: "زیر آن", L: "سمت چپ آن", R: "سمت راست آن" };

const NAMES: Record<Technique, (axis: Axis) => string> = {
  "one-tile": () => "بردن یک کاشی به جایش",
  "last-two": (axis) => `دو کاشی آخر ${AXIS[axis]}`,
  "stuck-in-corner": () => "گیر افتادن در گوشه",
  "last-two-rows": (axis) => `دو ${ACROSS[axis]} آخر`,
  "crossed-pair": () => "جفت ضربدری",
  "final-turn": () => "چرخش پایانی",
};

const HOW: Record<Technique, (axis: Axis) => string> = {
  "one-tile": () =>
    "خانهٔ خالی را به آن سمتِ کاشی ببرید که رو به جای درستش است و کاشی را به آن بلغزانید. کاشی را دور بزنید و تکرار کنید.",
  "last-two": () => "این دو یکی‌یکی جا نمی‌افتند؛ آن‌ها را پشت هم بگذارید و با هم بچرخانید.",
  "stuck-in-corner": () => "پارک کردن یکی، دیگری را در گوشه حبس می‌کند؛ پس اول یکی را از سر راه کنار ببرید.",
  "last-two-rows": (axis) => `هر بار یک ${AXIS[axis]} را حل کنید: دو کاشی آن را پشت هم بگذارید و با هم بچرخانید.`,
  "crossed-pair": () => "این دو سر راه هم هستند؛ اول از هم جدایشان کنید و بعد پشت هم بگذارید.",
  "final-turn": () => "سه کاشی آخر فقط می‌توانند بچرخند. خانهٔ خالی را دور مربعشان بگردانید تا سر جایشان بنشینند.",
};

export function tileList(tiles: readonly number[]): string {
  return `${tiles.length === 1 ? "کاشی" : "کاشی‌های"} ${list(tiles.map(String), "و")}`;
}

function part(part: Part): string {
  switch (part.kind) {
    case "home":
      return `کاشی ${part.tile} را سر جایش ببرید`;
    case "away":
      return `کاشی ${part.tile} را از سر راه کنار ببرید: دو خانه به سمت ${DIRECTION[part.inward]} از جای این دو`;
    case "park":
      return `کاشی ${part.tile} را در جای کاشی ${part.other} پارک کنید`;
    case "behind":
      return `به ${part.other} دست نزنید. ${part.tile} را درست ${BESIDE[part.inward]} بیاورید و خانهٔ خالی را به جای درستِ ${part.other}`;
    case "turn":
      return `اول ${part.other} و بعد ${part.tile} را سر جایش بلغزانید`;
    case "round":
      return "خانهٔ خالی را دور مربع آخر بگردانید";
  }
}

export const method: Words["method"] = {
  name: (technique, axis) => NAMES[technique](axis),
  how: (technique, axis) => HOW[technique](axis),
  aim: (tiles) => `${tileList(tiles)} را سر ${tiles.length === 1 ? "جایش" : "جایشان"} ببرید`,
  part,
  moves: (count, letters) => `${moves(count)}: ${letters}`,
  letters: `حرف ${plain("U")} یعنی بالا، ${plain("D")} پایین، ${plain("L")} چپ و ${plain("R")} راست.`,
  key: "کاشی‌های کم‌رنگ تمام شده‌اند. پرچم جای درستِ کاشیِ حلقه‌دار را نشان می‌دهد.",
  routeKey: "خط، مسیر خانهٔ خالی است.",
  home: (tile, row, column) => `جای کاشی ${tile} سطر ${number(row)}، ستون ${number(column)} از چپ است.`,
  finished: (ranges) => `تمام‌شده‌ها، که نباید جابه‌جا شوند: ${ranges}.`,
  line: ({ axis, index }) => `${AXIS[axis]} ${number(index + 1)}`,
};
