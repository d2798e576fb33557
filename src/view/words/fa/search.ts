import type { Words } from "../en/index.js";
import type { searchProblems as english } from "../en/search.js";
import { A_STAR, literal, moves, number, plain } from "./phrases.js";

const [G, H, F] = ["g", "h", "f"].map(plain);
const ALONE = "فقط گرهٔ آغاز در صف است. هر گام گرهی را برمی‌دارد که";
const LIMIT = { time: "مهلت", memory: "حافظهٔ" };

export const search: Words["search"] = {
  names: {
    astar: `جست‌وجوی ${A_STAR}`,
    bfs: "جست‌وجوی اول‌سطح",
    dfs: "جست‌وجوی اول‌عمق",
    ucs: "جست‌وجوی هزینه‌یکنواخت",
    greedy: "جست‌وجوی حریصانه",
  },
  guided: (name, heuristic) => `${name} با تابع ابتکاری ${heuristic}`,
  solved: (count, expanded) => `کل جست‌وجو ${number(expanded)} گره را بسط می‌دهد و راه‌حلی با ${moves(count)} می‌یابد.`,
  notShortest: (bound) => `این جست‌وجو کوتاه‌ترین مسیر را تضمین نمی‌کند؛ هیچ مسیری از ${moves(bound)} کوتاه‌تر نیست.`,
  stopped: (expanded, bound, limit) =>
    `${LIMIT[limit]} جست‌وجو پس از ${number(expanded)} گره تمام شد؛ هیچ راه‌حلی از ${moves(bound)} کوتاه‌تر نیست.`,
  goalWaited: `اول‌عمق صفحه‌ای را دو بار به صف نمی‌برد، پس هدفی که به صف رفته زیر همهٔ گره‌های بعدی می‌ماند. ${literal("goal-test:generate")} همان‌جا تمام می‌کند.`,
  tooLong: (steps) => `طولانی‌تر از آن است که کامل نشان داده شود: ${number(steps)} گام نخستش را می‌توانید ببینید.`,
  table: (anyStopped) =>
    `گره‌های بسط‌داده‌شده با هر تابع ابتکاری${anyStopped ? ` (${plain(">")} یعنی ناتمام ماند)` : ""}:`,

  step: (step, steps) => `گام ${number(step)} از ${number(steps)}`,
  start: {
    astar: `${ALONE} کمترین ${plain("f = g + h")} را دارد: حرکت‌ها تا اینجا، به‌اضافهٔ تخمین حرکت‌های مانده.`,
    bfs: `${ALONE} بیش از همه منتظر مانده است؛ ${G} تعداد حرکت‌ها تا اینجاست.`,
    dfs: `${ALONE} آخر از همه آمده است، پس فرزندان به ترتیب وارونه به صف می‌روند؛ ${G} تعداد حرکت‌ها تا اینجاست.`,
    ucs: `${ALONE} کمترین ${G}، یعنی تعداد حرکت‌ها تا اینجا، را دارد.`,
    greedy: `${ALONE} کمترین ${H}، یعنی تخمین حرکت‌های مانده، را دارد.`,
  },
  ideas: [
    `هیچ حرکتی زوجیتِ صفحه را عوض نمی‌کند، پس فقط نیمی از ${plain("9!")} چینشِ صفحهٔ ${plain("3x3")} حل می‌شود.`,
    "گره‌ها فشرده منتظر می‌مانند، چون شاید میلیون‌ها باشند. مجموعهٔ بسته نمی‌گذارد صفحه‌ای دو بار بسط یابد. هر گره آخرین حرکتش را نگه می‌دارد و مسیر از آن به دست می‌آید.",
    `شاید کد شما مجموع ${G} و فاصلهٔ منهتن را ${plain("h(x)")} بنامد: این همان ${F} ماست. شاید هدف را هنگام تولید گره بیازماید که زودتر تمام می‌شود: ${literal("goal-test")} را امتحان کنید.`,
  ],
  took: (board, cost) => `${board} از صف برداشته شد: ${cost}`,
  why: {
    alone: "چرا این گره: در صف تنها بود.",
    bfs: "چرا این گره: بیش از همه منتظر مانده بود.",
    dfs: "چرا این گره: آخر از همه به صف آمده بود.",
    lowest: (own, next) => `چرا این گره: ${own} کمترین بود؛ گرهٔ بعدی ${next} داشت.`,
    deeper: (tie, own, next) =>
      `چرا این گره: در کمترین مقدار، ${tie}، با گرهٔ بعدی برابر ولی عمیق‌تر بود (${own} در برابر ${next}).`,
    first: (tie, inDepthToo) =>
      `چرا این گره: در کمترین مقدار، ${tie}،${inDepthToo ? " و در عمق" : ""} با گرهٔ بعدی برابر بود ولی زودتر به صف آمده بود.`,
    last: (tie) => `چرا این گره: در کمترین مقدار، ${tie}، با گرهٔ بعدی برابر بود ولی دیرتر به صف آمده بود.`,
  },
  children: (queued, dropped) =>
    `${number(queued)} فرزند به صف رفت${dropped > 0 ? ` و ${number(dropped)} گرهٔ تکراری کنار گذاشته شد` : ""}.`,
  shorter: (direction, g, was) =>
    `حرکت به ${direction} راه کوتاه‌تری به صفحه‌ای در صف است: ${plain(`g=${g}`)} جای ${plain(`g=${was}`)} را می‌گیرد.`,
  generatedGoal: (direction) => `حرکت به ${direction} به هدف می‌رسد، پس جست‌وجو تمام می‌شود.`,
  reached: "این همان هدف است، پس جست‌وجو تمام می‌شود.",
  sizes: (queue, closed) => `صف: ${number(queue)}، مجموعهٔ بسته: ${number(closed)}`,
  path: "مسیر از آغاز تا هدف:",
  pathAttached: "مسیر از آغاز تا هدف در فایل پیوست است.",

  successors: "فرزندان:",
  listKey: `در میان فرزندان، ${plain("x")} یعنی تکراری، ${plain("<")} راه کوتاه‌تر و ${plain("!")} هدف.`,
  front: "بعدی‌ها در صف:",
  queue: (waiting) => `صف: ${number(waiting)}`,
  key: `قاب، گرهٔ برداشته‌شده است و خط پررنگ، راه‌حل. بالای هر صفحه حرکتش و گامی که آن را برداشت آمده است، و زیرش عددهایش، مانند ${plain("g+h=f")}؛ ✕ یعنی تکراری و ▼ یعنی راه کوتاه‌تر.`,
  alt: (step) => `درخت جست‌وجو در گام ${number(step)} و ابتدای صف.`,

  tree: {
    whole: (steps, nodes) => `کل درخت: ${number(steps)} گام، ${number(nodes)} گره.`,
    cut: (steps, allSteps) =>
      `درخت برای آنکه خوانا بماند پس از ${number(steps)} گام از ${number(allSteps)} گام بریده شده است.`,
    more: (steps) => `نقشهٔ پیوست، که در مرورگر باز می‌شود، ${number(steps)} گام دارد.`,
    outline: "درخت به صورت فهرستی تودرتو در فایل پیوست است.",
    alt: "درخت جست‌وجو.",
    key: `بالای هر صفحه حرکتش و گامی که آن را برداشت آمده است، و زیرش عددهایش، مانند ${plain("g+h=f")}. خط پررنگ راه‌حل است؛ ✕ یعنی تکراری و ▼ یعنی راه کوتاه‌تر. برای بزرگ‌نمایی تصویر را باز کنید.`,
    drawingKey: `${plain("(3)")} گامی است که گره را برداشت. خط پررنگ راه‌حل است.`,
    outlineKey: `${plain("(3)")} گامی است که گره را برداشت. ستاره نشان راه‌حل است.`,
    marks: "✕ تکراری، ▼ راه کوتاه‌تر، △ گرهی که راه کوتاه‌تر جایش را گرفت، ✓ هدف که هنگام تولید یافت شد.",
  },

  order: (letters) => `حرکت‌ها به ترتیب ${letters} آزموده می‌شوند.`,
  ties: {
    deep: "در تساوی، گرهٔ عمیق‌تر و سپس قدیمی‌تر جلو است.",
    first: "در تساوی، گرهٔ قدیمی‌تر جلو است.",
    last: "در تساوی، گرهٔ تازه‌تر جلو است.",
  },
  ignores: (options) => `این جست‌وجو ${options} را نادیده می‌گیرد.`,
  goalTest: { expand: "آزمون هدف هنگام بسط است.", generate: "آزمون هدف هنگام تولید است." },

  buttons: {
    onPath: "گرهٔ بعدیِ راه‌حل",
    jump: "رفتن به گام…",
    tree: "درخت",
  },
  form: {
    title: "رفتن به یک گام",
    label: "گام",
    description: (steps) => `عددی از ۰ تا ${number(steps)}`,
    late: "فرم به‌موقع باز نشد. دکمه را دوباره بزنید.",
  },
};

export const comparison: Words["comparison"] = {
  title: (heuristic) => `هفت جست‌وجو، با تابع ابتکاری ${heuristic}`,
  stopped: (names, limit) => `${LIMIT[limit]} این‌ها تمام شد و شمارش‌ها تا همان‌جاست: ${names}`,
  bound: (count) => `هیچ راه‌حلی از ${moves(count)} کوتاه‌تر نیست.`,
  columns: [
    `${plain("length")} طول راه‌حل`,
    `${plain("opt")} بهینگیِ اثبات‌شده`,
    `${plain("expanded")} بسط‌یافته‌ها، بدون هدف`,
    `${plain("generated")} تولیدشده‌ها، بدون آغاز`,
    `${plain("front")} بلندترین صف`,
    `${plain("depth")} عمیق‌ترین گرهِ صف‌شده یا دیده‌شده`,
    `${plain("b\\*")} ضریب انشعاب مؤثر.`,
  ].join("؛ "),
  exceptions: `تکراری‌ها شمرده می‌شوند، ولی ${plain("iddfs, idastar")} حرکتِ برگشت را تولید نمی‌کنند، دورها را جمع می‌زنند و صف ندارند: ${plain("front")} گره‌های بلندترین مسیرشان است. ${plain("dfs")} فرزندان را وارونه می‌چیند.`,
  ignored: `${literal("ties")} فقط در ${plain("ucs, greedy, astar")} و ${literal("heuristic")} فقط در ${plain("greedy, astar, idastar")} اثر دارد و بقیه نادیده‌اش می‌گیرند. ${plain("iddfs")} به ${literal("goal-test")} کاری ندارد.`,
  variants: `شمارش شما فرق دارد؟ ${literal("order")}، ${literal("ties")} و ${literal("goal-test")} را مانند درس خودتان تنظیم کنید.`,
  alt: "نمودار گره‌هایی که هر جست‌وجو بسط داد، و طول راه‌حلی که یافت.",
  chart: {
    expanded: "گره‌های بسط‌یافته (مقیاس لگاریتمی)",
    length: "طول",
    verdicts: { optimal: "بهینه", longer: "بلندتر", unproven: "اثبات‌نشده", stopped: "ناتمام" },
    number,
  },
};

export const searchProblems: typeof english = {
  "too-big-to-search": () =>
    `${literal("/explain")} و ${literal("/compare")} صفحه‌های تا ۱۶ خانه، مانند ${plain("4x4")}، را می‌پذیرند. صفحهٔ کوچک‌تری بدهید یا از ${literal("/solve")} استفاده کنید.`,
  "no-patterns": () => `برای این اندازه جدول الگو نداریم. ${literal("heuristic")} دیگری انتخاب کنید.`,
  "bad-order": () => `${literal("order")} باید هر یک از چهار جهت را یک بار نام ببرد، مانند ${literal("LRUD")}.`,
  "bad-step": () => `این شمارهٔ یک گام نیست. دکمه را دوباره بزنید و یک عدد صحیح بنویسید، مانند ${literal("12")}.`,
};
