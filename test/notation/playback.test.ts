import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { followMoves, playBack } from "../../src/notation/playback.js";
import { readMoves, readPuzzle } from "../../src/notation/read/index.js";
import { formatBoard, formatMoves } from "../../src/notation/write.js";
import { after, legalMoves, MOVES } from "../../src/puzzle/moves.js";
import { anyBoard, seeded } from "./read/arbitraries.js";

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

  it.each([
    ["7 down, 4 down, 1 left", "UUR"],
    ["7D4D1L", "UUR"],
    ["1. 7 down\n2. 4 down", "UU"],
    ["D7 D4 L1", "UUR"],
    ["7 up, 4 up, 1 right", "UUR"],
    ["1 U 2 U 3 R 4 D", "UURD"],
    ["2U R 2D R", "UURDDR"],
    ["U2 R1 D2", "UURDD"],
    ["4 U U R D", "UURD"],
    ["3\n7 4 1", "UUR"],
  ])("lets the board say what the numbers in %j are", (text, moves) => {
    expect(formatMoves(follow("413726058", text).value.moves)).toBe(moves);
  });

  it("refuses numbers that the board allows in two ways, or in none", () => {
    expect(follow("1 3 0 2/4 5 6 7", "2 left").problem.code).toBe("move-two-readings");
    expect(formatMoves(follow("1 3 0 2/4 5 6 7", "tile 2 left").value.moves)).toBe("R");
    expect(formatMoves(follow("1 3 0 2/4 5 6 7", "L2").value.moves)).toBe("LL");
    expect(follow("413726058", "7 down, 4 left").problem).toMatchObject({ at: 2, tile: 4, way: "D", typed: "4 left" });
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

  it("names another goal that the moves reach, and the convention in which they do", () => {
    const reached = (moves) => playBack(puzzleOf("142705368"), readMoves(moves).value, {}).otherGoal;
    expect(reached("LDRUUL")).toEqual({ name: "blank-first", convention: "blank" });
    expect(reached("RULDDR")).toEqual({ name: "blank-first", convention: "tile" });
    expect(reached("LDR")).toBeUndefined();
  });

  it("takes the convention that goes further when neither solves, unless one is given", () => {
    expect(judge("DDLUUU")).toMatchObject({ convention: "tile", firstBadMove: 6, switched: true, preferredFailsAt: 1 });
    expect(judge("DD")).toMatchObject({ legal: true, convention: "tile", length: 2 });
    expect(judge("UURDDD")).toMatchObject({ convention: "blank", firstBadMove: 6, switched: false });
    expect(judge("DDLUUU", { given: "blank" })).toMatchObject({ convention: "blank", firstBadMove: 1 });
  });

  it("names a slip in any solution at that move or a later one, whichever convention it is in", () => {
    const picks = fc.array(fc.nat(11), { minLength: 1, maxLength: 30 });
    const property = fc.property(anyBoard, picks, fc.constantFrom("blank", "tile"), (start, choices, convention) => {
      let [board, moves] = [start, []];
      for (const choice of choices) {
        const move = legalMoves(board).at(choice % legalMoves(board).length);
        [board, moves] = [after(board, [move]), [...moves, move]];
      }
      const slip = MOVES.find((move) => !legalMoves(board).includes(move));
      fc.pre(slip !== undefined);
      const text = formatMoves([...moves, slip], convention);
      const judged = playBack({ board: start, goal: start }, readMoves(text).value, {});
      expect(judged.firstBadMove ?? Infinity).toBeGreaterThan(moves.length);
      if (judged.convention === convention) expect(judged.end).toEqual(board);
    });
    fc.assert(property, seeded(200));
  });
});
