import { describe, expect, it } from "vitest";
import { formatBoard, formatMoves } from "../../src/notation/write.js";
import { LESSONS } from "../../src/puzzle/method/course.js";
import { Outbox } from "../../src/web/page/outbox.js";
import { startWorld } from "../support/bot.js";
import { boardIn, buttonOn, exported, publicBoards } from "../support/chat.js";
import { ranked } from "../support/daily.js";
import { describeOnBoth } from "../support/databases.js";
import { attach } from "../support/photos.js";
import { fullRun } from "../support/requirements.js";
import { cardShowing, roundWorld, solutionOf } from "../support/rounds.js";
import { batchOn, linkFor, linkIn, playOnPage, shortestFor, visit } from "../support/web.js";

const FAR = "8 6 7/2 5 4/3 0 1";
const boardOf = ({ game }) => formatBoard(game.board);

/** Presses 🎮 on a message, and opens the link. */
async function openFrom(player, message) {
  const reply = await player.tap(message, "🎮");
  expect(reply.ephemeral).toBe(true);
  const page = await visit(linkIn(reply));
  return { page, shown: await page.next("game") };
}

const finish = async ({ page, shown }) => page.ask(batchOn(shown, await shortestFor(shown)), "game");

describeOnBoth("one game in two places", (newDatabase) => {
  it("never forks: of two tabs that move at once, one is shown the other's move", async () => {
    const { player } = await startWorld({ web: {}, database: await newDatabase() });
    const { page, link, shown } = await playOnPage(player, `/puzzle new board:${FAR}`);
    const tab = await visit(link, { secret: page.secret });
    const batches = [batchOn(shown, "U"), batchOn(await tab.next("game"), "L")];
    for (const [index, each] of [page, tab].entries()) each.send(batches[index]);
    const told = await Promise.race([page.next("game"), tab.next("game")]);
    expect([told.game.version, boardOf(told)]).toEqual([1, await player.position()]);
    expect((await exported(player)).games[0].moveCount).toBe(1);
  });

  it("counts a batch once, undoes the chat's move, and brings the chat's board up to date", async () => {
    const { player } = await startWorld({ web: {}, database: await newDatabase() });
    const { page } = await playOnPage(player, `/puzzle new board:${FAR}`);
    await player.say("/move up times:2");
    const { serial, game } = await page.next("game");
    const outbox = new Outbox(game, serial);
    outbox.undo(5);
    outbox.slide(["L"], 5);
    const batch = { type: "moves", ...outbox.takeBatch() };
    await page.ask(batch, "saved");
    expect((await page.ask(batch, "game")).game).toMatchObject({ version: 3, moveCount: 5, board: outbox.board });
    await expect.poll(() => publicBoards(player)).toEqual(["8 6 7/2 5 4/0 3 1"]);
  });
});

describe("free play", () => {
  it("deals where there is no game, and finishes with the optimum, the pace and a replay", async () => {
    const { player } = await startWorld({ web: {} });
    const page = await visit(await linkFor(player));
    await page.next("no-game");
    const shown = await page.ask({ type: "deal", width: 2, height: 3, goal: "blank-first" }, "game");
    expect([formatBoard(shown.game.goal), boardOf(shown)]).toEqual(["0 1/2 3/4 5", await player.position()]);
    const moves = await shortestFor(shown);
    const { caption } = await page.ask(batchOn(shown, moves, 250), "game");
    expect(caption.result.movesPerSecond).toBeCloseTo((4 * moves.length) / (moves.length - 1));
    await expect.poll(() => JSON.stringify(page.heard)).toContain("That is optimal");
    const { replay } = await page.ask({ type: "replay" }, "replay");
    expect([formatMoves(replay.moves), replay.times]).toEqual([moves, [...moves].map((_, index) => index * 250)]);
    const next = await page.ask({ type: "choose", offer: caption.offers[0].id }, "game");
    expect(next.game).toMatchObject({ status: "playing", goal: shown.game.goal });
  });

  it("gives hints of every level, and never more than the hint", async () => {
    const { player } = await startWorld({ web: {} });
    const { page } = await playOnPage(player, "/puzzle new board:5 1 6/4 7 2/8 0 3");
    const hint = async (level) => (await page.ask({ type: "hint", level }, "hint")).hint;
    expect(await hint("distance")).toMatchObject({ moves: [], marks: { distance: expect.stringMatching(/^\d+$/) } });
    expect((await hint("move")).moves).toHaveLength(1);
    expect(await hint("method")).toMatchObject({ moves: [..."ULUR"], marks: { tiles: [1] } });
    await page.ask({ type: "replay" }, "problem");
    expect(JSON.stringify(page.heard).replace(/","/g, "")).not.toMatch(/[UDLR]{5}/);
    expect((await exported(player)).games[0].helped).toBe(true);
  });

  it("asks before a restart that loses much, and restarts only what was asked about", async () => {
    const { player } = await startWorld({ web: {} });
    const { page, shown } = await playOnPage(player, `/puzzle new board:${FAR}`);
    await page.ask(batchOn(shown, `${"UD".repeat(30)}L`), "saved");
    const { question } = await page.ask({ type: "restart", agreed: true }, "question");
    expect(boardOf(await page.ask(question.ask, "game"))).toBe(FAR);
  });

  it("sends the photo, but not to the text theme", async () => {
    const { player } = await startWorld({ web: {} });
    const { page, shown } = await playOnPage(player, "/puzzle new", attach());
    expect([shown.game.hasPhoto, (await page.next("photo")).bytes.length > 100]).toEqual([true, true]);
    await player.say("/settings theme:text");
    expect((await page.next("game")).game.hasPhoto).toBe(false);
  });

  it("follows the chat to another game, and looking makes no game current", async () => {
    const { player } = await startWorld({ web: {} });
    const { page } = await playOnPage(player, "/puzzle new");
    await player.say(`/puzzle new board:${FAR}`);
    const { game } = await page.next("follow");
    const newest = boardIn(await player.say("/puzzle new size:2x3"));
    expect(boardOf(await page.ask({ type: "open", game }, "game"))).toBe(FAR);
    expect(await player.position()).toBe(newest);
  });

  it("catches the chat up in text where Discord refuses the picture, and not once it can no longer edit", async () => {
    const { ann, discord, pass } = await roundWorld({ web: {} });
    const old = await playOnPage(discord.player(), `/puzzle new board:${FAR}`);
    pass(15 * 60);
    await old.page.ask(batchOn(old.shown, "U"), "saved");
    const { page, shown, message } = await playOnPage(ann, `/puzzle new board:${FAR}`);
    discord.faults.failNext({ match: /^PATCH/, status: 400, code: 400_001, withFiles: true });
    await page.ask(batchOn(shown, "U"), "saved");
    await cardShowing(ann, message, /1 move.*```/s);
    expect(discord.requests.filter(({ method }) => method === "PATCH")).toHaveLength(2);
  });
});

describe("the chat's board", () => {
  it("is left alone while play goes on, and then redrawn once", async () => {
    const { player, discord } = await startWorld({ web: {} });
    const { page, shown } = await playOnPage(player, `/puzzle new board:${FAR}`);
    for (const [version, move] of [..."UULDD"].entries()) page.send({ ...batchOn(shown, move), version });
    await expect.poll(() => publicBoards(player)).toEqual(["2 8 7/3 6 4/0 5 1"]);
    expect(discord.requests.filter(({ method }) => method === "PATCH")).toHaveLength(1);
  });

  it("gets the optimum that the page's search proves", async () => {
    const { player } = await startWorld({ web: {} });
    const { page, shown, message } = await playOnPage(player, `/puzzle new board:${FAR}`);
    page.send(batchOn(shown, await shortestFor(shown, 1)));
    await cardShowing(player, message, /2 over the optimal 31/);
  });
});

describe("the daily", () => {
  it("ranks a finish on the page, and help there only after the chat's warning", async () => {
    const { ann, bob } = await roundWorld({ web: {} });
    const [own, helped] = [await playOnPage(ann, "/daily"), await playOnPage(bob, "/daily")];
    const warning = (await bob.say("/hint")).content;
    const { question } = await helped.page.ask({ type: "hint", level: "distance", agreed: true }, "question");
    expect([question.text, (await exported(bob)).games[0].helped]).toEqual([warning, false]);
    await helped.page.ask(question.ask, "hint");
    await Promise.all([finish(own), finish(helped)]);
    expect(ranked(await ann.say("/leaderboard"))).toEqual(["Ann"]);
  });

  it("opens from 🎮 on a shared result", async () => {
    const { ann, bob } = await roundWorld({ web: {} });
    const board = await ann.say("/daily");
    const result = await ann.tap(await ann.say(`/move path moves:${await solutionOf(board)}`), "📣");
    const opened = await openFrom(bob, result);
    expect(boardOf(opened.shown)).toBe(boardIn(board));
    await finish(opened);
    expect(ranked(await ann.say("/leaderboard")).sort()).toEqual(["Ann", "Bob"]);
  });

  it("warns of a hint for a board near it, and then gives it", async () => {
    const { ann, bob } = await roundWorld({ web: {} });
    const solution = await solutionOf(await bob.say("/daily"));
    const near = boardIn(await bob.say(`/move path moves:${solution.slice(0, 2)}`));
    const begun = await ann.insist(`/puzzle new board:${near}`);
    const { page } = await openFrom(ann, begun);
    const { question } = await page.ask({ type: "hint", level: "move" }, "question");
    expect(question.text).toContain("close enough to the daily's");
    await page.ask(question.ask, "hint");
  });
});

describe("a race", () => {
  it("is timed by the server from the board's first sight, whatever the page says", async () => {
    const { ann, bob, cy, pass, run } = await roundWorld({ web: {} });
    const card = await ann.say("/race");
    const link = linkIn(await ann.tap(card, "🎮"));
    await bob.tap(card, "🏁");
    pass(20);
    const page = await visit(link);
    const racers = [{ page, shown: await page.next("game") }, await openFrom(bob, card)];
    expect(racers.map(({ shown }) => shown.game.elapsedMs)).toEqual([0, 20_000]);
    await run(cy, card, { seconds: 7 });
    pass(1);
    for (const racer of racers) await finish(racer);
    const { content } = await ann.tap(card, "📊");
    expect(content).toMatch(/Cy · 0:07\S* · \d+ moves\n.*Ann · 0:08\S* · \d+ moves · 🎮\n.*Bob · 0:28.*🎮/);
    expect(buttonOn(await cardShowing(ann, card, /Bob.*🎮/), "🎮")).toBeDefined();
  });

  it("shows its standings change, and no moves until it closes", async () => {
    const { ann, discord, pass, run } = await roundWorld({ web: {} });
    const card = await ann.say("/race minutes:1");
    const racer = await openFrom(ann, card);
    const { page } = racer;
    await run(discord.player({ name: "<b>*Di*</b>" }), card, { seconds: 3 });
    const places = () => page.heard.findLast(({ type }) => type === "standings").standings.places;
    await expect.poll(places).toMatchObject([{ name: "<b>*Di*</b>", isOwn: false }]);
    const { game, caption } = await finish(racer);
    expect([game.undoable, caption.canReplay]).toEqual([[], false]);
    await page.ask({ type: "replay" }, "problem");
    expect(JSON.stringify(page.heard)).not.toMatch(/[UDLR]{3}|"[UDLR]"/);
    pass(60);
    await page.ask({ type: "replay" }, "replay");
  });

  it("gives a duel's board only to the two", async () => {
    const { ann, bob, cy } = await roundWorld({ web: {} });
    const card = await ann.say(`/race opponent:${bob.id}`);
    const outsider = await visit(linkIn(await cy.tap(card, "🎮")));
    await Promise.all([outsider.next("no-game"), outsider.next("problem")]);
    for (const player of [bob, ann]) await finish(await openFrom(player, card));
    await cardShowing(ann, card, /🥇.*🎮/);
  });

  it("for the fewest moves offers another attempt", async () => {
    const { ann } = await roundWorld({ web: {} });
    const { page, shown } = await openFrom(ann, await ann.say("/race rules:fewest"));
    const { caption } = await page.ask(batchOn(shown, await shortestFor(shown, 1)), "game");
    const again = await page.ask({ type: "choose", offer: caption.offers[0].id }, "game");
    expect([boardOf(again), again.game.id === shown.game.id]).toEqual([boardOf(shown), false]);
  });
});

describe("the course", () => {
  it("ends a drill of each lesson on the page at the same move as on the server", async () => {
    const { player } = await startWorld({ web: { limitsRates: false } });
    await player.say(`/puzzle new board:${FAR}`);
    for (const lesson of LESSONS.slice(0, fullRun ? undefined : 3)) {
      const { page, shown } = await openFrom(
        player,
        await player.tap(await player.say(`/learn lesson:${lesson}`), "🎯"),
      );
      const outbox = new Outbox(shown.game, shown.serial);
      do {
        const { hint } = await page.ask({ type: "hint", level: "method" }, "hint");
        for (const move of hint.moves) outbox.slide([move], 9);
        outbox.confirm((await page.ask({ type: "moves", ...outbox.takeBatch() }, "saved")).version);
      } while (!outbox.isOver);
      const { game, caption } = await page.next("game");
      expect(game, lesson).toMatchObject({ status: "solved", board: outbox.board });
      expect(caption.offers.map(({ id }) => id.split(":")[0])).toEqual(["drill", "resume"]);
      page.socket.close();
    }
  });

  it("grades each move of a review's drill", async () => {
    const { player } = await startWorld({ web: {} });
    const solution = await solutionOf(await player.say(`/puzzle new board:${FAR}`), 1);
    await player.say(`/move path moves:${solution}`);
    const { page, shown } = await openFrom(player, await player.tap(await player.say("/review"), "Try it again"));
    await page.ask(batchOn(shown, (await shortestFor(shown))[0]), "saved");
    await expect.poll(() => page.heard.at(-1).caption?.text).toContain("That was optimal");
  });
});
