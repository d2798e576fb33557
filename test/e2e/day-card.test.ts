import { describe, expect, it } from "vitest";
import { ROLES } from "../../src/playground/common/chat.js";
import { Permission } from "../../src/playground/stand-in/index.js";
import { BOT_PERMISSIONS } from "../../src/playground/stand-in/people.js";
import { DAY_MS } from "../../src/puzzle/days.js";
import { boardIn, buttonOn, lettersIn } from "../support/chat.js";
import { ranked } from "../support/daily.js";
import { describeOnBoth } from "../support/databases.js";
import { adminOf, cardsOf, cardWorld, nextCardIn } from "../support/day-cards.js";

const OTHER_SERVER = "900000000000000001";
const named = (discord, ...names) => names.map((name) => discord.player({ name }));
const posts = (discord) => discord.requests.filter(({ method, path }) => method === "POST" && /^\/channels/.test(path));

describe("/server daily", () => {
  it("says when the next card comes, shows what is set, and keeps what is left out", async () => {
    const { admin, goTo } = await cardWorld();
    expect((await admin.say("/server daily")).content).toContain("No card of the day is set");
    const set = await admin.say("/server daily at:9am timezone:tehran role:@Puzzlers");
    expect([set.ephemeral, nextCardIn(set)]).toEqual([true, new Date("2030-01-11T05:30Z")]);
    await admin.say("/server daily at:18:30");
    const shown = await admin.say("/server daily");
    expect(nextCardIn(shown)).toEqual(new Date("2030-01-10T15:00Z"));
    expect(shown.content).toMatch(new RegExp(`<#${admin.channelId}> at 18:30 Asia/Tehran.*<@&${ROLES[0].id}>`, "s"));
    expect((await admin.tap(shown, "Ping nobody")).content).toContain("It pings nobody");
    expect((await admin.say("/server daily enabled:false")).content).toMatch(/are off.*18:30 Asia\/Tehran/s);
    expect(await goTo("2030-01-12T16:00Z")).toEqual([]);
    expect(nextCardIn(await admin.say("/server daily enabled:true"))).toEqual(new Date("2030-01-13T15:00Z"));
  });

  it("names the cause of a bad time or zone, suggests zones, and is for admins only", async () => {
    const { admin, discord, db } = await cardWorld();
    for (const [line, cause] of [
      ["at:25:00", /`25:00`.*0 to 23.*`at:09:00`/],
      ["at:soon", /not a time of day.*`at:09:00`/],
      ["at:09:00 timezone:Asia/Tehren", /not a time zone.*`timezone:Asia\/Tehran`/],
      ["timezone:BST", /when your clocks change.*`timezone:/],
    ]) {
      expect((await admin.say(`/server daily ${line}`)).content).toMatch(cause);
    }
    expect(await admin.suggest("/server daily timezone:los ang").choices()).toMatchObject([
      { value: "America/Los_Angeles" },
    ]);
    const member = discord.player({ commandsOpenToAll: true });
    expect((await member.say("/server daily at:09:00")).content).toContain("Manage Server");
    expect(await db.selectFrom("schedules").selectAll().execute()).toEqual([]);
  });

  it("says at once which permission is missing, with a link that grants it", async () => {
    const { admin, db } = await cardWorld();
    const without = (permission, where) => admin.at({ appPermissions: BOT_PERMISSIONS & ~permission, ...where });
    for (const [user, name, permission] of [
      [without(Permission.sendMessages, { channelId: "910000000000000001" }), "Send Messages", Permission.sendMessages],
      [without(Permission.viewChannel, { channelId: "910000000000000002" }), "View Channel", Permission.viewChannel],
      [
        without(Permission.sendInThreads, { channelId: "910000000000000003", inThread: true }),
        "Send Messages in Threads",
        Permission.sendInThreads,
      ],
      [admin.at({ userInstallOnly: true }), "View Channel", Permission.viewChannel],
    ]) {
      const { content } = await user.say("/server daily at:09:00");
      expect(content).toContain(`**${name}**`);
      expect(BigInt(/oauth2\/authorize.*permissions=(\d+)/.exec(content)[1]) & permission).toBe(permission);
    }
    expect(await db.selectFrom("schedules").selectAll().execute()).toEqual([]);
    const limited = without(Permission.attachFiles | Permission.mentionEveryone);
    expect((await limited.say("/server daily role:@Staff")).content).toMatch(
      /next card.*Attach Files.*Mention Everyone/s,
    );
    expect((await limited.say("/server daily role:@Puzzlers")).content).not.toContain("Mention Everyone");
  });
});

describeOnBoth("the card", (newDatabase) => {
  it("names finishers as they come, then crowns them, and loses one who deletes their data", async () => {
    const { admin, discord, finish, goTo, cards, solutionOf } = await cardWorld(await newDatabase());
    const [ann, bob, cy] = named(discord, "Ann", "<@1> @everyone", "Cy");
    await admin.say("/server daily at:13:00 role:@Puzzlers");
    await finish(bob, { wasted: 2 });
    const [card] = await goTo("2030-01-10T13:00Z");
    expect(card).toMatchObject({ pinged: [`&${ROLES[0].id}`], attachments: [] });
    expect(ranked(card)).toHaveLength(1);

    const board = await ann.tap(card, "📅");
    expect([board.ephemeral, board.content]).toEqual([
      true,
      expect.stringContaining("will show on this server's card"),
    ]);
    expect(boardIn(await cy.tap(card, "4x4")).split("/")).toHaveLength(4);
    await finish(ann);
    await cy.say("/daily");
    await cy.insist("/hint");
    await finish(cy);
    const [live] = await cards();
    expect(ranked(live)).toEqual(["Ann", expect.stringContaining("everyone")]);
    expect(live).toMatchObject({
      mentions: [],
      attachments: [],
      content: expect.stringContaining("1 finished with help"),
    });
    expect(live.content).not.toMatch(/\d \d \d\/|[UDLR]{6}/);

    const [, next] = await goTo("2030-01-11T13:00Z");
    expect(next.content).toMatch(/2030-01-11.*streak: 1 day.*🥇 Ann.*🥈.*Nobody has finished/s);
    expect([boardIn(next), next.attachments[0].filename]).toEqual([boardIn(board), "replay.gif"]);
    await finish(cy);
    expect((await cards())[1]).toMatchObject({
      attachments: next.attachments,
      content: expect.stringContaining("2 days"),
    });

    await ann.say("/mydata delete confirm:true");
    const [, after] = await cards();
    expect([after.content.includes("Ann"), after.attachments]).toEqual([false, []]);
    expect(lettersIn(await cy.tap(after, "🎞️"))).toHaveLength((await solutionOf(board)).length + 4);
  });
});

describe("the card", () => {
  it("merges the edits for 25 finishers, names them all, and on Monday the week's winner", async () => {
    const { admin, discord, finish, goTo, cards } = await cardWorld();
    await admin.tap(await admin.say("/server daily at:09:00"), "Post today's card now");
    await cards();
    const names = Array.from({ length: 25 }, (_, index) => `Member${String.fromCharCode(65 + index)}`);
    const began = performance.now();
    // In all, the clock moves by less than a lease, whose end would cut a merge short.
    for (const [index, player] of named(discord, ...names).entries()) await finish(player, { seconds: index / 8 });
    const [card] = await cards();
    expect(card.content.match(/Member[A-Z]/g)).toEqual(names);
    expect(discord.requestCount(/PATCH \/channels/)).toBeLessThanOrEqual(1 + (performance.now() - began) / 2_000);
    expect((await goTo("2030-01-13T09:00Z")).at(-1).content).not.toMatch(/Last week|streak/);
    expect((await goTo("2030-01-14T09:00Z")).at(-1).content).toContain("Last week's 3x3 winner: MemberA");
  });

  it("keeps the replay back while another zone is still on that day", async () => {
    const { admin, discord, player, finish, goTo } = await cardWorld();
    await adminOf(discord, { guildId: OTHER_SERVER }).say("/server daily timezone:America/Los_Angeles enabled:false");
    await admin.say("/server daily at:01:00");
    await finish(player);
    const [card] = await goTo("2030-01-11T01:00Z");
    expect([card.attachments, card.content]).toEqual([[], expect.stringContaining(`🥇 ${player.name}`)]);
    expect((await admin.tap(card, "🎞️")).content).toContain(`opens at <t:${Date.parse("2030-01-11T08:00Z") / 1000}:t>`);
    await goTo("2030-01-11T08:00Z");
    expect(await admin.tap(card, "🎞️")).toMatchObject({ ephemeral: true, attachments: [{ filename: "replay.gif" }] });
  });

  it.each([
    ["Discord refuses the upload", ({ faults }) => faults.failNext({ match: /channels/, status: 403, code: 400001 })],
    ["it may no longer attach", ({ faults }, id) => faults.limitChannel(id, BOT_PERMISSIONS & ~Permission.attachFiles)],
  ])("comes with a button in place of the replay where %s", async (_, spoil) => {
    const { admin, discord, player, finish, goTo } = await cardWorld();
    await admin.say("/server daily at:01:00 role:@everyone");
    await finish(player);
    spoil(discord, admin.channelId);
    const [card] = await goTo("2030-01-11T01:00Z");
    expect([card.attachments, card.pinged, Boolean(buttonOn(card, "🎞️"))]).toEqual([[], ["everyone"], true]);
    await finish(player);
    await goTo("2030-01-12T01:00Z");
    expect(posts(discord).map(({ status }) => status)).toEqual([403, 200, 200]);
  });

  it("says once that it pauses after 14 idle days, and comes back with the first player", async () => {
    const { admin, player, clock, goTo, cards } = await cardWorld();
    await admin.say("/server daily at:12:00 role:@Puzzlers");
    await cards();
    expect((await goTo(clock.now + 13 * DAY_MS)).at(-1).content).toContain("The daily, 2030-01-23");
    const notice = (await goTo(clock.now + DAY_MS)).at(-1);
    expect([notice.content, notice.pinged]).toEqual([expect.stringContaining("14 days"), []]);
    expect(await goTo(clock.now + 3 * DAY_MS)).toHaveLength(3);
    expect((await admin.say("/server daily")).content).toContain("paused");
    await player.tap(notice, "📅");
    expect((await cards())[3].content).toContain("The daily, 2030-01-27");
    expect(await goTo(clock.now + DAY_MS)).toHaveLength(5);
  });

  it.each([
    ["deleted", ({ faults }, id) => faults.deleteChannel(id)],
    ["shut", ({ faults }, id) => faults.limitChannel(id, Permission.viewChannel)],
    ["shut", ({ faults }, id) => faults.limitChannel(id, 0n)],
  ])("stops at the first refusal from a channel that is %s, and says why", async (why, spoil) => {
    const { admin, discord, player, finish, goTo, cards } = await cardWorld();
    await admin.say("/server daily at:13:00");
    spoil(discord, admin.channelId);
    await goTo("2030-01-10T13:00Z");
    const elsewhere = admin.at({ channelId: "910000000000000001" });
    await finish(player);
    await goTo("2030-01-12T13:00Z");
    expect(posts(discord)).toHaveLength(1);
    expect((await elsewhere.say("/server daily")).content).toMatch(new RegExp(`stopped.*${why}`));
    await elsewhere.say("/server daily enabled:true");
    await cards();
    expect(cardsOf(elsewhere)).toHaveLength(1);
  });

  it("is not posted again, or edited for ever, once a moderator has deleted it", async () => {
    const { admin, discord, finish, goTo, cards } = await cardWorld();
    await admin.say("/server daily at:12:00");
    discord.faults.deleteMessage((await cards())[0]);
    for (const player of named(discord, "Ann", "Bob")) await finish(player).then(cards);
    expect([cardsOf(admin), discord.requestCount(/PATCH \/channels/)]).toEqual([[], 1]);
    expect(await goTo("2030-01-11T12:00Z")).toHaveLength(1);
  });

  it.each(["true", "false"])("loses its schedule when the bot is removed, with enabled:%s", async (enabled) => {
    const { admin, discord, db, goTo } = await cardWorld();
    await admin.say(`/server daily at:13:00 enabled:${enabled}`);
    discord.faults.removeFromServer(admin.guildId);
    await goTo("2030-01-11T13:00Z");
    expect(await db.selectFrom("schedules").selectAll().execute()).toEqual([]);
  });
});
