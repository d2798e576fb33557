import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { startDiscord, startWorld } from "../support/bot.js";
import { boardIn, buttonOn, exported, publicBoards } from "../support/chat.js";
import { describeOnBoth } from "../support/databases.js";
import { searchGate } from "../support/solver.js";

const CENTRE = "4 1 3/7 0 6/5 2 8";
const UP = "4 0 3/7 1 6/5 2 8";
const SIX_AWAY = "4 1 3/7 2 6/0 5 8";

/** Discord's clock stands still, so nothing is late however long a test holds it. */
async function stillWorld(options) {
  const now = Date.now();
  const world = await startWorld({ discord: await startDiscord({ now: () => now }), ...options });
  return { ...world, hold: searchGate(world.bot), faults: world.discord.faults };
}

describeOnBoth("deleting one's data during", (newDatabase) => {
  it.each(["/daily size:4", "/solve", "/hint", "/explain board:#", `/check board:${SIX_AWAY} moves:UURDDR`])(
    "%s leaves no row, and says so",
    async (line) => {
      const { player, discord, db, hold } = await stillWorld({ database: await newDatabase() });
      const other = discord.player();
      const daily = boardIn(await other.say("/daily"));
      if (!line.startsWith("/daily")) await player.say(`/puzzle new board:${CENTRE}`);
      const [answer, release] = await hold(() => player.say(line.replace("#", daily)));
      await player.say("/mydata delete confirm:true");
      release();
      expect(await answer).toMatchObject({ ephemeral: true, content: expect.stringContaining("nothing was saved") });
      expect(await db.selectFrom("players").select("id").execute()).toEqual([{ id: other.id }]);
    },
  );

  it("a search drops it even if the player has come back", async () => {
    const { player, hold } = await stillWorld({ database: await newDatabase() });
    const [answer, release] = await hold(() => player.say(`/solve board:${CENTRE}`));
    await player.say("/mydata delete confirm:true");
    await player.say(`/puzzle new board:${CENTRE}`);
    release();
    await answer;
    expect(await exported(player)).toMatchObject({ answers: [], games: [{ helped: false }] });
  });
});

describe("a slow beginning", () => {
  it("of a daily does not take over from a game begun after it", async () => {
    const { player, hold } = await stillWorld();
    const [daily, release] = await hold(() => player.say("/daily"));
    await player.say(`/puzzle new board:${CENTRE}`);
    release();
    expect((await daily).content).toContain("Daily 3x3");
    expect(boardIn(await player.say("/move up"))).toBe(UP);
  });

  it("of a photo keeps no move waiting, and takes over unless another game has", async () => {
    const { player, faults } = await stillWorld();
    const bytes = await sharp({ create: { width: 90, height: 90, channels: 3, background: "teal" } })
      .jpeg()
      .toBuffer();
    for (const [meanwhile, current] of [
      ["/move up", SIX_AWAY],
      [`/puzzle new board:${UP}`, UP],
    ]) {
      await player.say(`/puzzle new board:${CENTRE}`);
      const download = faults.holdNext({ match: /^GET .*cat\.jpg/ });
      const photo = player.say(`/puzzle new board:${SIX_AWAY}`, { files: { picture: { name: "cat.jpg", bytes } } });
      await download.arrived;
      expect(boardIn(await player.say(meanwhile))).toBe(UP);
      download.release();
      expect([boardIn(await photo), await player.position()]).toEqual([SIX_AWAY, current]);
    }
  });
});

describe("the newest board is the true one", () => {
  it("when a slow typed move is followed by an outdated arrow on the older board", async () => {
    const { player, faults } = await stillWorld();
    const board = await player.say(`/puzzle new board:${CENTRE}`);
    const slow = faults.holdNext({ match: /callback/ });
    const typed = player.type("/move up");
    await slow.arrived;
    const press = player.press(board, buttonOn(board, "⬅️").custom_id, { stale: true });
    expect((await exported(player)).games[0].position).toBe(UP);
    slow.release();
    await Promise.all([typed.answered, press.acknowledged]);
    await expect.poll(() => publicBoards(player)).toEqual([UP]);
  });

  it("after a burst in which every press counts, and no older picture follows a newer", async () => {
    const { player, discord, faults } = await stillWorld();
    const board = await player.say(`/puzzle new board:${CENTRE}`);
    const shown = [];
    discord.on("message", ({ id, content }) => id === board.id && shown.push(Number(/(\d+) move/.exec(content)[1])));
    const slow = faults.holdNext({ match: /callback/ });
    const press = (arrow) => player.press(board, buttonOn(board, arrow).custom_id, { stale: true });
    press("⬆️");
    await slow.arrived;
    for (let round = 0; round < 5; round++) for (const arrow of ["⬅️", "⬇️", "➡️", "⬆️"]) press(arrow);
    expect((await exported(player)).games[0].moveCount).toBe(21);
    slow.release();
    await expect.poll(() => shown).toEqual([1, 21]);
  });
});

it.each(["method", "move"])("quick presses under a %s hint all count, and it stays a hint", async (level) => {
  const { player } = await stillWorld();
  await player.say("/puzzle new board:8 6 7/0 5 4/2 3 1");
  const hint = await player.say(`/hint level:${level}`);
  const presses = ["➡️", "⬇️", "➡️"].map((arrow) => player.press(hint, buttonOn(hint, arrow).custom_id, { stale: true }));
  await Promise.all(presses.map(({ acknowledged }) => acknowledged));
  const shown = () => player.messages().find(({ id }) => id === hint.id);
  await expect.poll(() => boardIn(shown())).toBe("8 6 7/5 3 4/2 1 0");
  expect(buttonOn(shown(), "▶️")).toBeDefined();
  expect(player.messages()).toHaveLength(2);
});

describe("an arrow slides the tile that it names", () => {
  it("or nothing, under an old hint, which is redrawn", async () => {
    const { player } = await stillWorld();
    await player.say(`/puzzle new board:${CENTRE}`);
    const hint = await player.say("/hint");
    await player.say("/move up");
    const redrawn = await player.tap(hint, "⬅️");
    expect([redrawn.id, boardIn(redrawn), buttonOn(redrawn, "⬅️").label]).toEqual([hint.id, UP, "4"]);
    expect(boardIn(await player.tap(redrawn, "⬅️"))).toBe("0 4 3/7 1 6/5 2 8");
  });

  it("or nothing, on a board left behind before a restart of the bot", async () => {
    const { player, discord, database, bot } = await stillWorld();
    const old = await player.say(`/puzzle new board:${CENTRE}`);
    await bot.stop();
    await startWorld({ discord, database });
    await player.say("/move up");
    const redrawn = await player.tap(old, "⬅️");
    expect([redrawn.id, boardIn(redrawn)]).toEqual([old.id, UP]);
    await player.tap(redrawn, "⬅️");
    await expect.poll(() => publicBoards(player)).toEqual(["0 4 3/7 1 6/5 2 8", "0 4 3/7 1 6/5 2 8"]);
  });

  it("after a change of convention", async () => {
    const { player } = await stillWorld();
    const board = await player.say(`/puzzle new board:${CENTRE}`);
    await player.say("/settings convention:tile");
    expect([buttonOn(board, "⬆️").label, boardIn(await player.tap(board, "⬆️"))]).toEqual(["1", UP]);
  });

  it.each([
    ["↩️", "arrows"],
    ["6", "tiles"],
  ])("and an old hint's %s only brings that hint up to date", async (button, controls) => {
    const { player } = await stillWorld();
    await player.say(`/settings controls:${controls}`);
    await player.say("/puzzle new board:8 6 7/0 5 4/2 3 1");
    await player.say("/move up");
    const hint = await player.say("/hint");
    const now = boardIn(await player.say("/move right times:2"));
    const redrawn = await player.tap(hint, button);
    expect([redrawn.id, boardIn(redrawn), await player.position()]).toEqual([hint.id, now, now]);
  });

  it("and a button that we do not know points to /puzzle show", async () => {
    const { player } = await stillWorld();
    const board = await player.say(`/puzzle new board:${CENTRE}`);
    const reply = await player.press(board, `arrow:${board.cause.id}:U`, { stale: true }).answered;
    expect([reply.ephemeral, reply.content, await player.position()]).toEqual([
      true,
      expect.stringContaining("/puzzle show"),
      CENTRE,
    ]);
  });
});

describe("a double tap counts once on", () => {
  const twice = (player, message, name) => Promise.all([player.tap(message, name), player.tap(message, name)]);

  it("Share, but a share that failed may be tried again", async () => {
    const { player, faults } = await stillWorld({ expectErrors: true });
    const answer = await player.say(`/solve board:${CENTRE}`);
    faults.failNext({ match: /callback/, status: 503, times: 4 });
    expect((await player.tap(answer, "Share")).content).toContain("Sorry");
    const [, second] = await twice(player, answer, "Share");
    expect([publicBoards(player), second.content]).toEqual([[CENTRE], expect.stringContaining("only once")]);
  });

  it("Share result", async () => {
    const { player } = await stillWorld();
    await player.say("/daily");
    const [, letters] = /`(\w+)`/.exec((await player.say(`/solve board:${await player.position()}`)).content);
    await twice(player, await player.say(`/move path moves:${letters}`), "Share result");
    expect(publicBoards(player)).toHaveLength(1);
  });

  it("Another game, Try it again and Start my own game", async () => {
    const { player } = await stillWorld();
    await twice(player, await player.say("/move up"), "Start my own");
    await player.say(`/puzzle new board:${SIX_AWAY}`);
    await twice(player, await player.say("/move path moves:UDUURDDR"), "Another game");
    await twice(player, await player.say("/review"), "Try it again");
    expect((await exported(player)).games.map(({ origin }) => origin)).toEqual(["dealt", "typed", "dealt", "retry"]);
  });
});

it("a finishing move is answered while its search runs, holds up no question, and is edited at its end", async () => {
  const { player, hold } = await stillWorld();
  await player.say("/puzzle new board:1 2 3/4 0 8/7 6 5");
  const [finish, release] = await hold(() => player.type("/move path moves:UDUDRDLURD"));
  expect((await finish.answered).content).toContain("best known takes 10");
  expect((await player.say("/solve board:413726058")).content).toContain("proven optimal");
  release();
  await expect.poll(() => finish.messages[0].content).toContain("4 over the optimal 6");
});
