import fc from "fast-check";
import { describe, expect, it } from "vitest";

import { explain } from "../../../src/library/words.js";
import { readMoves } from "../../../src/notation/read/index.js";
import { formatMoves, formatShortMoves } from "../../../src/notation/write.js";
import { MOVES } from "../../../src/puzzle/moves.js";
import { anyText, seeded } from "./arbitraries.js";

describe("readMoves", () => {
  it.each([
    "RRDLUUU",
    "rrdluuu",
    "R2DLU3",
    "R۲ D L U³",
    "R, R, D, L, U, U, U.",
    "R-R-D-L-U-U-U",
    "right right down left up up up",
    "RightRightDownLeftUpUpUp",
    "right x2, then down, left and up 3 times",
    "['Right', 'Right', 'Down', 'Left', 'Up', 'Up', 'Up']",
    "path_to_goal: [Move.RIGHT, Move.RIGHT, Move.DOWN, Move.LEFT, Move.UP, Move.UP, Move.UP]",
    "Solution (7 moves): RRDLUUU",
    "7 moves: RRDLUUU",
    "RRDLUUU (7)",
    "RRDLUUU 7",
    "7\nRRDLUUU",
    "7 R R D L U U U",
    "Length: 7 Moves: R2DLU3",
    "#1 R #2 R #3 D #4 L #5 U #6 U #7 U",
    "1: right 2: right 3: down 4: left 5: up 6: up 7: up",
    "R R D L U U U 7 moves",
    "right 2 steps down left up 3 steps",
    "The solution is RRDLUUU!",
    "[None, MOVE_RIGHT, moveRight(), <Action.DOWN: 1>, <Action.LEFT: 'L'>, 'U', 'U', 'U']",
    "Start -> R2 -> D -> L -> U3 -> Goal",
    "Action: Right\nAction: Right\nAction: Down\nAction: Left\nAction: Up\nAction: Up\nAction: Up",
    "به راست ۲ و پایین و چپ، بعد بالا ۳",
    "1. R\n2. R\n3. D\n4. L\n5. U\n6. U\n7. U",
    "Step 1: right2 Step 2: down Step 3: left Step 4: up3",
    "R -> R -> D -> L -> U -> U -> U",
    "right → right → down → left → up → up → up",
    "→→↓←↑↑↑",
    "→ → ↓ ← ↑ ↑ ↑",
    "➡️➡️⬇️⬅️⬆️⬆️⬆️",
    ":arrow_right::arrow_right::arrow_down::arrow_left::arrow_up::arrow_up::arrow_up:",
    ">>v<^^^",
    "راست راست پایین چپ بالا بالا بالا",
    "||`RRDLUUU`||",
    "```\nRRDLUUU\n```",
    "```RRDL\nUUU```",
  ])("reads %j", (text) => expect(readMoves(text).value?.directions.join("")).toBe("RRDLUUU"));

  it.each(["8 5 12", "8,5,12", "[8, 5, 12]", "8 → 5 → 12", "۸ ۵ ۱۲", "tiles: 8-5-12", "1. 8\n2. 5\n3. 12"])(
    "reads the tiles in %j",
    (text) => expect(readMoves(text).value).toEqual({ kind: "tiles", tiles: [8, 5, 12], joined: false }),
  );

  it.each([
    [" ", { code: "no-moves" }],
    ["RDXU", { code: "unknown-move", token: "X", at: 3 }],
    ["up rigth", { code: "unknown-move", token: "rigth", at: 2 }],
    ["up banana", { code: "unknown-move", token: "banana", at: 2 }],
    ["UR0", { code: "unknown-move", token: "R0", at: 2 }],
    ["5\nU\nU\nR", { code: "mixed-moves" }],
    ["UURDDR 5", { code: "mixed-moves" }],
    ["8 5 left", { code: "mixed-moves" }],
    ["R999999999", { code: "too-many-moves", limit: 20_000 }],
    [`R${"9".repeat(400)}`, { code: "too-many-moves" }],
    [`${"RL".repeat(10_000)}R`, { code: "too-many-moves" }],
    ["8 ".repeat(20_001), { code: "too-many-moves" }],
    [" ".repeat(500_001), { code: "moves-too-long" }],
  ])("refuses case %#", (text, problem) => expect(readMoves(text).problem).toMatchObject(problem));

  it("takes the most moves allowed, even as words with links", () => {
    expect(readMoves(Array(20_000).fill("'right'").join(" → ")).value.directions).toHaveLength(20_000);
  });

  it("reads back what we write", () => {
    const anyMoves = fc.array(fc.constantFrom(...MOVES), { minLength: 1, maxLength: 200 });
    fc.assert(
      fc.property(anyMoves, fc.constantFrom(formatMoves, formatShortMoves), (moves, write) => {
        expect(readMoves(write(moves)).value.directions).toEqual(moves);
      }),
      seeded(300),
    );
  });

  it("gives any text moves or a short, clean message", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const moves = readMoves(text);
        if (!moves.ok) expect(explain(moves.problem)).toMatch(/^[^\p{C}`]{10,300}$/u);
      }),
      seeded(2000),
    );
  });
});
