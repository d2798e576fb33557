import { describe, expect, it } from "vitest";
import { startWorld } from "../support/bot.js";
import { ARROWS, boardIn, buttonOn, buttonsOf, lettersIn, publicBoards } from "../support/chat.js";

const GOAL = "1 2 3/4 5 6/7 8 0";
const HARDEST = "8 6 7/2 5 4/3 0 1";
const CENTRE = "4 1 3/7 0 6/5 2 8";

describe.each(["blank", "tile"])("following hints in the %s convention", (convention) => {
  it.each(["typed", "arrows", "hint's button"])("solves the hardest board in 31 moves: %s", async (way) => {
    const { player } = await startWorld();
    await player.say(`/settings convention:${convention}`);
    let board = await player.say(`/puzzle new board:${HARDEST}`);
    let moves = 0;
    for (; boardIn(board) !== GOAL && moves < 40; moves++) {
      const hint = await (way === "typed" ? player.say("/hint") : player.tap(board, "Hint"));
      const commands = [...hint.content.matchAll(/\/move (\w+)/g)];
      expect([hint.ephemeral, commands.length]).toEqual([true, 1]);
      expect(hint.content).toContain(`where the ${convention} goes`);
      const [[command, direction]] = commands;
      if (way === "typed") board = await player.say(command);
      else board = await (way === "arrows" ? player.tap(board, ARROWS[direction]) : player.tap(hint, "Play it"));
      expect(board.ephemeral).toBe(way === "hint's button");
    }
    expect(moves).toBe(31);
    expect(board.content).toMatch(/Solved in 31 moves.*That is optimal.*Time \d+:\d\d · with help/s);
    expect(board.mentions).toEqual([]);
  });
});

describe("dealing", () => {
  it("makes the very first game easy, and only that", async () => {
    const { player } = await startWorld();
    expect((await player.say("/puzzle new")).content).toContain("easy");
    expect(lettersIn(await player.say("/solve")).length).toBeLessThanOrEqual(12);
    expect((await player.say("/puzzle new")).content).not.toContain("easy");
  });

  it("deals any size toward any goal", async () => {
    const { player } = await startWorld();
    expect(boardIn(await player.say("/puzzle new size:10")).split("/")).toHaveLength(10);
    const wide = await player.say("/puzzle new size:4x2 goal:blank-first difficulty:hard");
    expect(boardIn(wide)).toMatch(/^(\d ){3}\d\/(\d ){3}\d$/);
    const solved = await player.say(`/move path moves:${lettersIn(await player.say("/solve"))}`);
    expect(boardIn(solved)).toBe("0 1 2 3/4 5 6 7");
    expect(boardIn(await player.tap(solved, "Another game"))).toMatch(/^(\d ){3}\d\/(\d ){3}\d$/);
  });

  it("offers the way back to the game that it replaced", async () => {
    const { player } = await startWorld();
    expect(buttonOn(await player.say(`/puzzle new board:${CENTRE}`), "Previous game")).toBeUndefined();
    await player.say("/move up");
    const second = await player.say(`/puzzle new board:${HARDEST}`);
    expect(boardIn(await player.tap(second, "Previous game"))).toBe("4 0 3/7 1 6/5 2 8");
    expect(boardIn(await player.say("/puzzle resume"))).toBe(HARDEST);
  });

  it("keeps a game begun in private or in a DM private wherever it is played", async () => {
    const { player } = await startWorld();
    expect((await player.say("/puzzle new private:true")).ephemeral).toBe(true);
    await player.at({ guildId: null }).say(`/puzzle new board:${CENTRE}`);
    for (const line of ["/move up", "/puzzle undo", "/puzzle restart", "/puzzle show", "/puzzle quit"]) {
      expect((await player.say(line)).ephemeral, line).toBe(true);
    }
  });

  it("works where it is installed only to the user", async () => {
    const { discord } = await startWorld();
    expect(
      boardIn(await discord.player({ userInstallOnly: true, guildId: null }).say(`/puzzle new board:${CENTRE}`)),
    ).toBe(CENTRE);
  });
});

describe("moving", () => {
  it("slides lines of tiles, and undo takes back one command at the price of its slides", async () => {
    const { player } = await startWorld();
    await player.say(`/puzzle new board:${HARDEST}`);
    expect(boardIn(await player.say("/move tile number:6"))).toBe("8 0 7/2 6 4/3 5 1");
    expect(boardIn(await player.say("/move down times:2"))).toBe(HARDEST);
    expect(boardIn(await player.say("/move path moves:left, U2"))).toBe("0 6 7/8 5 4/2 3 1");
    await player.say("/puzzle undo");
    const undone = await player.say("/puzzle undo");
    expect([boardIn(undone), /\d+ moves/.exec(undone.content)[0]]).toEqual(["8 0 7/2 6 4/3 5 1", "12 moves"]);
    const restarted = await player.say("/puzzle restart");
    expect([boardIn(restarted), /\d+ moves/.exec(restarted.content)[0]]).toEqual([HARDEST, "0 moves"]);
  });

  it("lays the arrows out as a cross, labelled with their tiles, and saves a flip", async () => {
    const { player } = await startWorld();
    const board = await player.say(`/puzzle new board:${CENTRE}`);
    const faces = (message) =>
      message.components.slice(0, 3).map((row) => row.components.map((b) => (b.emoji ? b.emoji.name + b.label : "")));
    expect(faces(board)).toEqual([
      ["", "⬆️1", "↩️Undo"],
      ["⬅️7", "", "➡️6"],
      ["", "⬇️2", "💡Hint"],
    ]);
    const flipped = await player.tap(board, "🔄");
    expect([flipped.id, buttonOn(flipped, "⬆️").label]).toEqual([board.id, "2"]);
    expect(boardIn(await player.say("/move up"))).toBe("4 1 3/7 2 6/5 0 8");
  });

  it("gives a grid to tap where it fits, and arrows where it does not", async () => {
    const { player } = await startWorld();
    await player.say("/settings controls:tiles");
    const board = await player.say(`/puzzle new board:${CENTRE}`);
    expect(buttonOn(board, "4").disabled).toBe(true);
    expect(boardIn(await player.tap(board, "7"))).toBe("4 1 3/0 7 6/5 2 8");
    expect(buttonsOf(await player.say("/puzzle new size:5x4")).length).toBeGreaterThan(21);
    expect(buttonsOf(await player.say("/hint"))).toHaveLength(23);
    expect(buttonOn(await player.say("/puzzle new size:5"), "⬆️")).toBeDefined();
  });

  it("offers to play a path that works only in the other convention, for that turn only", async () => {
    const { player } = await startWorld();
    await player.say("/puzzle new board:1 2 3/4 5 6/0 7 8");
    const refusal = await player.say("/move path moves:L");
    expect([refusal.ephemeral, refusal.content]).toEqual([true, expect.stringContaining("other convention")]);
    expect(boardIn(await player.tap(refusal, "Play as tile"))).toBe("1 2 3/4 5 6/7 0 8");
    expect((await player.tap(refusal, "Play as tile")).content).toContain("moved on");
  });

  it("refuses a hint's button once the game has moved on, even back to the same position", async () => {
    const { player } = await startWorld();
    await player.say(`/puzzle new board:${CENTRE}`);
    const hint = await player.say("/hint");
    await player.say("/move up");
    await player.say("/puzzle undo");
    expect(await player.tap(hint, "Play it")).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining("moved on"),
    });
    expect(await player.position()).toBe(CENTRE);
  });

  it("finishes with the moves against the optimal, and plays the board again as a new game", async () => {
    const { player } = await startWorld();
    await player.say("/puzzle new board:1 2 3/4 5 6/7 0 8");
    const solved = await player.say("/move path moves:LRR");
    expect(solved.content).toMatch(/Solved in 3 moves.*2 over the optimal 1.*no help/s);
    expect((await player.say("/move left")).content).toContain("is over");
    expect(boardIn(await player.say("/puzzle restart"))).toBe("1 2 3/4 5 6/7 0 8");
    expect((await player.say("/stats")).content).toContain("1 of 2 games solved");
  });

  it("sends no pictures in the text theme", async () => {
    const { player } = await startWorld();
    await player.say("/settings theme:text");
    expect((await player.say("/puzzle new board:1 2 3/4 5 6/7 0 8")).content).toContain("1 2 3\n4 5 6\n7 _ 8");
    for (const line of ["/hint", "/solve animate:true", "/explain", "/move path moves:LRR", "/review", "/stats"]) {
      expect((await player.say(line)).attachments, line).toEqual([]);
    }
  });
});

describe("mistakes", () => {
  it("get a private reply that names the cause, and change nothing", async () => {
    const { player } = await startWorld();
    for (const line of [
      "/move up",
      "/hint",
      "/solve",
      "/puzzle show",
      "/puzzle undo",
      "/puzzle quit",
      "/puzzle resume",
    ]) {
      expect(await player.say(line), line).toMatchObject({
        ephemeral: true,
        content: expect.stringContaining("/puzzle new"),
      });
    }
    await player.say(`/puzzle new board:${HARDEST}`);
    const mistakes = {
      "/move down": /at the edge/,
      "/move up times:3": /only 2 cells/,
      "/move tile number:8": /row or column/,
      "/move tile number:12": /no tile 12/,
      "/move path moves:UULDDD": /Move 6/,
      "/move path moves:UXL": /Move 2, `X`/,
      "/puzzle undo": /no move to take back/,
      "/puzzle new board:281463075": /Swap tiles.*spiral/s,
      "/puzzle new board:123456780": /already at its goal/,
      "/puzzle new board:4 1 3/7 2/0 5 8": /Row 2/,
      "/puzzle new board:413726058 difficulty:hard": /not both/,
      "/puzzle new size:11": /from 2 to 10/,
      "/puzzle new goal:@everyone": /everyone/,
      "/daily size:5": /3x3.*4x4/,
      "/review moves:R": /or its size/,
    };
    for (const [line, cause] of Object.entries(mistakes)) {
      expect(await player.say(line), line).toMatchObject({
        ephemeral: true,
        mentions: [],
        content: expect.stringMatching(cause),
      });
    }
    expect((await player.say("/puzzle show")).content).toContain("0 moves");
    expect(await player.position()).toBe(HARDEST);
  });

  it("offer someone who presses another's buttons a game of their own", async () => {
    const { player, discord } = await startWorld();
    const other = discord.player();
    const board = await player.say(`/puzzle new board:${CENTRE}`);
    for (const name of ["⬆️", "Hint", "🔄"]) expect((await other.tap(board, name)).content).toContain("someone else's");
    const offer = await other.tap(board, "⬇️");
    const own = await other.tap(offer, "Start my own game");
    expect([offer.ephemeral, own.ephemeral, own.content]).toEqual([true, false, expect.stringContaining(other.name)]);
    expect(await player.position()).toBe(CENTRE);
  });
});

describe("the channel", () => {
  it("keeps one board of a game, however it is played", async () => {
    const { player } = await startWorld();
    const first = await player.say(`/puzzle new board:${CENTRE}`);
    expect((await player.tap(first, "⬆️")).id).toBe(first.id);
    await Promise.all(["/move left", "/move down", "/move down"].map((line) => player.say(line)));
    await expect.poll(() => publicBoards(player)).toEqual(["7 4 3/5 1 6/0 2 8"]);
  });

  it("acts on an older game's message as that game stands, and typed commands follow", async () => {
    const { player } = await startWorld();
    const old = await player.say(`/puzzle new board:${CENTRE}`);
    await player.say(`/puzzle new board:${HARDEST}`);
    expect(await player.tap(old, "⬆️")).toSatisfy(
      (message) => message.id === old.id && boardIn(message) === "4 0 3/7 1 6/5 2 8",
    );
    expect(await player.position()).toBe("4 0 3/7 1 6/5 2 8");
    expect(boardIn(await player.say("/puzzle resume"))).toBe(HARDEST);
  });

  it("redraws an outdated message whose press is no longer legal, and says why in private", async () => {
    const { player } = await startWorld();
    const outdated = await player.say(`/puzzle new board:${CENTRE}`);
    await player.at({ guildId: null }).say("/move up");
    const press = player.press(outdated, buttonOn(outdated, "⬆️").custom_id, { stale: true });
    expect(boardIn(await press.answered)).toBe("4 0 3/7 1 6/5 2 8");
    await expect.poll(() => press.messages.at(-1).content).toContain("out of date");
  });
});

describe("buttons under", () => {
  it("a hint keep a public game in its channel", async () => {
    const { player, discord } = await startWorld();
    await player.say("/puzzle new board:413726058");
    await player.tap(await player.say("/hint"), "⬆️");
    await expect.poll(() => discord.player().messages().map(boardIn)).toEqual(["4 1 3/0 2 6/7 5 8"]);
  });
});

it("/stats counts no second try as optimal", async () => {
  const { player } = await startWorld();
  await player.say("/puzzle new board:413726058");
  await player.say("/move path moves:UURDDR");
  await player.say("/puzzle restart");
  await player.say("/move path moves:UURDDR");
  await player.say("/puzzle new board:413726058");
  await player.say("/move up");
  await player.say("/puzzle restart");
  expect((await player.say("/move path moves:UURDDR")).content).toContain("second try");
  expect((await player.say("/stats")).content).toMatch(/3 of 3 games solved · 1 optimal.*over the last game/s);
});
