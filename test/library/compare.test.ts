import { expect, it } from "vitest";
import { compare } from "../../src/index.js";
import { slidewiseJson } from "../cli/solve-support.js";

const BOARD = "4 1 3/7 2 6/0 5 8";
const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

it("compare gives the rows that the command line prints", async () => {
  const { reports } = await slidewiseJson(["compare", BOARD, "--order", "RLDU", "--goal-test", "generate"]);
  const progress = [];
  const rows = await compare(BOARD, { order: "RLDU", goalTest: "generate", onProgress: (news) => progress.push(news) });
  expect(rows).toEqual(reports.map((row) => ({ ...row, ms: expect.any(Number) })));
  expect([rows.length, progress.at(-1)]).toEqual([7, { lowerBound: 6, length: 6 }]);
});

it("compare reports a bad board, and throws for a bad option", async () => {
  expect(await compare("1 1 2/3 4 0")).toMatchObject([{ status: "invalid", code: "repeated-tile" }]);
  expect(await compare("2 1 3/4 5 0", { searches: ["bfs"] })).toMatchObject([{ search: "bfs", status: "unsolvable" }]);
  for (const options of [{ searches: [] }, { order: "UU" }, { ties: "any" }, { goalTest: "" }, { heuristic: "x" }]) {
    await expect(compare(BOARD, options)).rejects.toThrow(RangeError);
  }
});

it("compare stops when its signal does", async () => {
  const stop = new AbortController();
  const options = { searches: ["iddfs"], seconds: 600, signal: stop.signal, onProgress: () => stop.abort("enough") };
  await expect(compare(HARDEST, options)).rejects.toBe("enough");
});
