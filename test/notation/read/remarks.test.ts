import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { explain } from "../../../src/library/words.js";
import { boardTextIn, readPuzzle } from "../../../src/notation/read/index.js";
import { formatBoard } from "../../../src/notation/write.js";
import { rowsOf } from "../../../src/puzzle/board.js";
import { namedGoal } from "../../../src/puzzle/goals.js";
import { seeded } from "./arbitraries.js";
import { read, shown, withoutLines } from "./files.js";

const A = "4 1 3/7 2 6/0 5 8";
const B = "1 2 3/4 5 6/7 0 8";
const C = "1 5 2/4 8 3/7 0 6";
const D = "1 5 2/4 0 3/7 8 6";
const SPIRAL = "1 2 3/8 0 4/7 6 5";
const grid = (board) => board.replaceAll("/", "\n");

function typed(board, options = {}) {
  const puzzle = readPuzzle({ board, ...options });
  return puzzle.ok ? shown(puzzle.value) : (puzzle.problem.topic ?? puzzle.problem.code);
}

/** Each place where a remark can stand beside a board. */
const PLACES = [
  (board, remark) => `${board} # ${remark}`,
  (board, remark) => `${board} // ${remark}`,
  (board, remark) => `# ${remark}\n${grid(board)}`,
  (board, remark) => `${grid(board)}\n% ${remark}`,
  (board, remark) => `/* ${remark} */ ${board}`,
];

describe("an ordinary remark is dropped", () => {
  it.each([
    "homework 3",
    "Assignment 2, due 2024-03-08",
    "8 puzzle from the lecture",
    "8-puzzle, 6 moves",
    "6 is the optimal length",
    "the answer is 8",
    "5 misplaced tiles, Manhattan distance 6",
    "depth: 8",
    "Manhattan: 8",
    "Tiefe: 6",
    "0 is the blank",
    "0 = empty space",
    "tiles 1-8, with 0 for the blank",
    "x marks the gap",
    "blank in the bottom left corner",
    "blank at (2, 0)",
    "the blank moves up first",
    "standard goal",
    "blank last",
    "6 moves to reach the goal",
    "goal found at depth 6",
    "The goal is to find the shortest path",
    "3 rows and 3 columns, row by row",
    "rows top to bottom, left to right",
    "columns: id, board, length",
    "separated by a space, one blank line between boards",
    "size 3",
    "convention: blank",
    "Algorithm: A*",
    "difficulty: hard",
    "bài tập số 8",
    "ejemplo de la clase 8",
    "تمرین ۳، سخت",
    "8数码问题",
    "8퍼즐, 빈칸은 0",
    "퍼즐 8",
    "пример 3: пустая клетка в углу",
  ])("%s", async (remark) => {
    for (const text of PLACES.map((place) => place(A, remark))) {
      expect([typed(text), withoutLines(await read(text))], text).toEqual([A, [A]]);
    }
  });
});

describe("a remark that could change the puzzle is refused, with its cause", () => {
  it.each([
    ["8 is the blank", "blank"],
    ["the empty cell is 5", "blank"],
    ["blank = 8", "blank"],
    ["EMPTY_TILE = 8", "blank"],
    ["the highest number is the blank", "blank"],
    ["reversed", "order"],
    ["size:4x4", "option"],
    ["خانهٔ خالی ۸ است", "blank"],
    ["8是空格", "blank"],
    ["tiles are numbered from 0", "blank"],
    ["the blank should end in the centre", "blank"],
    ["0 goes first", "blank"],
    ["8 là ô trống", "tile"],
    ["el hueco es 8", "tile"],
    ["leer: 8", "tile"],
    ["빈칸은 8", "tile"],
    ["8이 빈칸", "tile"],
    ["пустая клетка 8", "tile"],
    ["boşluk 8", "tile"],
    ["8 kosong", "tile"],
    ["vacío = 8", "tile"],
    ["tile 5 is fixed", "tile"],
    ["the 5 cannot move", "tile"],
    ["each group is a column", "order"],
    ["mục tiêu: 123804765", "board"],
    ["should become 1 2 3/8 0 4/7 6 5", "board"],
    ["the goal is in descending order", "goal"],
    ["not the standard goal", "goal"],
    ["solve it as a spiral please", "goal"],
    ["final state reversed", "goal"],
    ["column-major", "order"],
    ["rotated 90 degrees", "order"],
    ["listed by columns", "order"],
    ["bottom row first", "order"],
    ["the position of each tile", "order"],
    ["convention: tile", "option"],
    ["metric=multi", "option"],
    ["heuristc:manhattan", "option"],
    ["size: 4", "option"],
  ])("%s", async (remark, topic) => {
    for (const text of PLACES.map((place) => place(A, remark))) {
      expect([typed(text), withoutLines(await read(text))], text).toEqual([topic, ["doubtful-remark"]]);
    }
    expect(explain(readPuzzle({ board: `${A} # ${remark}` }).problem)).toContain(remark.replace("۸", "8").slice(-7));
  });

  it("and no longer once the option says it", () => {
    expect(typed(`${A} # the goal is a snail`, { goal: "spiral" })).toBe(`${A} > spiral`);
    expect(typed(`${A} # convention: tile`, { conventions: { given: "tile" } })).toBe(A);
    expect(typed(`${A} # 8 is the blank`, { goal: "spiral" })).toBe("blank");
    expect(typed(A, { goal: "187206345 (column-wise)" })).toBe("order");
  });
});

it.each([
  [`${A} # goal: ${B}`, `${A} > ${B}`],
  [`${A} // spiral goal`, `${A} > spiral`],
  [`${A} --goal blank-first`, `${A} > blank-first`],
  [`${B} is the goal and ${A} is the start`, `${A} > ${B}`],
  [`${B} goal ${A} start`, `${A} > ${B}`],
  [`${A} (start) ${B} (goal)`, `${A} > ${B}`],
  [`(start) ${A} goal ${B}`, `${A} > ${B}`],
  [`I think ${B} is the goal, ${A} is where I am`, "many-boards"],
  ["413726058, 0 is the blank", A],
  ["413726058 blank is 0", A],
  ["413726058 a hard one", A],
  [`${A} q`, "stray-text"],
  ["4 1 3 7 2 6 9 5 8 (9 = blank)", A],
  ["4 1 3 7 2 6 9 5 8 (3 ist leer)", "tile"],
  ["413726058 not spiral", "goal"],
  ["413726058, 8 = blank", "blank"],
  ["413726058 # 123804765", "board"],
  ["876543210 # reversed", "8 7 6/5 4 3/2 1 0"],
  ["col 1: 4 7 0 col 2: 1 2 5 col 3: 3 6 8", "order"],
  ["row 3: 0 5 8 row 2: 7 2 6 row 1: 4 1 3", "two-readings"],
  ["[4 7 0; 1 2 5; 3 6 8]'", "two-readings"],
  ["4 1 3/7 2 6/0 5 8, 0 = blank", A],
  ["by me # 8 6 7\n3 5 0\n1 4 2", "two-readings"],
  ["# by me 6 7\n3 5\n0 1\n4 2", "row"],
  ['{"board":"413726058","note":"8 is the blank"}', "blank"],
  ["1 2 3 4 5 6 7 8 blank-first", "no-blank"],
  ["transpose([[4,1,3],[7,2,6],[0,5,8]])", "order"],
  ["2 8 1 # 1 2 3\n4 6 3 # 8 0 4\n0 7 5 # 7 6 5", "board"],
  ['{"tiles":[4,1,3,7,2,6,0,5,8],"blank":6}', A],
  ['{"tiles":[4,1,3,7,2,6,0,5,8],"blank":8}', "blank"],
  ['{"tiles":[4,1,3,7,2,6,0,5,8],"order":"column"}', "order"],
  ['{"tiles":[4,1,3,7,2,6,0,5,8],"emptyValue":8}', "blank"],
  ['{"tiles":[4,1,3,7,2,6,0,5,8],"blankX":0,"blankY":2,"blank_index":6,"columnMajor":false}', A],
  ['{"tiles":[4,1,3,7,2,6,0,5,8],"columnMajor":true}', "order"],
  ['{"tiles":[4,1,3,7,2,6,0,5,8],"options":{"goal":"spiral"}}', "goal"],
  ["413726058 /* 123804765 */", "board"],
  ["1 # 2/3 0 #/# 4 5", "wall"],
  ["1 2 3\n4 - 5\n- 6 7", "many-blanks"],
  ["3 0 2/6 1 5/_ 4 7", "counted-from-zero"],
  ["1 2 3/4 5 6/7 0 t", "stray-text"],
])("reads or refuses %j", (text, expected) => expect(typed(text)).toBe(expected));

it.each([
  ["comments that begin the file", `# Goal (blank first): 012345678\nid,board\n1,${A}`, [`3 ${A} > blank-first`]],
  ["a remark in a header", `id,board (by columns)\n1,${A}`, ["2 doubtful-remark"]],
  ["three digits in a title", `HW 12 3\n${A}\n\nExercise 3.1.2\n${B}\n\nv1.2.3\n${C}`, [`2 ${A}`, `5 ${B}`, `8 ${C}`]],
  ["words under a board", `${A}\n8 is the blank`, ["2 doubtful-remark"]],
  ["a comma too many in JSON", `[{"board":"${A}"},{"board":"${B}"},]`, [`1 ${A}`, `1 ${B}`, "1 bad-json"]],
  ["a row that is commented out", "# 0 7\n1 2\n5 3\n6 4", ["1 doubtful-remark"]],
  ["a goal over a table", `Goal: spiral\nid,board\n1,${A}`, [`3 ${A} > spiral`]],
  ["a goal for each part", `# goal: spiral\n${A}\n# goal: standard\n${B}`, [`2 ${A} > spiral`, `4 ${B}`]],
  ["a goal between boards", `${A}\n# goal: spiral\n${B}`, ["2 doubtful-remark"]],
  [
    "another goal in a comment",
    `Goal: spiral\n${A}\n# goal: blank-first\n${B}`,
    [`2 ${A} > spiral`, "3 doubtful-remark"],
  ],
  ["comments for labels", `# start\n${grid(A)}\n### Goal\n${grid(B)}`, [`2 ${A} > ${B}`]],
  ["labels after the cells", `${A} (start)\n${B} (goal)`, [`1 ${A} > ${B}`]],
  ["a goal that is commented out whole", `${A}\n// Goal:\n// 123804765\n${B}`, ["2 doubtful-remark"]],
  ["a remark on each board", `# blank in a corner\n${A}\n# blank in the middle\n${D}`, [`2 ${A}`, `4 ${D}`]],
  ["a title that bears on all", `Boards, column by column\n\n${A}\n${B}`, ["1 doubtful-remark"]],
  ["a remark over a bad board", `# 8 is the blank\n413726055\n${B}`, ["2 repeated-tile", "1 doubtful-remark"]],
  ["talk of goals that are given", `# each start has its goal\n${A}\nGoal: ${B}`, [`2 ${A} > ${B}`]],
  ["two labels, once", `Awal: ${A}\nTujuan: ${B}`, ["2 two-labels"]],
  ["two titles made alike", `Trạng thái đầu\n${grid(A)}\n\nTrạng thái đích\n${grid(B)}`, ["7 two-labels"]],
  ["two labels after their boards", `${A} (đầu)\n${B} (đích)`, ["2 two-labels"]],
  ["a label on the second alone", `${A}\nhedef: ${B}`, ["2 two-labels"]],
  ["two comments in turn", `# alku\n${A}\n# maali\n${B}\n# alku\n${C}\n# maali\n${D}`, ["4 two-labels"]],
  [
    "two labels, with one goal for all",
    [A, B, C].map((board, at) => `Awal ${at + 1}: ${board}\nTujuan ${at + 1}: ${SPIRAL}`).join("\n"),
    [`1 ${A} > spiral`, `3 ${B} > spiral`, `5 ${C} > spiral`],
  ],
  ["known titles in turn", `Easy: ${A}\nHard: ${B}\nEasy: ${C}\nHard: ${D}`, [`1 ${A}`, `2 ${B}`, `3 ${C}`, `4 ${D}`]],
  ["numbered labels", `Caso 1: ${A}\nCaso 2: ${B}`, [`1 ${A}`, `2 ${B}`]],
  ["three names", `Ali: ${A}\nSara: ${B}\nReza: ${C}`, [`1 ${A}`, `2 ${B}`, `3 ${C}`]],
  ["two comments", `# homework\n${A}\n# from a book\n${B}`, [`2 ${A}`, `4 ${B}`]],
  ["a header with spanning names", `,start,,goal,\nid,board,h,board,h\n1,${A},6,${B},1`, [`3 ${A} > ${B}`]],
  ["the usual place for the blank", `8\n-1\n${grid(A)}`, [`3 ${A}`]],
])("reads or refuses a file with %s", async (_, content, expected) => expect(await read(content)).toEqual(expected));

it("weighs the other lines of a chat message, unless it is our own", () => {
  const message = (line) => `Board: ${A}\n\`\`\`\n${grid(A)}\n\`\`\`\n${line}`;
  expect(typed(boardTextIn(message("Directions name where the blank goes."), false))).toBe(A);
  expect(typed(boardTextIn(message("8 is the blank"), false))).toBe("blank");
  expect(typed(boardTextIn(message("Slide tile 7 down into the gap."), true))).toBe(A);
});

describe("a known puzzle with random words around it is read as that puzzle, or refused", () => {
  const RUNS = Number(process.env.READER_RUNS ?? 15);
  const boardOf = (size) => {
    const tiles = [...Array(size.width * size.height).keys()];
    return fc.shuffledSubarray(tiles, { minLength: tiles.length }).map((cells) => ({ ...size, cells }));
  };
  const sizes = fc.constantFrom([3, 3], [3, 3], [4, 4], [3, 2], [2, 4]).map(([width, height]) => ({ width, height }));
  const writers = fc.constantFrom(
    formatBoard,
    (board) => grid(formatBoard(board)),
    (board) => JSON.stringify(rowsOf(board)),
    (board) => formatBoard(board).replace(/\b0\b/, "_"),
  );
  const word = fc.oneof(
    fc.constantFrom(
      ..."the a is my of and please solve this puzzle board start goal target blank empty tile row first last not".split(
        " ",
      ),
      ..."homework là trạng thái el es und حالت است 状态 x b O None : , . ! ? - ( ) # // 0 1 3 8 9 12 2024".split(" "),
    ),
    fc.string({ unit: fc.constantFrom(..."abdeilnorstuxéж"), minLength: 1, maxLength: 8 }),
  );
  const words = fc.array(word, { maxLength: 4 }).map((some) => some.join(" "));
  const gap = fc.constantFrom(" ", "\n", ", ", " # ", "\n\n");

  async function expectOnly(text, puzzle) {
    const asTyped = readPuzzle({ board: text });
    const fromFile = withoutLines(await read(text)).filter((answer) => /^\d/.test(answer));
    for (const answer of asTyped.ok ? [shown(asTyped.value), ...fromFile] : fromFile)
      expect(answer, text).toBe(shown(puzzle));
    return asTyped.ok;
  }

  it("where the words mean nothing", async () => {
    const taken = [];
    const property = fc.asyncProperty(
      sizes.chain(boardOf),
      writers,
      words,
      gap,
      gap,
      words,
      async (board, write, ...around) => {
        const [before, first, second, after] = around;
        // Side by side, these do name a goal.
        fc.pre(!/blank\W*first/.test(`${before} 1 ${after}`));
        const puzzle = { board, goal: namedGoal("standard", board) };
        taken.push(await expectOnly(before + first + write(board) + second + after, puzzle));
      },
    );
    await fc.assert(property, { ...seeded(RUNS * 30), endOnFailure: true });
    expect(taken.filter(Boolean).length).toBeGreaterThan(taken.length / 2);
  });

  it("where they hold its goal, under any label", async () => {
    const labels = fc.constantFrom("goal:", "goal", "mục tiêu:", "Ziel =", "hedef", "目标：", "");
    const puzzles = sizes.chain((size) => fc.record({ board: boardOf(size), goal: boardOf(size) }));
    const property = fc.asyncProperty(
      puzzles,
      writers,
      words,
      labels,
      fc.nat(1),
      async (puzzle, write, before, label, place) => {
        fc.pre(!/goal|target/.test(before));
        const remark = `${label} ${formatBoard(puzzle.goal)}`;
        await expectOnly(`${before}\n${PLACES[place](write(puzzle.board), remark)}`, puzzle);
      },
    );
    await fc.assert(property, { ...seeded(RUNS * 10), endOnFailure: true });
  });
});
