import { ApplicationCommandOptionType } from "discord.js";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { COMMANDS } from "../../commands/index.js";
import { Permission } from "../../src/playground/stand-in/index.js";
import { startWorld } from "../support/bot.js";
import { boardIn, buttonOn, buttonsOf, exported, publicBoards } from "../support/chat.js";

const SIX_AWAY = "4 1 3/7 2 6/0 5 8";
const CENTRE = "4 1 3/7 0 6/5 2 8";
const GOAL = "1 2 3/4 5 6/7 8 0";

async function playing(start = SIX_AWAY, settings = undefined) {
  const world = await startWorld();
  if (settings) await world.player.say(`/settings ${settings}`);
  return { ...world, board: await world.player.say(`/puzzle new board:${start}`) };
}

const helped = async (player) => (await exported(player)).games.map((game) => game.helped);

describe("▶️", () => {
  it.each([
    ["blank", "/move up"],
    ["tile", "/move down"],
  ])("takes a board n moves out home in n + 1 presses and one new message, by the %s", async (convention, command) => {
    const { player, board } = await playing(SIX_AWAY, `convention:${convention}`);
    const before = player.messages().length;
    let hint = await player.tap(board, "💡");
    expect(hint.content).toMatch(/^\*\*Slide tile 7 down into the gap/);
    expect(hint.content.match(/\/move \w+/g)).toEqual([command]);
    for (let press = 0; press < 6; press++) {
      hint = await player.tap(hint, "▶️");
      await expect.poll(() => publicBoards(player)).toEqual([boardIn(hint)]);
    }
    expect([boardIn(hint), hint.content]).toEqual([GOAL, expect.stringContaining("Solved in 6 moves")]);
    expect(player.messages()).toHaveLength(before + 1);
  });

  it("under an outdated hint moves nothing, and becomes the hint for the board as it stands", async () => {
    const { player } = await playing();
    const old = await player.say("/hint");
    const moved = boardIn(await player.say("/move right"));
    const fresh = await player.tap(old, "▶️");
    expect([fresh.id, boardIn(fresh), fresh.content]).toEqual([
      old.id,
      moved,
      expect.stringContaining("nothing moved"),
    ]);
    expect(boardIn(await player.tap(fresh, "▶️"))).toBe(SIX_AWAY);
  });

  it("leaves a board whose token is lost to catch up at its next press, which slides nothing unseen", async () => {
    const { player, board, bot, discord, database } = await playing();
    await bot.stop();
    await startWorld({ discord, database });
    const hint = await player.tap(await player.say("/hint"), "▶️");
    expect(publicBoards(player)).toEqual([SIX_AWAY]);
    expect(boardIn(await player.tap(board, "➡️"))).toBe(boardIn(hint));
  });
});

describe("⌨️", () => {
  it.each([
    ["blank", "u2 r\nd2"],
    ["tile", "down, down, left, up, up"],
    ["tile", "7 4 1 2 5"],
  ])("plays what is typed on the same board, by the %s: %j", async (convention, moves) => {
    const { player, board } = await playing(SIX_AWAY, `convention:${convention}`);
    const played = await player.fill(board, moves);
    expect([played.id, boardIn(played)]).toEqual([board.id, "1 2 3/4 5 6/7 0 8"]);
  });

  it("keeps what it refuses, to be corrected", async () => {
    const { player, board } = await playing();
    const refusal = await player.fill(board, "UURDDQ");
    expect([refusal.ephemeral, publicBoards(player)]).toEqual([true, [SIX_AWAY]]);
    const form = await player.press(refusal, buttonOn(refusal, "⌨️").custom_id).form();
    expect(form.components.map(({ component }) => component.value)).toEqual(["UURDDQ"]);
    await player.submit(form, { moves: "UURDDR" }).answered;
    await expect.poll(() => publicBoards(player)).toEqual([GOAL]);
  });

  it("opens for nobody else, and stays in sight with 💡 under the highest grid", async () => {
    const { player, discord } = await playing(SIX_AWAY, "controls:tiles");
    const board = await player.say("/puzzle new size:5x4");
    expect(board.components.at(-1).components.map(({ emoji }) => emoji?.name)).toEqual([
      "↩️",
      "💡",
      "⌨️",
      "⏮️",
      undefined,
    ]);
    expect((await discord.player().tap(board, "⌨️")).content).toContain("someone else's");
  });
});

describe("Restart", () => {
  it("acts at once where little is lost, and asks before much is", async () => {
    const { player, board } = await playing();
    await player.fill(board, "UU");
    expect(await player.tap(board, "Restart")).toMatchObject({
      id: board.id,
      content: expect.stringContaining("0 moves"),
    });
    await player.fill(board, "UDUDUDUDUDU");
    const question = await player.tap(board, "Restart");
    expect([question.ephemeral, question.content]).toEqual([true, expect.stringContaining("11 moves cannot")]);
    await player.say("/move up");
    const again = await player.tap(question, "Restart");
    expect(again.content).toContain("12 moves cannot");
    expect(boardIn(await player.tap(again, "Restart"))).toBe(SIX_AWAY);
  });

  it("asks in a daily, where the moves still count", async () => {
    const { player } = await startWorld();
    const daily = await player.say("/daily");
    const arrow = buttonsOf(daily).find(({ custom_id, disabled }) => custom_id.startsWith("slide") && !disabled);
    await player.tap(daily, arrow.emoji.name);
    expect((await player.tap(daily, "Restart")).content).toContain("1 move and your time still count");
  });
});

describe("a rank", () => {
  it.each(["💡", "/hint", "/hint level:distance", "/solve", "/explain"])(
    "is not lost to %s without a warning",
    async (what) => {
      const { player } = await startWorld();
      const daily = await player.say("/daily");
      const warning = await (what === "💡" ? player.tap(daily, what) : player.say(what));
      expect([warning.ephemeral, warning.attachments, await helped(player)]).toEqual([true, [], [false]]);
      const answer = await player.tap(warning, "⚠️");
      expect([answer.ephemeral, buttonOn(answer, "⚠️"), await helped(player)]).toEqual([true, undefined, [true]]);
      expect(buttonOn(await player.say("/hint"), "▶️")).toBeDefined();
    },
  );

  it("is not lost in another game than the one warned of", async () => {
    const { player } = await startWorld();
    await player.say("/daily");
    const warning = await player.say("/solve");
    await player.say(`/puzzle new board:${SIX_AWAY}`);
    expect((await player.tap(warning, "⚠️")).content).toContain("moved on");
    expect(await helped(player)).toEqual([false, false]);
  });

  it.each(["/solve board:#", "/check board:# moves:U", "/puzzle new board:#"])(
    "lost to %s is said in the reply, once",
    async (line) => {
      const { player } = await startWorld();
      const asked = line.replace("#", boardIn(await player.say("/daily")));
      expect((await player.say(asked)).content).toContain("is not ranked");
      expect((await player.say(asked)).content).not.toContain("is not ranked");
    },
  );
});

describe("a typed board", () => {
  it("can be played from its answer, as helped", async () => {
    const { player } = await startWorld();
    const board = await player.tap(await player.say(`/solve board:${SIX_AWAY} goal:blank-first`), "Play this board");
    expect([board.ephemeral, boardIn(board)]).toEqual([false, SIX_AWAY]);
    expect((await exported(player)).games).toMatchObject([{ goal: "0 1 2/3 4 5/6 7 8", helped: true }]);
    expect(buttonOn(await player.say("/solve"), "Play this board")).toBeUndefined();
  });

  it("begins as helped if its player has had the answer", async () => {
    const { player } = await startWorld();
    await player.say(`/solve board:${SIX_AWAY} goal:blank-first`);
    await player.say("/puzzle new board:8 6 7/2 5 4/3 0 1");
    await player.say(`/puzzle new board:${SIX_AWAY} goal:blank-first`);
    expect((await exported(player)).games.map(({ helped }) => helped)).toEqual([false, true]);
  });

  it.each([
    ["/solve board:2 8 3/1 6 4/7 0 5", "Use the spiral goal", "5 moves, proven optimal"],
    ["/puzzle new board:2 8 3/1 6 4/7 0 5", "Use the spiral goal", "Goal: 1 2 3/8 0 4/7 6 5"],
    ["/check board:2 8 3/1 6 4/7 0 5 moves:UULDR", "Use the spiral goal", "5 moves"],
  ])("that is unsolvable in %s offers a goal that it can reach", async (line, label, said) => {
    const { player } = await startWorld();
    const refusal = await player.say(line);
    expect([refusal.ephemeral, (await exported(player)).games]).toEqual([true, []]);
    expect((await player.tap(refusal, label)).content).toContain(said);
  });

  it("is offered a goal with two tiles exchanged where no named one will do", async () => {
    const { player } = await startWorld();
    const refusal = await player.say("/solve board:2 1 3/4 5 6/7 8 9/10 11 12/13 14 0");
    expect((await player.tap(refusal, "Use the")).content).toMatch(/Goal: /);
  });
});

describe("menus", () => {
  it("change each setting in place", async () => {
    const { player } = await startWorld();
    const settings = await player.say("/settings");
    for (const value of ["tile", "tiles", "text"]) await player.choose(settings, value);
    const saved = await player.choose(settings, "fa");
    const chosen = buttonsOf(saved).map(({ options }) => options.find((option) => option.default).value);
    expect([saved.id, chosen]).toEqual([settings.id, ["tile", "fa", "tiles", "text"]]);
    expect(saved.content).toContain("ذخیره شد");
  });

  it.each(["en", "fa"])(
    "lead through /help in %s, which says what a goal is and how to type a board",
    async (language) => {
      const { player } = await startWorld();
      await player.say(`/settings language:${language}`);
      const help = await player.say("/help");
      const pages = [];
      for (const { value } of buttonsOf(help)[0].options) pages.push((await player.choose(help, value)).content);
      expect(new Set(pages).size).toBe(6);
      for (const said of [SIX_AWAY, "1 2 3/8 0 4/7 6 5", "/mydata delete"]) expect(pages.join()).toContain(said);
    },
  );

  it("give in /help an example of each command, which works as it stands", async () => {
    const { discord } = await startWorld();
    const player = discord.player({ permissions: Permission.manageServer });
    const { content } = await player.choose(await player.say("/help"), "examples");
    const examples = [...content.matchAll(/`(.*?)`/g)].map(([, line]) => line);
    // A message command has no description, and is not typed.
    const names = COMMANDS.filter(({ definition }) => definition.description).flatMap(
      ({ definition: { name, options = [] } }) =>
        options[0]?.type === ApplicationCommandOptionType.Subcommand
          ? options.map((subcommand) => `/${name} ${subcommand.name}`)
          : [`/${name}`],
    );
    expect(examples.map((line) => line.replace(/ \S+:.*/, "")).sort()).toEqual(names.sort());
    // The stand-in refuses an option or a choice that is not registered, and a mistake's reply has no picture.
    for (const line of examples) {
      const needsGame = /^\/(move|hint|puzzle (show|undo|restart))/.test(line);
      if (needsGame) {
        await player.say("/puzzle new board:1 2 3 4/5 6 0 7/9 10 11 8");
        await player.say("/move left");
      }
      const { attachments } = await player.say(line);
      if (needsGame || line.includes("board:")) expect(attachments, line).not.toEqual([]);
    }
  });

  it("reach every unfinished game from /puzzle resume, and list them in private", async () => {
    const { player } = await playing(GOAL.replace("8 0", "0 8"));
    for (const board of [SIX_AWAY, CENTRE]) await player.say(`/puzzle new board:${board}`);
    const resumed = player.type("/puzzle resume");
    expect(boardIn(await resumed.answered)).toBe(SIX_AWAY);
    await expect.poll(() => resumed.messages).toHaveLength(2);
    const list = resumed.messages[1];
    const { options } = buttonsOf(list)[0];
    expect([list.ephemeral, options.length]).toEqual([true, 2]);
    expect(boardIn(await player.choose(list, options[1].value))).toBe("1 2 3/4 5 6/7 0 8");
  });
});

it.each([
  ["/puzzle new size:", ["3x3", "4x4", "5x5"]],
  ["/puzzle new size:4x", ["4x4", "4x3", "4x2"]],
  ["/solve size:۵", ["5x5"]],
  ["/daily size:", ["3x3", "4x4"]],
  ["/solve goal:", ["standard", "blank-first", "spiral"]],
  ["/puzzle new goal:Sp", ["spiral"]],
  ["/solve goal:1 2 3", []],
])("%s suggests %j first", async (line, first) => {
  const { player } = await startWorld();
  expect((await player.suggest(line).choices()).map(({ value }) => value).slice(0, 3)).toEqual(first);
});

it("a player's first game at each size is easy, and says so", async () => {
  const { player } = await startWorld();
  const said = [];
  for (const size of ["3x3", "3x3", "4x4", "4x4", "5x5 difficulty:hard"]) {
    said.push((await player.say(`/puzzle new size:${size}`)).content.includes("first board of this size"));
  }
  expect(said).toEqual([true, false, true, false, false]);
  expect((await exported(player)).games.map(({ difficulty }) => difficulty)).toEqual([
    "easy",
    null,
    "easy",
    null,
    "hard",
  ]);
});

it("a dropped photo is mentioned when it goes, and on coming back to its game", async () => {
  const { player } = await startWorld();
  const bytes = await sharp({ create: { width: 90, height: 90, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  const boards = [];
  while (boards.length < 6)
    boards.push(await player.say("/puzzle new", { files: { picture: { name: "cat.png", bytes } } }));
  expect(boards.map(({ content }) => content.includes("has lost its own"))).toEqual([
    false,
    false,
    false,
    false,
    false,
    true,
  ]);
  expect((await player.tap(boards[1], "Previous game")).content).toContain("no longer stored");
});

it("a move in a DM leaves the server's board alone", async () => {
  const { player } = await playing();
  await player.at({ guildId: null }).say("/move up");
  await player.say("/help");
  expect(publicBoards(player)).toEqual([SIX_AWAY]);
});
