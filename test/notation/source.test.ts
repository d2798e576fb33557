import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { describe, expect, it } from "vitest";
import { Source } from "../../src/cli/source.js";
import { check, solve } from "../../src/index.js";
import { formatBoard } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { fileWith, finished, slidewiseJson, startNode } from "../cli/solve-support.js";
import { shown } from "./read/files.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
const brought = [...fixture("brought"), ...fixture("doubtful")];
const A = "4 1 3/7 2 6/0 5 8";
const B = "1 2 3/4 5 6/7 0 8";

async function itemsOf(argument, flags = {}) {
  const [puzzles, refusals, notes] = [[], [], []];
  for await (const { puzzle, line } of new Source(argument, flags, (note) => notes.push(note)).puzzles()) {
    if (puzzle.ok) puzzles.push(puzzle.value);
    else refusals.push({ ...puzzle.problem, message: `Line ${line}: ${puzzle.problem.message}` });
  }
  return { puzzles, refusals, notes };
}
const optionsOf = (flags) => (flags.length > 0 ? { [flags[0].slice(2)]: flags[1] ?? true } : {});
const fromFile = (content, flags) => itemsOf(fileWith("boards.txt", content), flags);

describe("what courses and judges bring", () => {
  it.each(brought.filter(({ input }) => input))("$kind: $input", async ({ input, typed, flags = [], ...right }) => {
    const options = optionsOf(flags);
    const { puzzles, refusals, notes } = await (typed ? itemsOf(input, options) : fromFile(input, options));
    if (right.refused && (refusals.length > 0 || !right.puzzles)) {
      expect(puzzles).toEqual([]);
      expect(refusals.length).toBeGreaterThan(0);
      for (const { message } of refusals) expect(message).toMatch(new RegExp(right.refused, "i"));
      return;
    }
    const standard = formatBoard(namedGoal("standard", puzzles[0].board));
    expect(refusals).toEqual([]);
    expect(puzzles.map(({ board, goal }) => ({ board: formatBoard(board), goal: formatBoard(goal) }))).toEqual(
      right.puzzles.map((puzzle) => ({ goal: standard, ...puzzle })),
    );
    if (right.mentions) expect(notes.join()).toMatch(new RegExp(right.mentions));
  });

  it.each(brought.filter(({ moves }) => moves))("$kind: $moves", async ({ board, moves, flags = [], ...right }) => {
    const { length, mentions, refused } = right;
    const report = await check(board, moves, optionsOf(flags));
    if (refused) return expect(report).toMatchObject({ status: "invalid", message: expect.stringMatching(refused) });
    const missed = { solves: false, otherGoal: mentions, message: expect.stringContaining(`${mentions}`) };
    expect(report).toMatchObject(mentions ? missed : { solves: true, length, otherGoal: null });
  });
});

describe("a file's bytes", () => {
  const text = `Café:\r\n${A}\r\n${B}\r\n`;
  const persian = `\ufeff${text.replace(A, "۴ ۱ ۳/۷ ۲ ۶/۰ ۵ ۸")}`;
  const utf16 = (content) => Buffer.from(content, "utf16le");

  it.each([
    ["UTF-8 with a mark", Buffer.from(persian)],
    ["UTF-16LE with a mark", utf16(persian)],
    ["UTF-16BE with a mark", utf16(persian).swap16()],
    ["UTF-16LE", utf16(text)],
    ["UTF-16BE", utf16(text).swap16()],
    ["Windows-1252", Buffer.from(`Café:\r${A.replaceAll(" ", "\u00a0")}\r${B}\u001a`, "latin1")],
  ])("may be %s", async (_, bytes) => {
    const { puzzles, refusals } = await fromFile(bytes);
    expect([puzzles.map(shown), refusals]).toEqual([[A, B], []]);
  });

  it("are refused once if they are no text", async () => {
    const zip = Buffer.from(`504b0304140006000800${"00000100080600".repeat(50)}`, "hex");
    for (const bytes of [zip, Buffer.alloc(1000)]) {
      expect((await fromFile(bytes)).refusals).toMatchObject([{ code: "not-text" }]);
    }
  });
});

describe("--pairs", () => {
  it.each([
    ["two boards", `${A}\n${B}`, true],
    ["two boards on a line", "413726058 123456708", true],
    ["one goal after each board", `${A}\n${B}\n123406758\n${B}`, true],
    ["two starts", `Start: ${A}\nStart: ${B}`, false],
    ["three boards", `${A}\n${B}\n123406758`, false],
    ["four boards", `${A}\n${B}\n123406758\n${A}`, false],
    ["boards with goals", `${A}\nGoal: ${B}\n${B}\nGoal: ${A}`, false],
  ])("is pointed out, or not, for %s", async (_, content, isPointedOut) => {
    expect((await fromFile(content)).notes.join().includes("--pairs")).toBe(isPointedOut);
  });

  it("is taken by solve, compare, check and the library", async () => {
    const pair = { board: A, goal: "1 2 3/4 0 6/7 5 8" };
    const text = "413726058\n123406758\n";
    const runs = [
      ["solve", "-"],
      ["compare", "-", "--searches", "astar"],
      ["check", "-", "UURD"],
    ];
    for (const args of runs) {
      expect(await slidewiseJson([...args, "--pairs"], text)).toMatchObject({ status: 0, reports: [pair] });
    }
    expect(await solve(text, { pairs: true })).toMatchObject({ ...pair, length: 4 });
  });
});

it("points out a goal that only a later board has", async () => {
  expect((await fromFile(`${A}\n${B}\nGoal: spiral`)).notes).toEqual([expect.stringMatching(/line 2.*--goal/)]);
  expect((await fromFile(`Goal: spiral\n${A}\n${B}`)).notes).toEqual([]);
});

it("takes a scramble that looks like a file's name, and the library takes one in either convention", async () => {
  expect((await itemsOf("ULDR", { size: "2" })).puzzles.map(shown)).toEqual(["3 1/2 0"]);
  expect(await solve("DR", { size: 3, convention: "tile" })).toMatchObject({ board: "1 2 3/4 0 5/7 8 6" });
  expect(await solve("DR", { size: 3, convention: "blank" })).toMatchObject({ code: "move-off-board" });
});

it("answers a pipe's bare line at once, and again if its goal comes after all", async () => {
  const child = startNode(["src/cli/main.ts", "solve", "-", "--json"]);
  const run = finished(child);
  child.stdin.write("4 1 3 7 2 6 0 5 8\n");
  await once(createInterface(child.stdout), "line");
  child.stdin.end("Goal: 123406758\n");
  const { stdout, stderr } = await run;
  expect(stdout.match(/"length":\d+/g)).toEqual(['"length":6', '"length":4']);
  expect(stderr).toContain("answered again");
});
