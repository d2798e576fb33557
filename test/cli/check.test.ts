import { describe, expect, it } from "vitest";
import { linkOf } from "../support/links.js";
import { fileWith, slidewise, slidewiseJson } from "./solve-support.js";

const LINK = linkOf(["D2LU2L", 3000, "4 1 3/7 2 6/0 5 8", -1]);

describe("slidewise check", () => {
  it.each([
    [["413726058", "U2RD2R"], 0, { legal: true, solves: true, length: 6, optimalLength: 6, firstBadMove: null }],
    [["413726058", "DDLUUL"], 0, { solves: true, convention: "tile", switched: true }],
    [["413726058", "DDLUUL", "--convention", "blank"], 1, { legal: false, firstBadMove: 1, convention: "blank" }],
    [["413726058", "UU"], 1, { legal: true, solves: false, optimalLength: 6 }],
    [["413726058", "up", "up", "->", "right"], 1, { legal: true, length: 3 }],
    [["123456780", ""], 0, { solves: true, length: 0, optimalLength: 0 }],
    [[LINK], 0, { board: "4 1 3/7 2 6/0 5 8", solves: true, convention: "tile" }],
    [["--moves", "D2LU2L", "--size", "3"], 0, { board: "4 1 3/7 2 6/0 5 8", convention: "tile" }],
    [["413726058", "R999999999"], 2, { status: "invalid", code: "too-many-moves" }],
  ])("%j exits with %i", async (args, status, report) => {
    expect(await slidewiseJson(["check", ...args])).toMatchObject({ status, reports: [report] });
  });

  it("reads the board from a file, and names the move that lost ground", async () => {
    const { stdout } = await slidewise(["check", fileWith("one.txt", "4 1 3\n7 2 6\n0 5 8\n"), "UDUURDDR"]);
    expect(stdout).toContain(
      'A shortest solution has 6 moves.\nMove 2, "D", is the first to leave an optimal path; "U"',
    );
  });

  it("takes a list of boards from a pipe", async () => {
    const { reports } = await slidewiseJson(
      ["check", "123456078", "-"],
      "1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0\n",
    );
    expect(reports).toMatchObject([{ solves: true, length: 2 }]);
  });

  it("takes a link from a file, and refuses one of 150 MB in its small heap", async () => {
    const bomb = fileWith("link.txt", `${linkOf("[".repeat(1.5e8))}\n`);
    expect(await slidewiseJson(["check", bomb])).toMatchObject({ status: 2, reports: [{ code: "link-too-large" }] });
  });

  it("refuses a file of many boards", async () => {
    const { status, stderr } = await slidewise(["check", fileWith("two.txt", "413726058\n123456708\n"), "R"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("more than one board")]);
  });
});
