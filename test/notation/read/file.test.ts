import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatBoard } from "../../../src/notation/write.js";
import { rowsOf } from "../../../src/puzzle/board.js";
import { anyBoard, seeded } from "./arbitraries.js";
import { answers, read, withoutLines } from "./files.js";
import { FORMS } from "./forms.js";

const A = "4 1 3/7 2 6/0 5 8";
const B = "1 2 3/4 5 6/7 0 8";
const grid = (board) => board.replaceAll("/", "\n");
const flat = (board) => board.replaceAll("/", " ");

describe("lines and grids", () => {
  it.each([
    ["one a line", `${A}\n${B}\n`, [`1 ${A}`, `2 ${B}`]],
    ["plain lists", `${flat(A)}\n${flat(B)}`, [`1 ${A}`, `2 ${B}`]],
    ["grids", `${grid(A)}\n\n\n${grid(B)}\n`, [`1 ${A}`, `6 ${B}`]],
    ["grids with nothing between", `${grid(A)}\n${grid(B)}`, [`1 ${A}`, `4 ${B}`]],
    ["grids with size lines", `3\n${grid(A)}\n3\n${grid(B)}`, [`1 ${A}`, `5 ${B}`]],
    ["grids with titles", `My boards\n\nPuzzle 1\n${grid(A)}\n\nThe hard one\n${grid(B)}`, [`4 ${A}`, `9 ${B}`]],
    ["a grid, then lines", `${grid(A)}\n\n${B}\n${flat(A)}`, [`1 ${A}`, `5 ${B}`, `6 ${A}`]],
    ["a count above a list", `2\n${flat(A)}\n${flat(B)}`, [`2 ${A}`, `3 ${B}`]],
    ["numbered lines", `1. ${A}\n2. ${B}`, [`1 ${A}`, `2 ${B}`]],
    ["2x2 lists", "1 2 3 0\n1 2 0 3", ["1 1 2/3 0", "2 1 2/0 3"]],
    ["a grid whose row is a 2x2", "0 1 2 3\n4 5 6 7", ["1 0 1 2 3/4 5 6 7"]],
    ["a bad grid whose row is a 2x2", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 14 0", ["1 repeated-tile"]],
    [
      "a bad line",
      `${A}\n413726055\nnonsense\n1 2\n${B}`,
      [`1 ${A}`, "2 repeated-tile", "3 no-board", "4 odd-cell-count", `5 ${B}`],
    ],
    ["a bad plain list", `${flat(A)}\nnonsense\n1 2 3\n${flat(B)}`, [`1 ${A}`, "2 no-board", "3 no-blank", `4 ${B}`]],
    ["bad lines first", `1 2\n4 1 3 7 2 6 0 5 5\n${flat(B)}`, ["1 odd-cell-count", "2 repeated-tile", `3 ${B}`]],
    ["a bad grid", `4 1 3\n7 2\n0 5 8\n\n${grid(B)}`, ["1 uneven-row", `5 ${B}`]],
    ["a bad grid right above a line", `4 1 3\n7 2 6\n0 5 5\n\n${B}`, ["1 repeated-tile", `5 ${B}`]],
    ["words between grids", `${grid(A)}\n\nnot a board\n\n${grid(B)}`, [`1 ${A}`, "5 no-board", `7 ${B}`]],
    ["an overlong line", `${A}\n${"1 ".repeat(50_000)}\n${B}`, [`1 ${A}`, "2 board-too-long", `3 ${B}`]],
    ["a JSON list", JSON.stringify([A, B]), [`1 ${A}`, `1 ${B}`]],
    ["a JSON list, one a line", `[\n[4,1,3,7,2,6,0,5,8],\n[1,2,3,4,5,6,7,0,8]\n]`, [`2 ${A}`, `3 ${B}`]],
    ["JSON lines", `{"board":"${A}","goal":"spiral"}\n{"board":"${B}"}`, [`1 ${A} > spiral`, `2 ${B}`]],
    ["a goal below", `Start:\n${grid(A)}\n\nGoal state:\n1 2 3\n8 0 4\n7 6 5`, [`2 ${A} > spiral`]],
    ["a goal on the next line", `Start: ${A}\nGoal: 123804765\nStart: ${B}`, [`1 ${A} > spiral`, `3 ${B}`]],
    ["a goal above", `Goal: spiral\n${A}\n${B}`, [`2 ${A} > spiral`, `3 ${B} > spiral`]],
    ["a goal after a bare line", `${A}\n${B}\ngoal 123804765`, [`1 ${A}`, `2 ${B} > spiral`]],
    ["a misspelt goal", `${A}\nGaol: spiral\n${B}\ntagret 123804765`, [`1 ${A} > spiral`, `3 ${B} > spiral`]],
    ["a misspelt name", `${A}\ngoal sprial\n${B}`, ["1 unknown-goal", `3 ${B}`]],
    ["a goal with a slip", `${A}\nGoal: 1 2 3/8 foo 4/7 6 5\n${B}`, ["1 stray-text", `3 ${B}`]],
    ["a goal that is left out", `${A}\nGoal:`, ["1 unknown-goal"]],
    ["a goal with no board", `${A}\nGoal: ${B}\nGoal: ${B}`, [`1 ${A} > ${B}`, "3 lone-goal"]],
    ["an arrow between grids", `${grid(A)}\n->\n${grid(B)}`, [`1 ${A} > ${B}`]],
    ["an unknown label after a start", `Start\n${grid(A)}\nWhatever\n${grid(B)}`, ["2 unclear-label"]],
    ["a status that sounds like a goal", `${A}\nStatus: solved\n${B}`, [`1 ${A}`, `3 ${B}`]],
    ["an id or a length on its own line", `17\n${grid(A)}\n6\n\n18\n${grid(B)}\n1`, [`2 ${A}`, `8 ${B}`]],
    ["a length and moves after each", `${flat(A)} 6 UURDDR\n${flat(B)} 1 R`, [`1 ${A}`, `2 ${B}`]],
    ["a JSON list with a bad entry", JSON.stringify([A, "413726055"]), [`1 ${A}`, "1 repeated-tile"]],
    ["a JSON list that breaks off", `["${A}","${B}",`, [`1 ${A}`, `1 ${B}`, "1 bad-json"]],
    ["a goal in a comment", `# Goal: 123804765\n${A}`, [`2 ${A} > spiral`]],
    ["boards commented out", `# 413726058\n# ${A}\n${B}`, [`3 ${B}`]],
    ["a title and a size line", `Puzzle 1\n3\n${grid(A)}\nmoves: 6\n\n3\n${grid(B)}`, [`2 ${A}`, `8 ${B}`]],
    [
      "a length in words",
      `${flat(A)} - 6 moves\n${flat(B)} 1 move\n${grid(A)}\n6 moves`,
      [`1 ${A}`, `2 ${B}`, `3 ${A}`],
    ],
    ["ids with a letter, and -1", `p01 ${flat(A)} 6\np02 ${flat(B)} -1`, [`1 ${A}`, `2 ${B}`]],
    ["titles over lines", `Easy one\n${A}\n\nHard one\n${B}`, [`2 ${A}`, `5 ${B}`]],
    ["a word for the blank", `${grid(A)}\nGoal:\nNone 1 2\n3 4 5\n6 7 8`, [`1 ${A} > blank-first`]],
    ["signs in rows with no spaces", "413\n726\n*58\n123\n456\n7*8", [`1 ${A}`, `4 ${B}`]],
    ["a double-spaced grid in a fence", "```\n1 0 2 3\n\n4 5 6 7\n```", ["2 1 0 2 3/4 5 6 7"]],
    ["C arrays", `int initial[N][N] = {${A}};\nint final[N][N] = {${B}};`, [`1 ${A} > ${B}`]],
    ["a long arrow", `${A} ---> ${B}`, [`1 ${A} > ${B}`]],
    ["a one-letter label after a start", `Start: ${A}\nG: ${B}`, ["1 unclear-label"]],
    ["a heading with a tab", "Initial:\tFinal:\n4 1 3\t1 2 3\n7 2 6\t4 5 6\n0 5 8\t7 0 8", [`2 ${A} > ${B}`]],
    ["a scramble under its size", "3x3\nL", [`2 ${B}`]],
    ["nothing", "\n# only a comment\n", []],
  ])("%s", async (_, content, expected) => expect(await read(content)).toEqual(expected));

  it.each(Object.entries(FORMS))("reads %s, alone and twice", async (_, text) => {
    expect(withoutLines(await read(text))).toEqual([A]);
    expect(withoutLines(await read(`${text}\n\n${text}\n`))).toEqual([A, A]);
  });

  it("takes a JSON array of any length on one line, and holds each entry to the limit", async () => {
    const boards = [...Array(3000).fill(A), "1 ".repeat(15_000), B];
    expect(withoutLines(await read(JSON.stringify(boards)))).toEqual(boards.with(3000, "board-too-long"));
  });

  it("reads pairs with a length after each", async () => {
    const text = "413726058 123456708 5\n123456708 413726058 5";
    expect(await read(text, { pairs: true })).toEqual([`1 ${A} > ${B}`, `2 ${B} > ${A}`]);
  });

  it("refuses a start that lacks its pair", async () => {
    expect(await read(`${A}\n${B}\n${A}`, { pairs: true })).toEqual([`1 ${A} > ${B}`, "3 lone-start"]);
  });

  it.each([
    ["a bare line", `${flat(A)}\n`, [`1 ${A}`]],
    ["a wrong line", "4 1 3 7 2 6 0 5 5\n", ["1 repeated-tile"]],
    ["a table's row", `id,board\n1,${A}\n`, [`2 ${A}`]],
    ["a start and its goal", `Start: ${A}\nGoal: ${B}\n`, [`1 ${A} > ${B}`]],
    ["a start, which waits for its goal", `Start: ${A}\n`, []],
    ["a row, which waits for the next", "1 2 3 0\n", []],
    ["half a line", "1 2/3 0", []],
  ])("answers in a pause after %s", async (_, text, expected) => {
    const found = [];
    let inPause: string[];
    function* pipe() {
      yield* [text, ""];
      inPause = [...found];
    }
    for await (const answer of answers(pipe())) found.push(answer);
    expect(inPause).toEqual(expected);
  });

  it("tells any boards apart, as lines or as grids", async () => {
    const asGrid = (board) => grid(formatBoard(board));
    const layouts = fc.constantFrom(
      [formatBoard, "\n"],
      [formatBoard, "\n\n"],
      [asGrid, "\n\n"],
      [(board) => JSON.stringify(rowsOf(board)), "\r\n"],
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(anyBoard, { minLength: 1, maxLength: 4 }),
        layouts,
        async (boards, [write, between]) => {
          const found = withoutLines(await read(boards.map(write).join(between)));
          expect(found).toEqual(boards.map(formatBoard));
        },
      ),
      seeded(400),
    );
  });
});

describe("tables", () => {
  it.each([
    ["tabs", `# Korf\nid\tboard\toptimal\n1\t${A}\t6\n2\t${B}\t1\n`, [`3 ${A}`, `4 ${B}`]],
    ["quotes", `"id","Board"\n1,"4,1,3,7,2,6,0,5,8"\n2,"${grid(B)}"\n3,${A}`, [`2 ${A}`, `3 ${B}`, `6 ${A}`]],
    ["titles and sep=", `sep=;\nWeek 3;;\n2025-01-31;;\n;;\nid;board;note\n1;${A};easy\n;;\n`, [`6 ${A}`]],
    ["commas without quotes", "id,board,optimal\n1,4,1,3,7,2,6,0,5,8,6", [`2 ${A}`]],
    ["goal and size", `board,goal,size\n${A},spiral,\n412503,,3x2`, [`2 ${A} > spiral`, "3 4 1 2/5 0 3"]],
    ["Markdown", `| id | board |\n|---|---|\n| 1 | ${A} |`, [`3 ${A}`]],
    ["one column", `board\n${A}\n"${flat(B).replaceAll(" ", ",")}"`, [`2 ${A}`, `3 ${B}`]],
    ["bad rows", `id,board\n1,\n2,"413\n3,${B}`, ["2 no-board", "3 tile-out-of-range", `4 ${B}`]],
    ["a goal under another name", `puzzle,solved\n${A},${B}`, [`2 ${A} > ${B}`]],
    ["a second column of boards", `board,other\n${A},${B}`, ["2 unclear-label"]],
    ["no board column", "size\tdepth\tboards\n2x2\t0\t1\n2x2\t1\t2", ["no-board-column"]],
  ])("%s", async (_, content, expected) => expect(await read(content)).toEqual(expected));
});
