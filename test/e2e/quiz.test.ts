import { describe, expect, it } from "vitest";
import { choosePosition } from "../../src/app/rounds/quizzes.js";
import { isTrap } from "../../src/modes/quiz.js";
import { formatBoard, restoreBoard } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { after, legalMoves, tileMovedBy, translate } from "../../src/puzzle/moves.js";
import { distancesTo, keyOf } from "../support/breadth-first.js";
import { boardIn, buttonOn, buttonsOf, exported } from "../support/chat.js";
import { describeOnBoth } from "../support/databases.js";
import { cardShowing, pressOn, roundWorld } from "../support/rounds.js";

const EMOJI = { U: "⬆️", D: "⬇️", L: "⬅️", R: "➡️" };
const DISTANCES = distancesTo(namedGoal("standard", { width: 3, height: 3 }), 24);

/** By breadth-first search: each legal move with its arrow, tile and distance, the right ones first. */
function movesOn(card, convention = "blank") {
  const board = restoreBoard(boardIn(card));
  const moves = legalMoves(board).map((move) => ({
    arrow: EMOJI[translate(move, convention)],
    tile: tileMovedBy(board, move),
    next: after(board, [move]),
    distance: DISTANCES.get(keyOf(after(board, [move]))),
  }));
  return moves.sort((a, b) => a.distance - b.distance);
}

describeOnBoth("/quiz", (newDatabase) => {
  it("takes one answer from each, tells them in private, and gives nothing away until it is revealed", async () => {
    const { ann, bob, cy, discord } = await roundWorld({ database: await newDatabase() });
    const card = await ann.say("/quiz");
    const moves = movesOn(card);
    const [right, wrong] = [moves[0], moves.at(-1)];
    expect(
      buttonsOf(card)
        .map(({ emoji }) => emoji.name)
        .sort(),
    ).toEqual([...Object.values(EMOJI), "📊"].sort());

    const verdict = await bob.tap(card, right.arrow);
    expect(verdict).toMatchObject({ ephemeral: true, content: expect.stringContaining("Right!") });
    for (const { tile, distance } of moves) expect(verdict.content).toContain(`Tile ${tile} leaves ${distance} moves`);
    const [first, second] = await Promise.all([cy.tap(card, wrong.arrow), cy.tap(card, right.arrow)]);
    expect([first.content, second.content]).toEqual([
      expect.stringMatching(/^❌/),
      expect.stringMatching(/already.*❌/s),
    ]);
    expect((await bob.tap(card, "📊")).content).toMatch(/2 answers so far.*when Ann presses/);
    const open = await cardShowing(ann, card, /2 answers so far/);
    expect(open.content.replace("2 answers so far", "No answers yet")).toBe(card.content);
    expect([open.components, open.attachments]).toEqual([card.components, card.attachments]);

    await pressOn(ann, card, "📊");
    const revealed = await cardShowing(ann, card, /1 of 2 right\*\*: Bob$/m);
    expect(revealed.content).toContain(
      `✅ ${right.arrow} Tile ${right.tile} leaves ${right.distance} moves · 1 answer`,
    );
    expect((await discord.player().tap(card, right.arrow)).content).toContain("has closed");
    const next = await cy.tap(revealed, "Next quiz");
    expect([next.ephemeral, boardIn(next) === boardIn(card)]).toEqual([false, false]);
    expect((await bob.tap(revealed, "Next quiz")).content).toContain("opened the next one already");

    expect((await exported(bob)).quizzes).toMatchObject([{ answer: expect.stringMatching(/^[UDLR]$/), helped: false }]);
    await bob.say("/mydata delete confirm:true");
    await cy.tap(revealed, "📊");
    await cardShowing(ann, card, /0 of 1 right\*\*$/m);
  });
});

describe("a quiz", () => {
  it("has the opener's convention and language for everyone, and a verdict in the player's own language", async () => {
    const { ann, bob } = await roundWorld();
    await ann.say("/settings convention:tile language:fa");
    const card = await ann.say("/quiz");
    const moves = movesOn(card, "tile");
    for (const { arrow, tile } of moves) expect(buttonOn(card, arrow).label).toBe(String(tile));
    expect(buttonsOf(card).filter(({ disabled }) => disabled)).toHaveLength(4 - moves.length);
    const { content } = await bob.tap(card, moves[0].arrow);
    expect(content).toMatch(new RegExp(`Right!.*${moves[0].arrow} Tile ${moves[0].tile}.*moves the tile`, "s"));
    expect((await cardShowing(bob, card, /۱ پاسخ/)).components).toEqual(card.components);
  });

  it("takes any optimal move as right", async () => {
    const { ann, bob, pass } = await roundWorld();
    let card = null;
    do {
      pass(120);
      card = await ann.say("/quiz");
    } while (movesOn(card)[0].distance < movesOn(card)[1].distance);
    const verdicts = await Promise.all([ann, bob].map((player, index) => player.tap(card, movesOn(card)[index].arrow)));
    expect(verdicts.map(({ content }) => content.includes("Right!"))).toEqual([true, true]);
  });

  it("voids the answer of one who asks the solver, before or after, about its board or the next", async () => {
    const { ann, bob, cy, discord, pass } = await roundWorld();
    const card = await ann.say("/quiz");
    const [right] = movesOn(card);
    const answer = await bob.say(`/solve board:${boardIn(card)}`);
    expect([answer.content.includes("void"), buttonOn(answer, "Share")]).toEqual([true, undefined]);
    await cy.at({ guildId: null }).say(`/solve board:${formatBoard(right.next)}`);
    const backwards = discord.player();
    await backwards.say(`/solve board:1 2 3/4 5 6/7 8 0 goal:${formatBoard(right.next)}`);
    for (const player of [bob, cy, backwards])
      expect((await player.tap(card, right.arrow)).content).toContain("is void");
    const di = discord.player({ name: "Di" });
    for (const player of [ann, di]) await player.tap(card, right.arrow);
    expect(card.content).toContain("voids your answer");
    expect(buttonOn(await di.say(`/solve board:${boardIn(card)}`), "⚠️")).toBeDefined();
    await ann.insist(`/check board:${boardIn(card)} moves:U`);
    pass(120);
    expect(buttonOn(await di.say(`/solve board:${boardIn(card)}`), "Share")).toBeDefined();
    expect((await di.tap(card, "📊")).content).toMatch(/1 of 1 right\*\*: Di\n.*4 answers void/);
  });

  it("takes boards of up to 4x4", async () => {
    const { ann } = await roundWorld();
    for (const size of ["5", "5x2", "huge"]) expect((await ann.say(`/quiz size:${size}`)).ephemeral).toBe(true);
    expect(restoreBoard(boardIn(await ann.say("/quiz size:4"))).cells).toHaveLength(16);
  });

  it.each([
    [3, 3, 0.3],
    [4, 2, 0.3],
    [2, 3, 0],
    [2, 2, 0],
  ])("of %ix%i has true distances, always a wrong move, and often a trap", async (width, height, share) => {
    const { bot } = await roundWorld();
    const goal = namedGoal("standard", { width, height });
    const truth = width === 3 ? DISTANCES : distancesTo(goal);
    let traps = 0;
    for (let count = 0; count < 40; count++) {
      const { board, options } = (await choosePosition({ ...bot.app, job: { owner: "1" } }, goal)).value;
      expect(options).toEqual(
        legalMoves(board).map((move) => ({ move, distance: truth.get(keyOf(after(board, [move]))) })),
      );
      expect(new Set(options.map(({ distance }) => distance)).size).toBe(2);
      if (isTrap({ board, goal }, options)) traps++;
    }
    expect(traps).toBeGreaterThanOrEqual(40 * share);
    expect(traps).toBeLessThan(30);
  });
});
