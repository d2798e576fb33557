import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readPuzzle } from "../../src/notation/read/index.js";
import { boardColumn, MOVES_COLUMN } from "../../src/notation/sheet/columns.js";
import { RepeatReader } from "../../src/notation/sheet/repeats.js";
import { Sheet } from "../../src/notation/sheet/sheet.js";
import { seededRandom } from "../support/random.js";

const BOARD = "4 1 3/7 2 6/0 5 8";

function read(text) {
  const lines = text.split("\n").map((line, index) => ({ line: index + 1, text: line }));
  const sheet = Sheet.of(lines, { board: boardColumn(), answer: MOVES_COLUMN });
  return sheet.ok ? [...lines.flatMap((line) => sheet.value.add(line)), ...sheet.value.add()] : sheet.problem;
}

describe("a sheet", () => {
  it("gives back every cell that a spreadsheet saved", () => {
    const cell = fc.string({ unit: fc.constantFrom(...'",;\t\n |#=U7علی'), maxLength: 8 });
    const sheets = fc.tuple(fc.array(fc.tuple(cell, cell), { maxLength: 6 }), fc.constantFrom(",", ";", "\t"));
    const survives = ([typed, delimiter]) => {
      const rows = [["Ann", BOARD, "UURDDR"], ...typed.map(([name, moves]) => [name, BOARD, moves])];
      const text = stringify([["name", "board", "moves"], ...rows], { delimiter });
      expect(read(text).map(({ cells }) => cells)).toEqual(rows);
    };
    fc.assert(fc.property(sheets, survives), { seed: 1, numRuns: 100 });
  });

  it.each([
    [
      "a quote that is never closed",
      `name,board,moves\nA,${BOARD},"UU\nB,${BOARD},U\nC,"${BOARD}",R`,
      ['"UU', "U", "R"],
    ],
    ["one that is open to the end", `name,board,moves\nA,${BOARD},"UU\nB,${BOARD},U`, ['"UU', "U"]],
    ["moves with commas", `board,moves,note\n${BOARD},U,U,R,fine\n${BOARD},U,good, really`, ["U,U,R", "U"]],
    ["a board with commas too", "board,moves\n4,1,3,7,2,6,0,5,8,U,R\n4,1,3,7,2,6,0,5,8,UU", ["U,R", "UU"]],
    ["a short row and an empty one", `name,board,moves\nA,${BOARD}\n,,\n# B,${BOARD},U`, ["", "U"]],
    [
      "titles and a repeated header",
      `sep=;\nWeek 3; group 2\nboard;moves\n${BOARD};U\nboard;moves\n${BOARD};R`,
      ["U", "R"],
    ],
    ["a form's questions", `Time,Your start?,How many moves?,Your answer\n2026/10/03 9:15,${BOARD},6,UU`, ["UU"]],
    ["a count that is called moves", `board,moves,solution\n${BOARD},2,UU`, ["UU"]],
    ["another language", `Tên,Bảng,Lời giải\nAn,${BOARD},UU`, ["UU"]],
    ["no header", `Ann\t${BOARD}\tUU\nBo\t${BOARD}\tR`, ["UU", "R"]],
    ["Markdown", `\`\`\`md\n| board | moves |\n|---|---|\n| ${BOARD} | UU |\n\`\`\``, ["UU"]],
    ["no answers yet, and names like moves", `name,board,moves\nLulu,${BOARD},`, [""]],
  ])("keeps its rows apart with %s", (_, text, answers) => {
    const rows = read(text);
    expect(rows.map(({ answer }) => answer)).toEqual(answers);
    for (const { board } of rows) expect(board.match(/\d/g).join("")).toBe("413726058");
  });

  it("puts a name with a comma back together, and reads a row's own goal", () => {
    expect(read(`id,name,board,goal,moves\n7,Doe, Jo,${BOARD},spiral,U`)).toMatchObject([
      { cells: ["7", "Doe, Jo", BOARD, "spiral", "U"], goal: "spiral" },
    ]);
  });

  it("does not guess between two columns of moves", () => {
    expect(read(`board,first answer,second answer\n${BOARD},UU,R`)).toMatchObject({ code: "two-columns" });
  });
});

it("a form that repeats is read as the reader reads it, slips and all", () => {
  const [reader, random] = [new RepeatReader(), seededRandom(1)];
  const forms = [
    (cells) => cells.join(""),
    (cells) => `[${cells.join(", ")}]`,
    (cells) => cells.join(" ").replace("0", "_"),
  ];
  for (let round = 0; round < 300; round++) {
    const cells = [];
    for (let tile = 0; tile < 9; tile++) cells.splice(random(tile + 1), 0, random(30) ? tile : random(10));
    const typed = { board: forms[random(3)](cells), goal: [undefined, "spiral"][random(2)] };
    expect(reader.read(typed)).toEqual(readPuzzle(typed));
  }
});
