import { describe, expect, it, vi } from "vitest";
import { Permission } from "../../src/playground/stand-in/index.js";
import { startDiscord, startWorld } from "../support/bot.js";
import { describeOnBoth, open, scratchFolder } from "../support/databases.js";
import { adminOf, aMoment, cardsOf, cardWorld, settled, WAIT } from "../support/day-cards.js";
import { launchBot } from "../support/process.js";

const POST = /POST \/channels/;
const datesOf = (cards) => cards.map(({ content }) => /\d{4}-\d\d-\d\d/.exec(content)[0]);

describeOnBoth("one card a day", (newDatabase) => {
  it("in each server, with two processes", async () => {
    const { discord, database, clock, goTo } = await cardWorld(await newDatabase());
    const guildIds = Array.from({ length: 12 }, (_, index) => String(10n ** 17n + BigInt(index)));
    const admins = guildIds.map((guildId) => adminOf(discord, { guildId }));
    for (const admin of admins) await admin.say("/server daily at:13:00");
    await startWorld({ discord, database, clock });
    for (const date of ["2030-01-10", "2030-01-11"]) await goTo(`${date}T13:00Z`);
    for (const admin of admins) expect(datesOf(cardsOf(admin))).toEqual(["2030-01-10", "2030-01-11"]);
    expect(discord.requestCount(POST)).toBe(2 * admins.length);
  });
});

describe("one card a day", () => {
  it("comes at start if its day is still running, and no card comes for a day that is over", async () => {
    const { admin, bot, discord, database, clock } = await cardWorld();
    await admin.say("/server daily at:13:00");
    await bot.stop();
    for (const [time, dates] of [
      ["2030-01-10T23:59Z", ["2030-01-10"]],
      ["2030-01-10T23:59Z", ["2030-01-10"]],
      ["2030-01-12T12:59Z", ["2030-01-10"]],
      ["2030-01-14T13:00Z", ["2030-01-10", "2030-01-14"]],
    ]) {
      clock.now = Date.parse(time);
      const next = await startWorld({ discord, database, clock });
      await settled(next.db, clock);
      await next.bot.stop();
      expect(datesOf(cardsOf(admin))).toEqual(dates);
    }
  });

  it("through an outage, and answers that are lost", async () => {
    const { admin, discord, clock, db, goTo } = await cardWorld();
    await admin.say("/server daily at:13:00");
    discord.faults.failNext({ match: POST, status: 502, times: 4, afterApplying: true });
    clock.now = Date.parse("2030-01-10T13:00Z");
    const waitMs = async () => (await db.selectFrom("schedules").selectAll().executeTakeFirst()).busy_until - clock.now;
    await vi.waitUntil(async () => (await waitMs()) === 15_000, WAIT);
    await aMoment();
    expect(discord.requestCount(POST)).toBe(4);
    expect(await goTo("2030-01-10T13:00:15Z")).toHaveLength(1);
    expect(discord.requestCount(POST)).toBe(5);
  });

  it.each([
    ["before Discord has it, back at once", false, 0, true],
    ["after Discord has it, back at once", true, 0, true],
    ["before Discord has it, back in an hour", false, 60, true],
    ["after Discord has it, back in an hour", true, 60, true],
    ["before Discord has it, back in an hour, with no history to read", false, 60, false],
  ])("through kill -9 %s", async (_, afterApplying, minutes, mayRead) => {
    const clock = { now: Date.now() };
    const discord = await startDiscord({ now: () => clock.now });
    const admin = adminOf(discord);
    admin.post("Good morning");
    const folder = scratchFolder();
    const killed = await launchBot(discord, { DATA_DIR: folder });
    // Far from midnight, whenever the test runs.
    const zone = Math.abs(new Date().getUTCHours() - 12) < 6 ? "UTC" : "Etc/GMT-12";
    const set = await admin.say(`/server daily at:00:00 timezone:${zone} role:@Puzzlers`);
    if (!mayRead) discord.faults.limitChannel(admin.channelId, Permission.viewChannel | Permission.sendMessages);
    const hold = discord.faults.holdNext({ match: POST, afterApplying });
    await admin.tap(set, "Post today's card now");
    await hold.arrived;
    await killed.kill("SIGKILL");

    clock.now = Date.now() + minutes * 60_000;
    const database = { file: `${folder}/slidewise.db` };
    await startWorld({ discord, database, clock });
    await settled(await open(database), clock);
    expect(cardsOf(admin).map(({ pinged }) => pinged.length)).toEqual([mayRead ? 1 : 0]);
  });
});
