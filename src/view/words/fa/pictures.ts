import type { ReadingWords } from "../../problems.js";
import type { Words } from "../en/index.js";
import { BOARD, literal, number } from "./phrases.js";

const WHOLE = literal("whole");
const PICTURE = literal("picture");

export const readingProblems: ReadingWords = {
  "picture-no-board": () =>
    `در این عکس پازل کشویی پیدا نکردم. عکس باید یک صفحهٔ کامل را صاف و واضح نشان دهد. اگر کاشی‌ها تصویری‌اند، تصویر کامل را هم در ${WHOLE} بدهید. یا صفحه را تایپ کنید.`,
  "picture-several-boards": () => "در این عکس بیش از یک صفحه هست. آن را ببُرید تا فقط صفحهٔ مورد نظرتان بماند.",
  "picture-needs-whole": () =>
    `این کاشی‌ها تصویری به نظر می‌رسند، پس تصویر کامل را هم لازم دارم. آن را در ${WHOLE} بدهید.`,
  "picture-not-of-whole": () =>
    `صفحه‌ای از تکه‌های ${WHOLE} پیدا نکردم. آن باید تصویر کاملِ همین پازل باشد، و عکس دیگر باید همهٔ صفحه را نشان دهد. نکند جای دو عکس عوض شده باشد؟`,
  "picture-cut-off": () => "بخشی از این صفحه بریده یا پوشیده شده است. عکسی بگیرید که همهٔ آن را نشان دهد.",
  "picture-may-be-cut-off": () => "شاید این صفحه بیرون از لبهٔ عکس ادامه داشته باشد.",
  "picture-unsure": () => "نتوانستم این صفحه را با اطمینان بخوانم.",
  "picture-and-board": () => `یا ${BOARD} را بدهید یا ${PICTURE} را، نه هر دو را.`,
  "picture-missing": () => `${WHOLE} فقط تصویر کامل است. عکس صفحه‌تان را هم در ${PICTURE} بدهید.`,
  "picture-has-goal": () => `تصویر کامل همان هدف است، پس یا ${WHOLE} را بدهید یا ${literal("goal")} را، نه هر دو را.`,
  "picture-reading-off": () =>
    `میزبان این ربات عکس‌ها را خاموش کرده است. صفحه را تایپ کنید، مثل ${literal("/solve board:4 1 3/7 2 6/0 5 8")}.`,
  "picture-or-text": () =>
    "این پیام نه عکس دارد و نه متن. این فرمان را روی پیامی به کار ببرید که صفحه‌ای را نشان می‌دهد.",
};

export const reading: Words["reading"] = {
  asRead: "صفحه را این‌طور خواندم. اگر صفحهٔ شما نیست، با ✏️ درستش کنید.",
  isThisIt: "آیا این صفحهٔ شماست؟",
  confirm: "بله، حلش کن",
  correct: "اصلاح صفحه",
  unsolvable: "این صفحه به هدفش نمی‌رسد.",
  misread: "شاید اشتباه خوانده شده باشد؛ آن را با صفحهٔ خودتان مقایسه کنید و با ✏️ درستش کنید.",
  mistyped: "آن را با صفحهٔ خودتان مقایسه کنید و با ✏️ درستش کنید.",
  otherGoals: "اگر درست است، شاید پازل شما هدف دیگری دارد. به این هدف‌ها می‌رسد.",
  likePieces: "به تکه‌های شبیه هم دقت کنید. اگر همه درست‌اند، برنامه صفحه‌ای داده است که حل نمی‌شود.",
  metric: { single: "هر ضربه یک کاشی", multi: "هر ضربه یک سطر" },
  form: {
    title: "اصلاح صفحه",
    label: "صفحهٔ شما",
    description: "هر سطر در یک خط، و 0 برای خانهٔ خالی.",
    tooLate: "فرم به‌موقع باز نشد. دوباره ✏️ را بزنید.",
  },
};

export const follow: Words["follow"] = {
  button: "قدم‌به‌قدم",
  title: (first, last, total) =>
    `${first === last ? `ضربهٔ ${number(first)}` : `ضربه‌های ${number(first)} تا ${number(last)}`} از ${number(total)}`,
  tap: (tiles) => `به ترتیب بزنید: ${tiles}`,
  tapAt: (tile, row, column) => `تکهٔ ${tile}: سطر ${number(row)}، ستون ${number(column)} از چپ`,
  now: "از صفحه‌ای که اینجا می‌بینید شروع کنید.",
  done: (taps) => `با ${number(taps)} ضربه حل شد!`,
  end: "صفحهٔ شما اکنون باید این‌طور باشد.",
  multi: "هر ضربه آن کاشی و همهٔ کاشی‌های میان آن و خانهٔ خالی را می‌لغزاند.",
  piecesGone: "تصویر کامل شما دیگر نگه داشته نمی‌شود، پس کاشی‌ها شماره نشان می‌دهند.",
  slipped: (command) => `اشتباه زدید؟ با ${command} عکس تازه‌ای بفرستید و از همان‌جا ادامه دهید.`,
  differs: "صفحهٔ من فرق دارد",
};
