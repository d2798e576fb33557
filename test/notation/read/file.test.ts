import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readFile } from "../../../src/notation/read/file/index.js";
import { readPuzzle } from "../../../src/notation/read/index.js";
import { formatBoard } from "../../../src/notation/write.js";
import { rowsOf } from "../../../src/puzzle/board.js";
import { nameOfGoal } from "../../../src/puzzle/goals.js";
import { anyBoard, anyText, seeded } from "./arbitraries.js";
import { FORMS } from "./forms.js";

const A = "4 1 3/7 2 6/0 5 8";
const B = "1 2 3/4 5 6/7 0 8";
const grid = (board) => board.replaceAll("/", "\n");
const flat = (board) => board.replaceAll("/", " ");

async function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** Each entry as `line board`, with its goal unless that is the standard one, or as `line problem`. */
async function read(content, chunkSize = 65_536) {
  const found = [];
  for await (const item of readFile(inChunks(Buffer.from(content), chunkSize))) {
    if (item.kind === "fault") found.push(item.fault);
    if (item.kind !== "entry") continue;
    const puzzle = readPuzzle(item);
    const goal = puzzle.ok && nameOfGoal(puzzle.value.goal) !== "standard" ? ` ${nameOfGoal(puzzle.value.goal)}` : "";
    found.push(`${item.line} ${puzzle.ok ? formatBoard(puzzle.value.board) + goal : puzzle.problem.code}`);
  }
  return found;
}
const withoutLines = (found) => found.map((entry) => entry.replace(/^\d+ /, ""));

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
    ["JSON lines", `{"board":"${A}","goal":"spiral"}\n{"board":"${B}"}`, [`1 ${A} spiral`, `2 ${B}`]],
    ["a goal below", `Start:\n${grid(A)}\n\nGoal state:\n1 2 3\n8 0 4\n7 6 5`, [`2 ${A} spiral`]],
    ["a goal on the next line", `Start: ${A}\nGoal: 123804765\nStart: ${B}`, [`1 ${A} spiral`, `3 ${B}`]],
    ["a goal above", `Goal: spiral\n${A}\n${B}`, [`2 ${A} spiral`, `3 ${B} spiral`]],
    ["a goal in a comment", `# Goal: 123804765\n${A}`, [`2 ${A}`]],
    ["boards commented out", `# 413726058\n# ${A}\n${B}`, [`3 ${B}`]],
    ["nothing", "\n# only a comment\n", ["no-boards"]],
  ])("%s", async (_, content, expected) => expect(await read(content)).toEqual(expected));

  it.each(Object.entries(FORMS))("reads %s, alone and twice", async (_, text) => {
    expect(withoutLines(await read(text))).toEqual([A]);
    expect(withoutLines(await read(`${text}\n\n${text}\n`))).toEqual([A, A]);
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

  it("answers any text with something", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(anyText, { maxLength: 4 }), async (texts) => {
        expect((await read(texts.join("\n"))).length).toBeGreaterThan(0);
      }),
      seeded(500),
    );
  });
});

describe("tables", () => {
  it.each([
    ["tabs", `# Korf\nid\tboard\toptimal\n1\t${A}\t6\n2\t${B}\t1\n`, [`3 ${A}`, `4 ${B}`]],
    ["quotes", `"id","Board"\n1,"4,1,3,7,2,6,0,5,8"\n2,"${grid(B)}"\n3,${A}`, [`2 ${A}`, `3 ${B}`, `6 ${A}`]],
    ["titles and sep=", `sep=;\nWeek 3;;\n2025-01-31;;\n;;\nid;board;note\n1;${A};easy\n;;\n`, [`6 ${A}`]],
    ["commas without quotes", "id,board,optimal\n1,4,1,3,7,2,6,0,5,8,6", [`2 ${A}`]],
    ["goal and size", `board,goal,size\n${A},spiral,\n412503,,3x2`, [`2 ${A} spiral`, "3 4 1 2/5 0 3"]],
    ["Markdown", `| id | board |\n|---|---|\n| 1 | ${A} |`, [`3 ${A}`]],
    ["one column", `board\n${A}\n"${flat(B).replaceAll(" ", ",")}"`, [`2 ${A}`, `3 ${B}`]],
    ["bad rows", `id,board\n1,\n2,"413\n3,${B}`, ["2 no-board", "3 tile-out-of-range", `4 ${B}`]],
    ["no board column", "size\tdepth\tboards\n2x2\t0\t1\n2x2\t1\t2", ["no-board-column"]],
  ])("%s", async (_, content, expected) => expect(await read(content)).toEqual(expected));
});

describe("encodings", () => {
  const text = `Café:\r\n۴ ۱ ۳/۷ ۲ ۶/۰ ۵ ۸\r\n${B}\r\n`;
  const utf16 = (content) => Buffer.from(content, "utf16le");

  it.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", utf16(text)],
    ["UTF-16BE", utf16(text).swap16()],
    ["UTF-16LE with a mark", utf16(`\ufeff${text}`)],
    ["UTF-16BE with a mark", utf16(`\ufeff${text}`).swap16()],
    ["Windows-1252", Buffer.from(`Café:\r${A.replaceAll(" ", "\u00a0")}\r${B}`, "latin1")],
  ])("reads %s, in chunks of any size", async (_, bytes) => {
    for (const size of [1, 7, 4096]) expect(await read(bytes, size)).toEqual([`2 ${A}`, `3 ${B}`]);
  });

  it("refuses a binary file once", async () => {
    const png = Buffer.from(`89504e470d0a1a0a0000000d49484452${"00000100080600".repeat(50)}`, "hex");
    expect(await read(png)).toEqual(["not-text"]);
    expect(await read(Buffer.alloc(1000))).toEqual(["not-text"]);
  });
});
