import { describe, expect, it } from "vitest";
import { formatBoard, restoreBoard } from "../../src/notation/write.js";
import { DAY_MS } from "../../src/puzzle/days.js";
import { expire } from "../../src/store/expiry.js";
import { startWorld } from "../support/bot.js";
import { boardIn, buttonOn, buttonsOf, exported, lettersIn } from "../support/chat.js";
import { newSqlite } from "../support/databases.js";
import { appScreen, artwork, picturePuzzle } from "../support/screenshots.js";

const BOARD = "4 1 3/7 2 6/0 5 8";
const LONGEST = "8 6 7/2 5 4/3 0 1";
const GOAL = "1 2 3/4 5 6/7 8 0";
const SOLVE = "Solve this board";

const shot = (board) => appScreen(restoreBoard(board)).toBuffer();
const file = (bytes, name = "shot.png") => ({ name, bytes });
const solve = (player, picture, more = "", whole = undefined) =>
  player.say(`/solve ${more}`, {
    files: { picture: file(picture), ...(whole && { whole: file(whole) }) },
  });
const openForm = (player, message) => player.press(message, buttonOn(message, "✏️").custom_id).form();
const correct = async (player, message, board) => player.submit(await openForm(player, message), { board }).answered;
const tapsOn = ({ content }) => [...content.matchAll(/\*\*(\d+)\*\*/g)].map(([, tile]) => Number(tile));

/** As another app would: the tile and any between it and the blank slide. */
function tapped(text, tile) {
  const board = restoreBoard(text);
  const cells = [...board.cells];
  const [from, to] = [cells.indexOf(0), cells.indexOf(tile)];
  const isInRow = Math.floor(from / board.width) === Math.floor(to / board.width);
  expect(isInRow || (from - to) % board.width === 0).toBe(true);
  const step = Math.sign(to - from) * (isInRow ? 1 : board.width);
  for (let at = from; at !== to; at += step) [cells[at], cells[at + step]] = [cells[at + step], 0];
  return formatBoard({ ...board, cells });
}

describe("/solve picture", () => {
  it("answers in private with the board as read, keeps nothing of the picture, and takes a correction", async () => {
    const { player } = await startWorld();
    const answer = await solve(player, await shot(BOARD), "convention:tile");
    expect([answer.ephemeral, boardIn(answer), lettersIn(answer)]).toEqual([true, BOARD, "DDLUUL"]);
    expect((await exported(player)).photos).toEqual([]);
    expect(JSON.stringify(await openForm(player, answer))).toContain("4 1 3\\n7 2 6\\n0 5 8");

    const refused = await correct(player, answer, "1 2 3/4 5 5/7 0 8");
    expect(JSON.stringify(await openForm(player, refused))).toContain("1 2 3/4 5 5/7 0 8");
    expect(lettersIn(await correct(player, refused, "1 2 3\n4 5 6\n7 0 8"))).toBe("L");
    const wider = await correct(player, answer, "1 2 3 4/5 6 0 7");
    expect([wider.id, boardIn(wider)]).toEqual([answer.id, "1 2 3 4/5 6 0 7"]);
  });

  it("solves a guess only once it is confirmed", async () => {
    const { player } = await startWorld();
    const rows = ["4 1 3", "7 2 6", "9 5 8"].map((row) => row.split(" "));
    const guess = await solve(player, await appScreen({ rows }).toBuffer(), "metric:multi");
    expect([boardIn(guess), lettersIn(guess)]).toEqual([BOARD, undefined]);
    expect((await player.tap(guess, "✅")).content).toContain("4 multi-tile moves");
  });

  it("says that an unsolvable board may be misread, and offers the goals that it can reach", async () => {
    const { player } = await startWorld();
    const asked = await solve(player, await shot("2 8 3/1 6 4/7 0 5"));
    expect([asked.content, boardIn(asked)]).toEqual([expect.stringContaining("may be misread"), "2 8 3/1 6 4/7 0 5"]);
    const answer = await player.tap(asked, "Use the spiral goal");
    expect(lettersIn(answer)).toBe("UULDR");
    const multi = await player.tap(answer, "A tap can slide a row");
    expect(multi.content).toMatch(/4 multi-tile moves.*Goal: 1 2 3\/8 0 4\/7 6 5/s);
    const swapped = await correct(player, multi, "2 1 3/8 4 0/7 6 5");
    expect(lettersIn(await player.tap(swapped, "Use the goal with 1 and 2"))).toBe("L");
  });

  it("refuses what it cannot use, and names the way out", async () => {
    const { player } = await startWorld();
    const picture = await shot(BOARD);
    const said = async (...given) => (await solve(player, ...given)).content;
    expect(await said(Buffer.from(BOARD))).toContain("not a picture");
    expect(await said(picture.subarray(0, 2000))).toContain("damaged");
    expect(await said(await appScreen([]).toBuffer())).toContain("found no sliding puzzle");
    expect(await said(picture, `board:${BOARD}`)).toContain("not both");
    expect(await said(picture, "goal:spiral", picture)).toContain("is the goal");
    expect(await said(picture, "goal:sideways")).toContain("sideways");
    expect(await said(picture, "size:4")).toContain("4x4");
    expect((await player.say("/solve", { files: { whole: file(picture) } })).content).toContain("screenshot too");
    expect((await exported(player)).answers).toEqual([]);
  });

  it("is off with PICTURES=off", async () => {
    const { player } = await startWorld({ env: { PICTURES: "off" } });
    const picture = await shot(BOARD);
    expect((await solve(player, picture)).content).toContain("turned pictures off");
    expect((await player.useOn(player.post("", [file(picture)]), SOLVE).answered).content).toContain(
      "turned pictures off",
    );
  });

  it("is help with a daily board, exactly as its typed copy is", async () => {
    const { discord } = await startWorld();
    const [typist, photographer] = [discord.player(), discord.player()];
    const board = boardIn(await typist.say("/daily size:3"));
    await photographer.say("/daily size:3");
    const goOn = (player, reply) => (buttonOn(reply, "⚠️") ? player.tap(reply, "⚠️") : reply);
    const typed = await typist.say(`/solve board:${board}`);
    const pictured = await solve(photographer, await shot(board));
    expect(Boolean(buttonOn(pictured, "⚠️"))).toBe(Boolean(buttonOn(typed, "⚠️")));
    const answers = [await goOn(typist, typed), await goOn(photographer, pictured)];
    expect(answers[1].content.split("\n").at(-1)).toBe(answers[0].content.split("\n").at(-1));
    expect(buttonOn(answers[1], "📣")).toBeUndefined();
    expect((await exported(photographer)).games).toMatchObject([{ helped: true }]);
  });
});

it("a quiz's own card is help when it is solved, after the same warning as its typed board", async () => {
  const { player, discord } = await startWorld();
  const card = await player.say("/quiz");
  const [typist, other] = [discord.player(), discord.player()];
  for (const each of [typist, other])
    await each.tap(card, buttonsOf(card).find(({ disabled }) => !disabled).emoji.name);
  const typed = await typist.say(`/solve board:${boardIn(card)}`);
  const pictured = await other.useOn(card, SOLVE).answered;
  expect([pictured.content, Boolean(buttonOn(pictured, "⚠️"))]).toEqual([typed.content, true]);
  const answer = await other.tap(pictured, "⚠️");
  expect([boardIn(answer), buttonOn(answer, "📣")]).toEqual([boardIn(card), undefined]);
  expect((await exported(other)).quizzes).toMatchObject([{ helped: true }]);
});

describe("picture tiles", () => {
  const goal = restoreBoard("0 1 2/3 4 5/6 7 8");
  const tiles = async (whole, board) => picturePuzzle(whole, { board: restoreBoard(board), goal });

  it("are refused, and not kept, where a server keeps photos out", async () => {
    const { player, db, discord } = await startWorld();
    await db.insertInto("servers").values({ id: discord.guildId, photos: 0 }).execute();
    const whole = await artwork(3);
    const refusal = await solve(player, await tiles(whole, "1 4 2/3 7 5/6 0 8"), "", whole);
    expect([refusal.attachments, lettersIn(refusal), (await exported(player)).photos]).toEqual([[], undefined, []]);
    expect(refusal.content).toMatch(/server/);
  });

  it("need their whole once, show the player's own pieces, and keep them for a day", async () => {
    const { player, db } = await startWorld();
    const whole = await artwork(3);
    const picture = await tiles(whole, "1 4 2/3 7 5/6 0 8");
    expect((await solve(player, picture)).content).toContain("need the finished image");
    expect(lettersIn(await solve(player, picture, "", whole))).toBe("UUL");

    const slipped = await solve(player, await tiles(whole, "1 4 2/3 7 5/6 8 0"));
    expect(lettersIn(slipped)).toBe("LUUL");
    await player.say("/puzzle new");
    const page = await player.tap(slipped, "👣");
    expect([page.attachments[0].filename, page.content]).toEqual([
      "board.jpg",
      expect.stringContaining("① Piece **8**: row 3, column 2"),
    ]);
    expect((await exported(player)).photos).toHaveLength(1);

    await expire(db, Date.now() + DAY_MS);
    expect((await exported(player)).photos).toEqual([]);
    const later = await player.tap(page, "Next");
    expect([later.attachments[0].filename, later.content]).toEqual(["board.png", expect.stringContaining("no longer")]);
  });
});

describe("the message command", () => {
  it("reads a message's picture, or else its text, and answers in private", async () => {
    const { player, discord } = await startWorld();
    const other = discord.player();
    const answerTo = (message) => player.useOn(message, SOLVE).answered;
    const pictured = await answerTo(other.post(`Not ${LONGEST}, this one`, [file(await shot(BOARD))]));
    expect([pictured.ephemeral, boardIn(pictured)]).toEqual([true, BOARD]);
    expect(boardIn(await answerTo(other.post(`I am stuck on this:\n\`\`\`\n8 6 7\n2 5 4\n3 _ 1\n\`\`\``)))).toBe(
      LONGEST,
    );
    expect((await answerTo(other.post("", [file(Buffer.from("hello"), "a.txt")]))).content).toContain("not a picture");
    const odd = await answerTo(other.post("2 8 3/1 6 4/7 0 5"));
    expect(lettersIn(await player.tap(odd, "Use the spiral goal"))).toBe("UULDR");
  });

  it.each(["theme:dark", "theme:text", "theme:text language:fa"])(
    "reads our own board and goal, with %s",
    async (settings) => {
      const { player, discord } = await startWorld();
      await player.say(`/settings ${settings}`);
      const board = await player.say(`/puzzle new board:2 8 3/1 6 4/7 0 5 goal:spiral`);
      expect(lettersIn(await discord.player().useOn(board, SOLVE).answered)).toBe("UULDR");
    },
  );
});

describe("👣", () => {
  it.each([
    ["single", 31],
    ["multi", 20],
  ])("leads to the goal in one private message, counting %s", async (metric, length) => {
    const { player } = await startWorld();
    const first = await player.tap(await player.say(`/solve board:${LONGEST} metric:${metric}`), "👣");
    let [page, board, taps] = [first, LONGEST, 0];
    for (; !buttonOn(page, "Next").disabled; page = await player.tap(page, "Next")) {
      expect([page.id, page.ephemeral, boardIn(page)]).toEqual([first.id, true, board]);
      board = tapsOn(page).reduce(tapped, board);
      taps += tapsOn(page).length;
    }
    expect([board, boardIn(page), taps]).toEqual([GOAL, GOAL, length]);
    expect(boardIn(await player.tap(page, "Back"))).not.toBe(GOAL);
  });

  it("survives a restart, and goes on from a board that differs", async () => {
    const database = newSqlite();
    const { player, discord, bot } = await startWorld({ database });
    const first = await player.tap(await player.say(`/solve board:${BOARD} goal:blank-first metric:multi`), "👣");
    expect(first.content).toContain("`/solve metric:multi goal:blank-first picture:`");
    await bot.stop();
    await startWorld({ database, discord });
    const second = await player.tap(first, "Next");
    expect(JSON.stringify(await openForm(player, second))).toContain(boardIn(second).replaceAll("/", "\\n"));
    expect((await correct(player, second, "1 2 0/3 4 5/6 7 8")).content).toContain("1 multi-tile move,");
  });

  it("works in Persian and the text theme, on the largest board", async () => {
    const { player } = await startWorld({ env: { SOLVE_SECONDS: "0.1" } });
    await player.say("/settings language:fa theme:text");
    await player.say("/puzzle new size:10");
    const page = await player.tap(await player.say("/solve"), "👣");
    expect([page.attachments, tapsOn(page).length > 0, page.content.includes("```")]).toEqual([[], true, true]);
  });
});
