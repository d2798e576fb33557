import { describe, expect, it } from "vitest";
import { replayLink } from "../../src/notation/link.js";
import { readPuzzle } from "../../src/notation/read/index.js";
import { restoreMoves } from "../../src/notation/write.js";
import { itemsIn } from "../support/links.js";

const puzzle = readPuzzle({ board: "413726058" }).value;
const moves = restoreMoves("UURDDR");

describe("writing a link", () => {
  it("names the tile, with counts", () => {
    expect(itemsIn(replayLink(puzzle, moves))).toEqual(["D2LU2L", 4000, "4 1 3/7 2 6/0 5 8", -1]);
  });

  it("counts times from the first move", () => {
    const link = replayLink(puzzle, moves, [900, 900, 1400.4, 2000, 2000, 2900]);
    expect(itemsIn(link)).toEqual(["D2LU2L", 3000, "4 1 3/7 2 6/0 5 8", [0, 0, 500, 1100, 1100, 2000]]);
  });

  it("leaves out times that only some moves have, or that span nothing", () => {
    for (const times of [[0, 100], Array(6).fill(50)]) expect(itemsIn(replayLink(puzzle, moves, times))[3]).toBe(-1);
  });

  it("has none for another goal, or for no moves", () => {
    expect(replayLink(readPuzzle({ board: "102345678", goal: "blank-first" }).value, ["L"])).toBeUndefined();
    expect(replayLink(readPuzzle({ board: "123456780" }).value, [])).toBeUndefined();
  });
});
