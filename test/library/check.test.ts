import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { check, formatLink, readMoves, solve } from "../../src/index.js";
import { replayLink } from "../../src/notation/link.js";
import { playBack } from "../../src/notation/playback.js";
import { readSolution } from "../../src/notation/read/index.js";
import { formatShortMoves } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { after, legalMoves, reversed } from "../../src/puzzle/moves.js";
import { anyBoard, seeded } from "../notation/read/arbitraries.js";
import { leaderboardLink, linkOf } from "../support/links.js";

const A = "4 1 3/7 2 6/0 5 8";
const TIMES = [0, 0, 200, 1400, 1400, 1600];
const SHORT = linkOf(["D2LU2L", 3750, A, TIMES]);

describe("a slip is named as it was typed, in the reading that goes furthest", () => {
  it.each([
    ["DDLUUU", { firstBadMove: 6, convention: "tile" }, /Move 6, "U".*moves of the tile.*blank they fail at move 1/],
    ["7 up, 4 down, 1 left", { firstBadMove: 2 }, /Move 2, "4 down".*read as a tile.*where the blank goes/],
    ["7 down, 4 down, 1 right", { firstBadMove: 3, convention: "tile" }, /Move 3, "1 right".*where the tile goes/],
    ["7 up, right", { firstBadMove: 3, typedMove: 1 }, /Move 1, "7 up".*a count: 7 slides, where there is room for 2/],
    ["U2 R D3", { firstBadMove: 6, typedMove: 3 }, /Move 3, "D3"/],
    ["up up up", { firstBadMove: 3 }, /Move 3, "up"/],
    ["2 up, 2 right", { legal: true }, /read as counts/],
    ["4 1 2 2 5 8", { firstDetour: 5, typedMove: 4 }, /Move 4, "2", is the first.*; tile 5 is better/],
    ["U2 R2 L D2 R", { firstDetour: 4, typedMove: 2 }, /Move 2, "R2", is the first.*after 1 cell; "D" is better/],
  ])("%s", async (moves, fields, message) => {
    expect(await check(A, moves)).toMatchObject({ ...fields, message: expect.stringMatching(message) });
  });
});

describe("a list of boards", () => {
  const PATH = ["4 1 3/0 2 6/7 5 8", "0 1 3/4 2 6/7 5 8", "1 0 3/4 2 6/7 5 8", "1 2 3/4 0 6/7 5 8"];
  const boards = [...PATH, "1 2 3/4 5 6/7 0 8", "1 2 3/4 5 6/7 8 0"];
  const grids = boards.map((board) => board.replaceAll("/", "\n"));
  const rows = boards.map((board) => board.split("/").map((row) => row.split(" ").map(Number)));
  const forms = {
    grids: grids.join("\n\n"),
    "grids with nothing between": grids.join("\n"),
    "grids with gaps": grids.join("\n\n").replaceAll("0", " "),
    "with the start": [A, ...boards].join("\n"),
    arrows: boards.map((board) => board.replace(/\D/g, "")).join(" -> "),
    "steps and figures": grids.map((grid, at) => `Step ${at + 1}: moved\n${grid}\ng=${at} h=${6 - at}`).join("\n\n"),
    numbered: boards.map((board, at) => `${at + 1}. ${board}`).join("\n"),
    Python: JSON.stringify(rows),
    "the highest number": boards.join(", ").replaceAll("0", "9"),
    "two tiles at once": boards.slice(1).join("\n"),
  };

  it.each(Object.entries(forms))("is read as %s", (name, text) => {
    expect(readMoves(text, A).value?.moves.join("")).toBe("UURDDR");
    if (!/gaps|numbered/.test(name)) expect(readMoves(text.replaceAll("\n", " "), A).value?.moves).toHaveLength(6);
  });

  it("may be an array", async () => expect(await check(A, rows)).toMatchObject({ solves: true, length: 6 }));

  it("names a board that does not follow, or is none", async () => {
    expect(await check(A, boards.toSpliced(2, 1).join("\n"))).toMatchObject({
      firstBadMove: 3,
      message: expect.stringContaining(`from "${PATH[1]}" to the next board in the list, "${PATH[3]}"`),
    });
    expect((await check(A, boards.with(2, "1 0 3/4 2 2/7 5 8").join("\n"))).message).toContain("number 3 in it");
  });
});

describe("moves and a size", () => {
  it("find their start, and say which convention fits", async () => {
    const report = await check(undefined, "D2LU2L", { size: 3 });
    expect(report).toMatchObject({ board: A, solves: true, convention: "tile" });
    expect(report.message).toContain("where the tile goes");
    expect(await check(undefined, { moves: "3x3 UURDDR" })).toMatchObject({ board: A, convention: "blank" });
    const speed = readSolution({ moves: "R2ULDLULU2R3D3L3UR2U2L2", size: "4" });
    expect(speed.value.moves.convention).toBe("tile");
  });

  it.each([
    ["UL", { size: 3, goal: "spiral" }, "solution-two-starts"],
    ["UURDDR", {}, "solution-size"],
    ["4 1 5 8", { size: 3 }, "solution-needs-board"],
    ["D3LU2L", { size: 3 }, "solution-misfit", /tile.*move 1, "D3"/],
    ["D2LU2L", { size: 3, convention: "blank" }, "solution-misfit", /fit the other convention/],
  ])("refuse %s with %j", async (moves, options, code, message = /./) => {
    expect(await check("", moves, options)).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  it("take the convention given where both fit", async () => {
    const options = { size: 3, goal: "spiral", convention: "tile" };
    expect(await check("", "U", options)).toMatchObject({ board: "1 0 3/8 2 4/7 6 5", solves: true });
  });
});

describe("a replay link", () => {
  const pace = { ms: 1600, movesPerSecond: 3.75, pauses: [{ before: 4, ms: 1200 }] };

  it.each([
    ["the short form", SHORT],
    ["the leaderboard's", leaderboardLink(`D2LU2L;1.6;6;3.75;;[${TIMES}]`, 3, 3)],
    ["one in chat markup", `my best: ||<${SHORT}>||`],
    ["a masked one", `[replay](${SHORT})`],
    ["one that is not encoded", decodeURIComponent(SHORT)],
    ["one that is encoded twice", SHORT.replaceAll("%", "%25")],
    ["one to the former site", SHORT.replace("https://slidysim.github.io/replay", "slidysim.online/lb")],
  ])("is read: %s", async (_, link) => {
    expect(await check(link)).toMatchObject({ board: A, solves: true, length: 6, convention: "tile", pace });
  });

  it("names the tile whatever is set, and has its moves judged", async () => {
    expect(await check(SHORT, { convention: "blank" })).toMatchObject({ solves: true, convention: "tile" });
    expect(await check(linkOf(["D3", 1000, A, -1]))).toMatchObject({ legal: false, typedMove: 1 });
    expect(await check(linkOf(["U2RD2R", 1000, A, -1]))).toMatchObject({ legal: false });
  });

  it("stands for a board, or for moves", async () => {
    expect(await solve(SHORT)).toMatchObject({ board: A, length: 6 });
    expect(await check(SHORT, "UDUURDDR")).toMatchObject({ solves: true, length: 8 });
    expect(await check(A, SHORT)).toMatchObject({ solves: true, pace });
  });

  it("gives the time and pauses of each stage", async () => {
    expect((await check(SHORT)).pace.stages).toEqual([
      { stage: "column 1", length: 3, ms: 200, movesPerSecond: 15, pauses: [] },
      { stage: "row 1", length: 1, ms: 1200, movesPerSecond: 0.833, pauses: pace.pauses },
      { stage: "final turn", length: 2, ms: 200, movesPerSecond: 10, pauses: [] },
    ]);
  });

  it("is added to a solution on request, unless the goal is another", async () => {
    const { link } = await solve(A, { link: true, convention: "tile" });
    expect(await check(link)).toMatchObject({ board: A, solves: true, length: 6 });
    expect(await solve("102345678", { link: true, goal: "blank-first" })).toMatchObject({ link: null });
  });

  it("has no pace without times, and says if they do not fit", async () => {
    expect(await check(leaderboardLink("D2LU2L;1.6;6;3.75", 3, 3))).not.toHaveProperty("pace");
    for (const times of [[0, 5], TIMES.toReversed(), TIMES.map(String)]) {
      const report = await check(linkOf(["D2LU2L", 1000, A, times]));
      expect([report.solves, report.pace, report.message]).toEqual([
        true,
        undefined,
        expect.stringContaining("not fit"),
      ]);
    }
  });

  const eleven = Array.from({ length: 22 }, (_, cell) => `${cell === 11 ? "/" : cell ? " " : ""}${cell}`).join("");
  it.each([
    ["cut short", SHORT.slice(0, -12), "link-damaged"],
    ["with no data", "https://slidysim.github.io/replay", "link-damaged"],
    ["that is no JSON", linkOf("[1,"), "link-damaged"],
    ["with markup for moves", linkOf(["@everyone **", 1, A, -1]), "link-damaged"],
    ["with markup for a board", linkOf(["L", 1, "<@1> 2/3 0", -1]), "link-damaged"],
    ["with a tile twice", linkOf(["L", 1, "1 1/0 3", -1]), "link-damaged"],
    ["with uneven rows", linkOf(["L", 1, "1 2 3/0", -1]), "link-damaged"],
    ["whose moves leave its size", leaderboardLink("L3;1;3;3", 3, 3), "link-damaged"],
    ["of an 11x2", linkOf(["L", 1, eleven, -1]), "link-size"],
    ["of a 9999x9999", leaderboardLink("L;1;1;1", 9999, 9999), "link-size"],
    ["of an average", leaderboardLink("L,U;1,1;1,1;1,1;;[0;0]", 3, 3), "link-many-solves"],
    ["beside another", `${SHORT} ${linkOf(["L", 1, A, -1])}`, "link-many-solves"],
    ["with a huge count", linkOf(["L999999999999", 1, A, -1]), "too-many-moves"],
    ["that inflates", linkOf(" ".repeat(5e6)), "link-too-large"],
    ["that inflates inside", leaderboardLink("L".repeat(5e6), 3, 3), "link-too-large"],
  ])("is refused %s", async (_, link, code) => {
    expect(await check(link)).toMatchObject({ code, message: expect.stringMatching(/^[^@<*]{20,200}$/) });
  });

  it("is written from a report", async () => {
    expect(await check(formatLink(A, await solve(A, { convention: "tile" })))).toMatchObject({ board: A, length: 6 });
    expect(() => formatLink(A, "UU")).toThrow(RangeError);
  });

  it("gives back any solve, in either form", () => {
    const picks = fc.array(fc.tuple(fc.nat(11), fc.integer({ min: 1, max: 900 })), { minLength: 2, maxLength: 60 });
    const property = fc.property(anyBoard, picks, ({ width, height }, choices) => {
      const goal = namedGoal("standard", { width, height });
      let [board, away, times] = [goal, [], []];
      for (const [choice, gap] of choices) {
        const move = legalMoves(board).at(choice % legalMoves(board).length);
        [board, away, times] = [after(board, [move]), [...away, move], [...times, (times.at(-1) ?? -gap) + gap]];
      }
      const moves = reversed(away);
      const record = `${formatShortMoves(moves, "tile")};1;1;1;;[${times}]`;
      for (const link of [replayLink({ board, goal }, moves, times), leaderboardLink(record, width, height)]) {
        const read = readSolution({ board: link }).value;
        expect([read.puzzle, playBack(read.puzzle, read.moves, {}).moves, read.times]).toEqual([
          { board, goal },
          moves,
          times,
        ]);
      }
    });
    fc.assert(property, seeded(100));
  });
});
