import { describe, expect, it } from "vitest";
import { formatBoard, restoreBoard } from "../../src/notation/write.js";
import { rowsOf } from "../../src/puzzle/board.js";
import { DAY_MS } from "../../src/puzzle/days.js";
import { opposite } from "../../src/puzzle/moves.js";
import { expire } from "../../src/store/expiry.js";
import { boardIn, buttonOn, buttonsOf, exported } from "../support/chat.js";
import { describeOnBoth } from "../support/databases.js";
import { cardShowing, placed, pressOn, roundWorld, solutionOf, standings } from "../support/rounds.js";
import { searchGate } from "../support/solver.js";

const OTHER_SERVER = "900000000000000001";
const wins = async (player) => (await player.say("/leaderboard period:races")).content.match(/\w+ · \d+ wins?/g) ?? [];

describe("/race", () => {
  it("hides its board until the close, then shows the podium, the optimum and the winner's replay", async () => {
    const { ann, bob, cy, clock, pass, run } = await roundWorld();
    const card = await ann.say("/race");
    expect(card).toMatchObject({ ephemeral: false, attachments: [] });
    expect(card.content).toMatch(new RegExp(`Race 3x3 · medium.*Fastest wins.*<t:${clock.now / 1000 + 600}:T>`, "s"));

    const board = await cy.tap(card, "🏁");
    expect([board.ephemeral, await cy.position()]).toEqual([true, boardIn(board)]);
    const optimum = (await solutionOf(board)).length;
    const first = await run(ann, card, { seconds: 30 });
    expect(first).toMatchObject({ ephemeral: true, content: expect.stringMatching(/Time 0:30.000.*place 1 so far/s) });
    await run(bob, card, { seconds: 12.34, wasted: 2 });
    const open = await cardShowing(ann, card, /2 finished · 1 racing/);
    expect([placed(open), open.attachments]).toEqual([["Bob", "Ann"], []]);
    expect(open.content).not.toMatch(/\d \d|optimal/i);

    pass(600);
    expect((await cy.tap(card, "🏁")).content).toContain("has closed");
    const closed = await cardShowing(ann, card, /closed/);
    expect(closed.content).toContain(`🥇 Bob · 0:12.340 · ${optimum + 4} moves (4 over)`);
    expect(closed.content).toContain(`🥈 Ann · 0:30.000 · ${optimum} moves (optimal)`);
    expect(closed.content).toContain("1 ran out of time");
    expect([closed.attachments[0].filename, boardIn(closed)]).toEqual(["replay.gif", boardIn(board)]);
    expect(await wins(ann)).toEqual(["Bob · 1 win"]);
    expect(await wins(ann.at({ guildId: OTHER_SERVER }))).toEqual([]);
  });

  it("gives the bound where the optimum has no proof, and the winner's moves in the text theme", async () => {
    const { ann, bob, pass, bot } = await roundWorld({ env: { SOLVE_SECONDS: "0.05" } });
    await ann.say("/settings theme:text convention:tile");
    const card = await ann.say("/race size:6 difficulty:hard");
    const board = restoreBoard(boardIn(await bob.tap(card, "🏁")));
    const goal = { ...board, cells: board.cells.map((_, cell) => (cell + 1) % 36) };
    const { moves } = (await bot.app.solver.solve({ board, goal, seconds: 0.05 })).value;
    await bob.say(`/move path moves:${moves.join("")}`);
    pass(600);
    await bob.tap(card, "📊");
    const { content, attachments } = await cardShowing(ann, card, /closed/);
    expect(content).toMatch(/\d+ over the bound.*The optimum is not proven.*where the tile goes/s);
    expect(content).toContain(formatBoard(board));
    const letters = /`([UDLR]+)`/.exec(content)?.[1] ?? String(attachments[0].bytes).trim();
    expect(letters).toBe(moves.map((move) => ({ U: "D", D: "U", L: "R", R: "L" })[move]).join(""));
  });

  it("under fewest counts each racer's best, and breaks a tie by the time since first sight", async () => {
    const { ann, bob, cy, run, pass } = await roundWorld();
    const card = await ann.say("/race rules:fewest");
    const slow = await run(ann, card, { seconds: 10, wasted: 3 });
    await run(bob, card, { seconds: 50, wasted: 1 });
    expect(await standings(cy, card)).toEqual(["Bob", "Ann"]);
    await run(ann, slow, { seconds: 1, wasted: 1 });
    expect((await cy.tap(card, "📊")).content).toMatch(/Bob · \d+ moves · 0:50.000.*Ann · \d+ moves · 1:01.000/s);

    const again = await ann.say("/puzzle restart");
    pass(5);
    await ann.say(`/move path moves:${await solutionOf(again)}`);
    await run(ann, card, { wasted: 9 });
    await ann.tap(card, "🏁");
    expect(boardIn(await ann.tap(await ann.say("/puzzle quit"), "Try again"))).toBe(boardIn(again));
    expect(await standings(cy, card)).toEqual(["Ann", "Bob"]);
    expect((await ann.say("/stats")).content).not.toMatch(/[1-9] optimal/);
  });

  it("under fastest gives one attempt, whose clock no restart, second press or quit resets", async () => {
    const { ann, bob, run, pass } = await roundWorld();
    const card = await ann.say("/race");
    const solution = await solutionOf(await ann.tap(card, "🏁"));
    pass(20);
    await ann.say(`/move path moves:${solution[0]}`);
    await ann.say("/puzzle restart");
    await ann.say("/puzzle new");
    const done = await run(ann, card, { seconds: 5 });
    expect(done.content).toContain("Time 0:25.000");
    for (const reply of [await ann.say("/puzzle restart"), await ann.tap(card, "🏁")]) {
      expect(reply.content).toContain("one attempt");
    }

    await bob.tap(card, "🏁");
    expect((await bob.say("/puzzle quit")).content).toContain("You gave up");
    expect((await bob.tap(card, "🏁")).content).toContain("one attempt");
    pass(600);
    expect(await wins(ann)).toEqual(["Ann · 1 win"]);
  });

  it("under fastest breaks a tie by moves, and parts two times by a millisecond", async () => {
    const { ann, bob, cy, run } = await roundWorld();
    const card = await ann.say("/race");
    await run(ann, card, { seconds: 5.001 });
    await run(bob, card, { seconds: 5, wasted: 2 });
    await run(cy, card, { seconds: 5, wasted: 1 });
    expect((await ann.tap(card, "📊")).content).toMatch(/Cy · 0:05.000.*Bob · 0:05.000.*Ann · 0:05.001/s);
  });

  it("has a rematch on a new board, which opens once for all who ask", async () => {
    const { ann, bob, clock, pass } = await roundWorld();
    const card = await ann.say("/race size:3x2 difficulty:hard rules:fewest minutes:3");
    const board = boardIn(await ann.tap(card, "🏁"));
    pass(180);
    await ann.tap(card, "📊");
    const closed = await cardShowing(ann, card, /nobody won/);
    expect(boardIn(closed)).toBe(board);
    const next = await bob.tap(closed, "Rematch");
    expect(next.content).toMatch(new RegExp(`Race 3x2 · hard.*Fewest.*<t:${clock.now / 1000 + 180}:T>`, "s"));
    expect([next.ephemeral, (await ann.tap(closed, "Rematch")).ephemeral]).toEqual([false, true]);
    expect(boardIn(await ann.tap(next, "🏁"))).not.toBe(board);
  });

  it("caps the open races of a player and of a channel, until one closes or is cancelled", async () => {
    const { ann, bob, discord, pass } = await roundWorld();
    const [card] = [await ann.say("/race"), await ann.say("/race minutes:1"), await ann.say("/race minutes:10080")];
    expect((await ann.at({ guildId: OTHER_SERVER }).say("/race")).content).toContain("You have 3 races open");
    const crowd = await Promise.all(Array.from({ length: 9 }, () => discord.player().say("/race")));
    expect(crowd.filter(({ content }) => content.includes("This channel has 10 races open"))).toHaveLength(2);
    expect((await ann.say("/quiz")).ephemeral).toBe(false);
    expect((await bob.tap(card, "Cancel")).content).toContain("Its opener can");
    await pressOn(ann, card, "Cancel");
    expect(buttonsOf(await cardShowing(ann, card, /cancelled/))).toEqual([]);
    pass(60);
    expect([(await ann.say("/race")).ephemeral, (await ann.say("/race")).ephemeral]).toEqual([false, false]);
    expect(() => ann.type("/race minutes:10081")).toThrow();
  });

  it("shows names as text", async () => {
    const { discord, ann, run } = await roundWorld();
    const card = await ann.say("/race");
    await run(discord.player({ name: "Eve", nick: "@everyone **<@1>**" }), card);
    const shown = await cardShowing(ann, card, /1 finished/);
    expect([placed(shown), shown.mentions]).toEqual([["@\u200beveryone \\*\\*\\<@\u200b1\\>\\*\\*"], []]);
  });
});

describe("a racer's clock", () => {
  it("starts at the message that held the board, however long that took to send", async () => {
    const { ann, discord, pass } = await roundWorld();
    const card = await ann.say("/race");
    const held = discord.faults.holdNext({ match: /POST \/webhooks/ });
    const joining = ann.tap(card, "🏁");
    await held.arrived;
    pass(40);
    held.release();
    const solution = await solutionOf(await joining);
    pass(7);
    await ann.say(`/move path moves:${solution}`);
    expect((await ann.tap(card, "📊")).content).toContain("Ann · 0:07.000");
  });

  it("starts at a later message if the first could not be sent", async () => {
    const { ann, discord, pass } = await roundWorld({ expectErrors: true });
    const card = await ann.say("/race");
    discord.faults.failNext({ match: /POST \/webhooks/, status: 400, code: 50035 });
    expect((await ann.tap(card, "🏁")).content).toContain("could not show");
    pass(40);
    const solution = await solutionOf(await ann.say("/puzzle show"));
    pass(7);
    await ann.say(`/move path moves:${solution}`);
    await expect.poll(async () => (await ann.tap(card, "📊")).content).toContain("Ann · 0:07.000");
  });

  it.each([-10_000, 10_000])("and the close go by Discord's clock, %i ms from ours", async (clockOffsetMs) => {
    const { ann, bob, cy, pass, bot } = await roundWorld({ standIn: { clockOffsetMs } });
    const card = await ann.say("/race minutes:1");
    const board = await ann.tap(card, "🏁");
    await bob.tap(card, "🏁");
    const finish = `/move path moves:${await solutionOf(board)}`;
    pass(59.5);
    expect(buttonOn(await cy.say(`/solve board:${boardIn(board)}`), "Share")).toBeUndefined();
    // Ann's finish waits in our queue until after the close.
    const release = await new Promise((held) => bot.app.players.run(ann.id, () => new Promise(held)));
    const inTime = ann.say(finish);
    pass(0.5);
    expect((await bob.say(finish)).content).toContain("after the close");
    release();
    expect((await inTime).content).toMatch(/Time 0:59.500.*place 1/s);
    expect(placed(await cardShowing(ann, card, /closed.*Ann/s))).toEqual(["Ann"]);
  });
});

describe("help in a race", () => {
  it("is warned of, and unranks the attempt in hand and every later one, but no earlier one", async () => {
    const { ann, bob, run } = await roundWorld();
    const card = await ann.say("/race rules:fewest");
    await run(ann, card, { wasted: 2 });
    await run(bob, card, { wasted: 1 });
    const solution = await solutionOf(await ann.tap(card, "🏁"));
    const moved = await ann.say(`/move path moves:${solution.slice(0, 2)}`);
    const warning = await ann.tap(moved, "💡");
    expect(warning).toMatchObject({ ephemeral: true, content: expect.stringContaining("race's board") });
    expect((await ann.say("/puzzle show")).content).not.toContain("had help");
    await ann.tap(warning, "⚠️");
    expect(buttonOn(await ann.say("/solve"), "Share")).toBeUndefined();
    expect((await ann.say(`/move path moves:${solution.slice(2)}`)).content).toMatch(/had help.*place 2/s);
    expect((await run(ann, card)).content).toContain("with help");
    expect(await standings(ann, card)).toEqual(["Bob", "Ann"]);
  });

  it("counts between attempts and before joining, from anywhere, and in disguise", async () => {
    const { ann, bob, cy, run, discord } = await roundWorld();
    const card = await ann.say("/race rules:fewest");
    const board = boardIn(await ann.tap(card, "🏁"));
    await run(ann, card, { wasted: 3 });
    expect((await ann.say(`/solve board:${board}`)).content).toContain("open race's board");
    const mirror = (text) =>
      formatBoard({ width: 3, height: 3, cells: rowsOf(restoreBoard(text)).flatMap((row) => row.reverse()) });
    const away = bob.at({ guildId: null });
    const answer = await away.say(`/solve board:${mirror("1 2 3/4 5 6/7 8 0")} goal:${mirror(board)}`);
    expect(buttonOn(answer, "Share")).toBeUndefined();
    expect((await cy.say(`/puzzle new board:${board}`)).ephemeral).toBe(true);
    for (const player of [ann, bob, cy]) expect((await run(player, card)).content).toContain("with help");
    await run(discord.player({ name: "Di" }), card, { wasted: 2 });
    expect(await standings(ann, card)).toEqual(["Di", "Ann"]);
  });

  it.each(["/hint", "/hint level:distance", "/hint level:method", "/solve", "/explain", "/compare"])(
    "by %s waits for the racer's word, and then costs the rank",
    async (command) => {
      const { ann, bob, run } = await roundWorld();
      const card = await ann.say("/race");
      for (const player of [ann, bob]) await player.tap(card, "🏁");
      expect(buttonOn(await ann.say(command), "⚠️")).toBeDefined();
      expect(buttonOn(await bob.insist(command), "Share")).toBeUndefined();
      for (const player of [bob, ann]) await run(player, card, { seconds: 1 });
      expect(await standings(ann, card)).toEqual(["Ann"]);
    },
  );

  it("counts before joining by each command that takes a board, also turned and with its tiles renamed", async () => {
    const { ann, run, discord } = await roundWorld();
    const card = await ann.say("/race");
    const board = await ann.tap(card, "🏁");
    const disguise = (text) => {
      const cells = restoreBoard(text).cells.map((tile) => tile && (tile % 8) + 1);
      return formatBoard({ width: 3, height: 3, cells: cells.reverse() });
    };
    const puzzle = `board:${disguise(boardIn(board))} goal:${disguise("1 2 3/4 5 6/7 8 0")}`;
    const moves = `moves:${[...(await solutionOf(board))].map(opposite).join("")}`;
    for (const command of [
      "/solve",
      "/solve metric:multi",
      "/explain",
      "/compare",
      `/check ${moves}`,
      `/review ${moves}`,
      "/puzzle new",
    ]) {
      const player = discord.player();
      const answer = await player.say(`${command} ${puzzle}`);
      expect([command, answer.ephemeral, buttonOn(answer, "Share")]).toEqual([command, true, undefined]);
      expect(answer.content).toContain("open race's board");
      await run(player, card);
    }
    expect((await ann.tap(card, "📊")).content).toMatch(/^1 racing · 7 had help$/m);
  });

  it("counts for the next attempt if its answer comes after the finish", async () => {
    const { ann, bot, run } = await roundWorld();
    const card = await ann.say("/race rules:fewest");
    const solution = await solutionOf(await ann.tap(card, "🏁"), 1);
    await ann.say(`/move path moves:${solution[0]}`);
    const [answer, release] = await searchGate(bot)(() => ann.insist("/solve"), ann.id);
    expect((await ann.say(`/move path moves:${solution.slice(1)}`)).content).toContain("no help");
    release();
    await answer;
    expect((await run(ann, card)).content).toContain("with help");
  });

  it("keeps reviews, replays and sharing shut until the close, and costs nothing after it", async () => {
    const { ann, bob, cy, run, pass, db } = await roundWorld();
    const early = await cy.say("/solve board:4 1 3/7 2 6/0 5 8");
    const card = await ann.say("/race");
    const done = await run(ann, card, { wasted: 1 });
    await bob.tap(card, "🏁");
    for (const reply of [await ann.say("/review"), await ann.tap(done, "Review"), await ann.tap(done, "Replay")]) {
      expect(reply).toMatchObject({ attachments: [], content: expect.stringContaining("when the race closes") });
    }
    // As if the race had happened to deal a board that was answered before it opened.
    const { board } = await db.selectFrom("rounds").select("board").executeTakeFirst();
    await db.updateTable("rounds").set({ board: "4 1 3/7 2 6/0 5 8" }).execute();
    expect((await cy.tap(early, "Share")).ephemeral).toBe(true);
    await db.updateTable("rounds").set({ board }).execute();
    pass(600);
    for (const name of ["Review", "Replay"])
      expect((await ann.tap(await ann.tap(done, name), "Share")).ephemeral).toBe(false);
    expect((await bob.say("/hint")).content).toContain("/move");
  });
});

describe("a duel", () => {
  it("pings only the opponent, admits only the two, and closes when both have finished", async () => {
    const { ann, bob, cy, run } = await roundWorld();
    const card = await ann.say("/race opponent:@Bob minutes:600");
    expect(card.pinged).toEqual([bob.id]);
    for (const name of ["🏁", "Decline"]) expect((await cy.tap(card, name)).content).toContain("two other people");
    const done = await run(bob, card, { seconds: 9 });
    for (const player of [ann, bob])
      expect((await player.tap(card, "Decline")).content).toContain("can call it off until");
    await run(ann, card, { seconds: 8 });
    const closed = await cardShowing(cy, card, /closed/);
    expect([placed(closed), await wins(cy)]).toEqual([["Ann", "Bob"], ["Ann · 1 win"]]);
    expect(buttonOn(await bob.tap(done, "Review"), "Share")).toBeDefined();
    expect((await cy.tap(closed, "Rematch")).ephemeral).toBe(true);
    expect((await bob.tap(closed, "Rematch")).pinged).toEqual([ann.id]);
  });

  it("still pings when its deal was so slow that the reply had to be deferred", async () => {
    const { ann, bob, bot } = await roundWorld({ env: { SOLVE_SECONDS: "0.05" } });
    const [exchange, release] = await searchGate(bot)(() => ann.type("/race opponent:@Bob size:5 difficulty:hard"));
    expect((await exchange.acknowledged).type).toBe(5);
    release();
    const card = await exchange.answered;
    expect([card.pinged, bob.messages().length]).toEqual([[bob.id], 1]);
    await bob.tap(card, "Accept");
    await cardShowing(ann, card, /Ann against Bob/);
  });

  it("can be declined, which gives no win, but not withdrawn by one who has seen the board", async () => {
    const { ann, bob, run, pass } = await roundWorld();
    const card = await ann.say("/race opponent:@Bob");
    await run(ann, card);
    expect((await ann.tap(card, "Decline")).content).toContain("until anyone has seen");
    await pressOn(bob, card, "Decline");
    await cardShowing(ann, card, /declined/);
    expect((await bob.tap(card, "🏁")).content).toContain("has closed");
    pass(600);
    expect(await wins(ann)).toEqual([]);
  });

  it("that is off says who ended it, gives nobody a result, and can be asked for again at once", async () => {
    const { ann, bob, run, pass } = await roundWorld();
    const card = await ann.say("/race opponent:@Bob");
    await pressOn(ann, card, "Challenger: withdraw");
    const withdrawn = await cardShowing(ann, card, /Ann withdrew/);
    const second = await ann.tap(withdrawn, "Rematch");
    await pressOn(bob, second, "Decline");
    await cardShowing(ann, second, /Bob declined/);
    const third = await ann.tap(withdrawn, "Rematch");
    expect(boardIn(await ann.tap(third, "Challenger: play"))).toBeDefined();
    await run(ann, third);
    pass(600);
    expect((await ann.tap(third, "📊")).content).toMatch(/not accepted in time.*neither won nor lost/s);
    expect((await cardShowing(ann, third, /not accepted/)).content).not.toContain("🥇");
  });

  it("gives its loser nothing when its winner deletes their data, which takes their settings along", async () => {
    const { ann, bob, run, db } = await roundWorld();
    await ann.say("/settings theme:contrast");
    const card = await ann.say("/race opponent:@Bob");
    await run(ann, card, { seconds: 1 });
    await run(bob, card, { seconds: 2 });
    await ann.say("/mydata delete confirm:true");
    expect((await cardShowing(bob, card, /passes to nobody/)).content).toContain("🥈 Bob");
    expect(await wins(bob)).toEqual([]);
    expect((await bob.tap(await cardShowing(bob, card, /closed/), "Rematch")).content).toContain("deleted their data");
    const rows = await Promise.all(["rounds", "finishes"].map((table) => db.selectFrom(table).selectAll().execute()));
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`contrast|${ann.id}`));
  });

  it("under fewest tells no winner that they lost, and a finish after the winner's replay sets no record", async () => {
    const { ann, bob, run, pass } = await roundWorld();
    const card = await ann.say("/race opponent:@Bob rules:fewest");
    await run(ann, card, { wasted: 1 });
    const moves = await solutionOf(await bob.tap(card, "🏁"));
    await ann.tap(card, "🏁");
    pass(600);
    expect((await ann.say("/puzzle quit")).content).toMatch(/ended this attempt.*took place 1/s);
    expect((await bob.say(`/move path moves:${moves}`)).content).toMatch(/were public by then.*after the close/s);
    expect((await bob.say("/stats")).content).not.toMatch(/[1-9] optimal/);
    expect((await bob.tap(card, "📊")).content).toContain("1 finished · 1 ran out of time");
  });

  it("under fewest stays open after both have finished", async () => {
    const { ann, bob, run } = await roundWorld();
    const card = await ann.say("/race opponent:@Bob rules:fewest");
    for (const player of [ann, bob]) await run(player, card, { wasted: 1 });
    await run(bob, card);
    expect([await standings(ann, card), await wins(ann)]).toEqual([["Bob", "Ann"], []]);
  });

  it.each(["@Ann", "@Slidewise"])("is refused against %s", async (opponent) => {
    const { ann } = await roundWorld();
    expect(await ann.say(`/race opponent:${opponent}`)).toMatchObject({ ephemeral: true, components: [] });
  });
});

describeOnBoth("races", (newDatabase) => {
  it("give a win only for an unhelped finish, on a hard enough board that two have seen", async () => {
    const { ann, bob, run, pass } = await roundWorld({ database: await newDatabase() });
    const race = async (options, play) => {
      await play(await ann.say(`/race ${options}`));
      pass(600);
    };
    const bothFinish = async (card) => [await run(ann, card, { seconds: 1 }), await run(bob, card, { seconds: 2 })];
    await race("difficulty:easy", bothFinish);
    await race("size:3x2 difficulty:hard", bothFinish);
    await race("", (card) => run(ann, card));
    await race("", async (card) => {
      await Promise.all([ann, bob].map((player) => player.tap(card, "🏁")));
      await ann.insist("/hint");
      await run(ann, card);
    });
    expect(await wins(ann)).toEqual([]);
    await race("", bothFinish);
    for (const options of ["rules:fewest", "opponent:@Bob"]) {
      await race(options, async (card) => [
        await ann.tap(card, "🏁"),
        await ann.say("/puzzle quit"),
        await run(bob, card),
      ]);
    }
    await bothFinish(await ann.say("/race"));
    expect(await wins(ann)).toEqual(["Bob · 2 wins", "Ann · 1 win"]);
  });

  it("close a duel whose two players finish together", async () => {
    const { ann, bob } = await roundWorld({ database: await newDatabase() });
    for (let duel = 0; duel < 4; duel++) {
      const card = await ann.say("/race opponent:@Bob");
      const [board] = await Promise.all([ann, bob].map((player) => player.tap(card, "🏁")));
      const finish = `/move path moves:${await solutionOf(board)}`;
      await Promise.all([ann, bob].map((player) => player.say(finish)));
      expect((await ann.tap(card, "📊")).content).toContain("closed");
    }
  });

  it("are exported without their boards, lose a deleted player, and expire", async () => {
    const { ann, bob, cy, run, pass, db, clock, discord } = await roundWorld({ database: await newDatabase() });
    const card = await ann.say("/race");
    await ann.say("/race opponent:@Cy");
    const board = boardIn(await bob.tap(card, "🏁"));
    expect(JSON.stringify(await exported(ann))).not.toContain(board);
    await run(ann, card, { seconds: 1 });
    await run(bob, card, { seconds: 2 });
    expect((await exported(ann)).races).toMatchObject([
      { serverId: discord.guildId, openedByYou: true, firstSeenAt: expect.any(String), helped: false },
      { openedByYou: true, joinedAt: null },
    ]);
    expect((await exported(cy)).races).toMatchObject([{ challenged: true }]);
    const stranger = discord.player({ guildId: OTHER_SERVER });
    await stranger.say(`/solve board:${board}`);
    const { races } = await exported(stranger);
    expect([races.length, races[0].helped, races[0].serverId, races[0].channelId]).toEqual([
      1,
      true,
      undefined,
      undefined,
    ]);

    for (const player of [ann, cy]) await player.say("/mydata delete confirm:true");
    const rows = await Promise.all(["rounds", "entries"].map((table) => db.selectFrom(table).selectAll().execute()));
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${ann.id}|${cy.id}`));
    expect(placed(await cardShowing(bob, card, /^(?!.*Ann).*Bob/s))).toEqual(["Bob"]);
    pass(600);
    expect(await wins(bob)).toEqual([]);

    clock.now += 30 * DAY_MS;
    await expire(db, clock.now);
    expect([await wins(bob), await db.selectFrom("entries").selectAll().execute()]).toEqual([[], []]);
    expect((await bob.tap(card, "📊")).content).toContain("no longer stored");
    expect((await bob.say("/review")).attachments).toHaveLength(1);
  });
});
