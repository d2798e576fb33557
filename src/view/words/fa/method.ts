import type { Axis } from "../../../puzzle/method/layout.js";
import type { Part } from "../../../puzzle/method/parts.js";
import type { Technique } from "../../../puzzle/method/steps.js";
import type { Move } from "../../../puzzle/moves.js";
import type { Words } from "../en/index.js";
import { DIRECTION, list, moves, number, plain } from "./phrases.js";

// A tile's home is its «جای درست», since «خانه» already means a cell.

const AXIS: Record<Axis, string> = { row: "سطر", column: "ستون" };
const ACROSS: Record<Axis, string> = { row: "ستون", column: "سطر" };
const BESIDE: Record<Move, string> = { U: "بالای", D: "زیر", L: "سمت چپ", R: "سمت راست" };

const NAMES: Record<Technique, (axis: Axis) => string> = {
  "one-tile": () => "کاشی به کاشی",
  "last-two": (axis) => `دو کاشی آخر ${AXIS[axis]}`,
  "stuck-in-corner": () => "گیر افتادن در گوشه",
  "last-two-rows": (axis) => `دو ${ACROSS[axis]} آخر`,
  "crossed-pair": () => "جفت ضربدری",
  "final-turn": () => "چرخش پایانی",
};

const HOW: Record<Technique, (axis: Axis) => string> = {
  "one-tile": () =>
    "خانهٔ خالی را به آن سمتِ کاشی ببرید که رو به جای درستش است و کاشی را به آن بلغزانید. کاشی را دور بزنید و تکرار کنید.",
  "last-two": () => "یکی را در جای دیگری پارک کنید، دیگری را پشت آن بیاورید و هر دو را بچرخانید.",
  "stuck-in-corner": () => "پارک کردن یکی، دیگری را در گوشه حبس می‌کند؛ پس اول آن را از سر راه کنار ببرید.",
  "last-two-rows": (axis) => `هر بار یک ${AXIS[axis]}: یکی را پارک کنید، دیگری را پشت آن بیاورید و هر دو را بچرخانید.`,
  "crossed-pair": () => "پارک کردن یکی، دیگری را حبس می‌کند؛ پس اول آن را از سر راه کنار ببرید.",
  "final-turn": () => "سه کاشی آخر فقط می‌توانند بچرخند. خانهٔ خالی را دور مربعشان بگردانید تا سر جایشان بنشینند.",
};

export function tileList(tiles: readonly number[]): string {
  return `${tiles.length === 1 ? "کاشی" : "کاشی‌های"} ${list(tiles.map(String), "و")}`;
}

function part(part: Part): string {
  switch (part.kind) {
    case "home":
      return `کاشی ${part.tile} را سر جایش ببرید`;
    case "slide":
      return `کاشی ${part.tile} را سر جایش بلغزانید`;
    case "away":
      return `${part.tile} را از جای این دو، دو خانه به ${DIRECTION[part.inward]} ببرید`;
    case "park":
      return `${part.tile} را در جای ${part.other} پارک کنید`;
    case "behind":
      return `${part.tile} را ${BESIDE[part.inward]} ${part.other} بیاورید و خانهٔ خالی را به جای درستِ ${part.other}`;
    case "blank":
      return `خانهٔ خالی را دور بگردانید و به جای درستِ ${part.other} ببرید`;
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
  key: "کم‌رنگ: تمام‌شده. پرچم: جای کاشیِ حلقه‌دار.",
  routeKey: "خط: مسیر خانهٔ خالی. نقطه‌چین، اگر باشد، ادامهٔ آن است.",
  firstRouteKey: "خط: بخش اول. نقطه‌چین، اگر باشد، ادامهٔ آن است.",
  home: (tile, row, column) => `جای کاشی ${tile} سطر ${number(row)}، ستون ${number(column)} از چپ است.`,
  finished: (ranges) => `تمام‌شده‌ها، که نباید جابه‌جا شوند: ${ranges}.`,
  line: ({ axis, index }) => `${AXIS[axis]} ${number(index + 1)}`,
};
