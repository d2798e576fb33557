import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { WEB_SESSIONS } from "../../src/app/players/web-sessions.js";
import { formatBoard } from "../../src/notation/write.js";
import { startWorld } from "../support/bot.js";
import { buttonOn, exported } from "../support/chat.js";
import { describeOnBoth } from "../support/databases.js";
import { roundWorld } from "../support/rounds.js";
import { batchOn, linkFor, newSecret, openSocket, playOnPage, visit } from "../support/web.js";

const FAR = "8 6 7/2 5 4/3 0 1";
const refusalOf = async (page) => (await page.next("refused")).refusal;
const withoutToken = (link) => link.split("#")[0];

describe("with no WEB_URL", () => {
  it("there is no 🎮, and /puzzle web names the setting", async () => {
    const { player } = await startWorld();
    for (const line of ["/puzzle new", "/race"]) expect(buttonOn(await player.say(line), "🎮")).toBeUndefined();
    expect(await player.say("/puzzle web")).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining("WEB_URL"),
    });
  });
});

describeOnBoth("a link", (newDatabase) => {
  it("lets in one browser of those that come at once, and that one again", async () => {
    const { player } = await startWorld({ web: {}, database: await newDatabase() });
    const link = await linkFor(player);
    expect((await fetch(link)).status).toBe(200);
    const pages = await Promise.all([1, 2, 3].map(() => visit(link)));
    const answers = await Promise.all(pages.map((page) => page.next("no-game").catch(() => page.next("refused"))));
    expect(answers.map(({ type, refusal }) => refusal ?? type).sort()).toEqual(["bad-link", "bad-link", "no-game"]);
    const { secret } = pages[answers.findIndex(({ type }) => type === "no-game")];
    await (await visit(withoutToken(link), { secret })).next("no-game");
    expect(await refusalOf(await visit(withoutToken(link)))).toBe("no-session");
  });

  it("is in the export without its secrets, and /mydata delete ends its session at once", async () => {
    const { player, db } = await startWorld({ web: {}, database: await newDatabase() });
    const { page, link } = await playOnPage(player, `/puzzle new board:${FAR}`);
    const unused = await linkFor(player);
    const { webSessions } = await exported(player);
    expect(webSessions.map(({ used }) => used).sort()).toEqual([false, true]);
    expect(Object.keys(webSessions[0])).toEqual(["serverId", "name", "opens", "used", "createdAt", "expiresAt"]);
    await player.say("/mydata delete confirm:true");
    expect(await refusalOf(page)).toBe("deleted");
    expect(await refusalOf(await visit(withoutToken(link), { secret: page.secret }))).toBe("no-session");
    expect(await refusalOf(await visit(unused))).toBe("bad-link");
    for (const table of ["web_sessions", "players"])
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
  });
});

describe("a session", () => {
  it("comes of a link for ten minutes, and lasts while it is used", async () => {
    const { ann, pass } = await roundWorld({ web: {} });
    const [link, late] = [await linkFor(ann), await linkFor(ann)];
    pass(599);
    const { secret, next } = await visit(link);
    await next("no-game");
    pass(1);
    expect(await (await visit(late)).next("refused")).toMatchObject({
      refusal: "bad-link",
      message: expect.stringContaining("/puzzle web"),
    });
    const again = () => visit(withoutToken(link), { secret });
    for (const _ of [1, 2]) {
      pass(WEB_SESSIONS.idleMs / 1000 - 2);
      await (await again()).next("no-game");
    }
    pass(WEB_SESSIONS.idleMs / 1000);
    expect(await refusalOf(await again())).toBe("no-session");
  });

  it("takes no move once it has expired under an open page", async () => {
    const { ann, pass } = await roundWorld({ web: {} });
    const { page, shown } = await playOnPage(ann, `/puzzle new board:${FAR}`);
    pass(WEB_SESSIONS.idleMs / 1000);
    page.send(batchOn(shown, "U"));
    expect([await refusalOf(page), await ann.position()]).toEqual(["no-session", FAR]);
  });

  it("ends when its player has opened ten newer ones", async () => {
    const { player, bot } = await startWorld({ web: { limits: { pagesPerPlayer: 20 } } });
    const pages = [];
    for (let count = 0; count <= WEB_SESSIONS.mostPerPlayer; count++) {
      pages.push(await visit(await linkFor(player)));
      await pages.at(-1).next("no-game");
      const now = bot.app.now();
      await expect.poll(() => bot.app.now()).toBeGreaterThan(now);
    }
    expect(await refusalOf(pages[0])).toBe("no-session");
    await pages[1].ask({ type: "ping" }, "pong");
  });

  it("leaves no secret in the database or the logs, and no stored hash lets anyone in", async () => {
    const { player, discord, database, db, logs } = await startWorld({ web: {}, expectErrors: true });
    const { page, link } = await playOnPage(player, "/puzzle new");
    discord.faults.failNext({ match: /callback/, status: 400, code: 50035 });
    player.type("/puzzle web");
    await expect.poll(() => logs.some(({ level }) => level === "error")).toBe(true);
    const folder = dirname(database.file);
    const kept = readdirSync(folder).map((name) => readFileSync(join(folder, name), "latin1")) + JSON.stringify(logs);
    for (const secret of [new URL(link).hash.slice(1), page.secret, "/play/#"]) expect(kept).not.toContain(secret);
    for (const row of await db.selectFrom("web_sessions").selectAll().execute()) {
      const secret = Buffer.from(row.secret_hash ?? row.link_hash, "base64url").toString("hex");
      expect(await refusalOf(await visit(link, { link: row.link_hash, secret }))).toBe("bad-link");
    }
  });

  it("reaches no game of another player's", async () => {
    const { player, discord } = await startWorld({ web: {} });
    const board = await player.say(`/puzzle new board:${FAR}`);
    const [{ id }] = (await exported(player)).games;
    const other = discord.player();
    expect(buttonOn(await other.tap(board, "🎮"), "🎮")).toBeUndefined();
    const page = await visit(await linkFor(other), { game: id });
    await page.next("no-game");
    await page.ask({ type: "open", game: id }, "problem");
    await page.ask({ type: "choose", offer: `resume:${id}` }, "problem");
    expect(page.unread.map(({ type }) => type)).toEqual(["preferences"]);
  });
});

describe("the public port", () => {
  it("serves the page under a strict policy and within its size, and nothing else", async () => {
    const { player } = await startWorld({ web: {}, env: { PORT: "0" } });
    const link = await linkFor(player);
    const get = (path) => fetch(new URL(path, link), { redirect: "manual" });
    const policy = (await get(".")).headers.get("content-security-policy");
    expect(policy).toMatch(/default-src 'none'.*frame-ancestors 'none'.*script-src 'self';/);
    expect(policy).not.toMatch(/unsafe|\*/);
    const sizeOf = async (name) => gzipSync(await (await get(name)).arrayBuffer()).length;
    expect((await sizeOf("page.js")) + (await sizeOf("style.css"))).toSatisfy((size) => size > 5_000 && size <= 60_000);
    expect((await get("/play")).headers.get("location")).toBe("/play/");
    for (const path of ["/metrics", "/healthz", "metrics", "/command", "/files/1", "main.ts", "..%2Fpackage.json"]) {
      expect((await get(path)).status, path).toBe(404);
    }
  });

  it("takes a WebSocket only from its own origin", async () => {
    const link = await linkFor((await startWorld({ web: {} })).player);
    for (const origin of ["https://example.com", "null", ""]) {
      await expect(openSocket(link, { origin })).rejects.toThrow("403");
    }
  });
});

describe("a page that breaks a rule", () => {
  it("is refused with the reason, and nobody else notices", async () => {
    const { player, discord } = await startWorld({ web: {} });
    const bystander = await playOnPage(discord.player(), `/puzzle new board:${FAR}`);
    const { page: first, link, shown } = await playOnPage(player, `/puzzle new board:${FAR}`);
    const malformed = [
      "{",
      "null",
      Buffer.from("{}"),
      JSON.stringify({ type: "solve" }),
      JSON.stringify({ type: "hello", protocol: 1, secret: newSecret() }),
      JSON.stringify({ type: "deal", width: 11, height: 3, goal: "standard" }),
      JSON.stringify(batchOn(shown, "X")),
      JSON.stringify(batchOn(shown, "U", -1)),
      JSON.stringify(batchOn(shown, "UD".repeat(126))),
    ];
    for (const message of [...malformed, "x".repeat(16 * 1024 + 1)]) {
      const page = await visit(link, { secret: first.secret });
      await page.next("game");
      page.socket.send(message);
      expect(await page.closed).toEqual(malformed.includes(message) ? [1008, "malformed"] : [1009, ""]);
    }
    expect(await refusalOf(await visit(link, { protocol: 0 }))).toBe("outdated");
    expect(await bystander.page.ask(batchOn(bystander.shown, "U"), "saved")).toMatchObject({ version: 1 });
    expect(await player.position()).toBe(FAR);
  });

  it("saves none of a batch with an illegal move, and gets the true board", async () => {
    const { player } = await startWorld({ web: {} });
    const { page, shown } = await playOnPage(player, `/puzzle new board:${FAR}`);
    const { game, rejected } = await page.ask(batchOn(shown, "UUU"), "game");
    expect([formatBoard(game.board), game.version, rejected]).toEqual([FAR, 0, expect.any(String)]);
  });

  it.each([
    ["moves", (shown) => batchOn(shown, "UDUDUD")],
    ["messages", () => ({ type: "ping" })],
    ["asks", () => ({ type: "replay" })],
  ])("is cut off past the rate of %s", async (rate, messageOn) => {
    const { player, discord } = await startWorld({ web: { limits: { [rate]: { perSecond: 0.001, burst: 5 } } } });
    const { page, shown } = await playOnPage(player, `/puzzle new board:${FAR}`);
    for (let sent = 0; sent < 6; sent++) page.send(messageOn(shown));
    expect(await page.closed).toEqual([1008, "too-fast"]);
    const other = await playOnPage(discord.player(), `/puzzle new board:${FAR}`);
    await other.page.ask(batchOn(other.shown, "U"), "saved");
  });

  it("makes room by closing the player's oldest, and a full server uses up no link", async () => {
    const { player, discord } = await startWorld({ web: { limits: { pagesPerPlayer: 1, pages: 2 } } });
    const { page, link } = await playOnPage(player, "/puzzle new");
    const second = await visit(link, { secret: page.secret });
    expect(await refusalOf(page)).toBe("too-many-tabs");
    await playOnPage(discord.player(), "/puzzle new");
    const third = await linkFor(discord.player());
    expect(await (await visit(third)).closed).toEqual([1013, "full"]);
    second.socket.close();
    await expect.poll(async () => (await visit(third)).next("no-game")).toBeDefined();
  });

  it("does not keep others out by saying nothing", async () => {
    const { player } = await startWorld({ web: { limits: { strangers: 1 } } });
    const link = await linkFor(player);
    const silent = await openSocket(link);
    await (await visit(link)).next("no-game");
    expect(await refusalOf(silent)).toBe("full");
    const impatient = await startWorld({ web: { limits: { helloMs: 1 } } });
    expect(await refusalOf(await openSocket(await linkFor(impatient.player)))).toBe("silent");
  });
});
