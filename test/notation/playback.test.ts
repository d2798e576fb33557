import { describe, expect, it } from "vitest";
import { followMoves, playBack } from "../../src/notation/playback.js";
import { readMoves, readPuzzle } from "../../src/notation/read/index.js";
import { formatBoard, formatMoves } from "../../src/notation/write.js";

const puzzleOf = (board) => readPuzzle({ board }).value;
const follow = (board, moves, convention = "blank") =>
  followMoves(puzzleOf(board).board, readMoves(moves).value, convention);
const judge = (moves, conventions = {}) => playBack(puzzleOf("413726058"), readMoves(moves).value, conventions);

describe("followMoves", () => {
  it("gives the blank's moves in either convention", () => {
    const { moves, end } = follow("413726058", "DL", "tile").value;
    expect([formatMoves(moves), formatBoard(end)]).toEqual(["UR", "4 1 3/2 0 6/7 5 8"]);
  });

  it("names the first bad move as typed, and whether the other convention would do", () => {
    expect(follow("413726058", "DDD", "tile").problem).toMatchObject({ at: 3, move: "D", legalOtherWay: false });
    expect(follow("413726058", "DL").problem).toMatchObject({ at: 1, legalOtherWay: true });
  });

  it("slides tiles by number, with those between", () => {
    expect(formatMoves(follow("413726058", "4 1 5 8").value.moves)).toBe("UURDDR");
    expect(follow("413726058", "4 2").problem).toMatchObject({ code: "move-tile-stuck", at: 2, tile: 2 });
    expect(follow("413726058", "7 9").problem).toMatchObject({ code: "move-no-such-tile", at: 2, highest: 8 });
  });

  it("splits joined digits only where no tile has two", () => {
    const wide = "1 2 3 4/5 6 7 8/9 10 0 11";
    expect(formatMoves(follow("413726058", "741258").value.moves)).toBe("UURDDR");
    expect(formatMoves(follow(wide, "11").value.moves)).toBe("R");
    expect(follow(wide, "118").problem.code).toBe("move-tiles-joined");
  });
});

describe("playBack", () => {
  it("accepts the other convention only if none was given", () => {
    expect(judge("DDLUUL")).toMatchObject({ solves: true, convention: "tile", switched: true });
    expect(judge("DDLUUL", { preferred: "tile" })).toMatchObject({ solves: true, switched: false });
    expect(judge("DDLUUL", { given: "blank" })).toMatchObject({ legal: false, solvesOtherWay: true });
  });

  it("holds moves to the convention that they name", () => {
    const named = "move the blank up 2, right, down 2, right";
    expect(judge(named, { given: "tile" })).toMatchObject({ solves: true, convention: "blank", switched: false });
    expect(follow("413726058", "blank down", "tile").problem).toMatchObject({
      convention: "blank",
      legalOtherWay: false,
    });
  });

  it("keeps to the preferred convention when neither solves", () => {
    expect(judge("DD")).toMatchObject({ legal: false, convention: "blank", firstBadMove: 1, length: 2 });
  });
});
