import { describe, expect, it } from "vitest";
import { COMMANDS } from "../../commands/index.js";
import { startDiscord, startWorld } from "../support/bot.js";
import { ARROWS, buttonOn } from "../support/chat.js";

describe("a follow-up that Discord answers with 502", () => {
  /** A duel's card pings, so after a late start it takes the place of the loading message as a follow-up. */
  async function duel(failure) {
    const { discord, player, bot } = await startWorld({ expectErrors: true });
    discord.faults.failNext({ match: /callback/, status: 502, afterApplying: true });
    discord.faults.failNext({ match: /^POST \/webhooks/, status: 502, ...failure });
    const opponent = discord.player();
    player.type(`/race opponent:<@${opponent.id}>`);
    const shown = (user) => user.messages().filter(({ deleted }) => !deleted);
    await expect.poll(() => shown(player).some(({ content }) => content.includes("could not show"))).toBe(true);
    await bot.stop();
    return shown(opponent);
  }

  it("is posted once if it got through", async () => {
    expect(await duel({ afterApplying: true })).toHaveLength(1);
  });

  it("leaves a private apology if it did not", async () => {
    expect(await duel({})).toEqual([]);
  });
});

it("clears the commands of many servers within Discord's global rate limit", async () => {
  const guilds = Array.from({ length: 30 }, (_, index) => String(900000000000000001n + BigInt(index)));
  const discord = await startDiscord({ guilds });
  for (const guildId of guilds) discord.register([COMMANDS[0].definition], guildId);
  await startWorld({ discord });
  expect(discord.requestCount(/^PUT.*guilds/)).toBe(guilds.length);
  expect(discord.requests.filter(({ status }) => status === 429)).toEqual([]);
});

describe("when Discord refuses an upload", () => {
  const START = "4 1 3/7 0 6/5 2 8";
  const refuse = (discord, code, times = Infinity) =>
    discord.faults.failNext({ match: /./, withFiles: true, status: 400, code, times });
  const inText = (position) => ({
    attachments: [],
    content: expect.stringMatching(new RegExp(`${position}[^]*Discord refused the picture`)),
  });

  it.each([400001, 20009, 200000, 40005])("with %i, the board comes as text, and its buttons play", async (code) => {
    const { discord, player } = await startWorld();
    refuse(discord, code);
    const board = await player.say(`/puzzle new board:${START}`);
    expect(board).toMatchObject({ ephemeral: false, ...inText(START) });
    expect(await player.tap(board, "⬆️")).toMatchObject(inText("4 0 3/7 1 6/5 2 8"));
  });

  it("a server whose uploads are limited is sent none for a while, and a DM still is", async () => {
    const { discord, player } = await startWorld();
    refuse(discord, 400001, 1);
    await player.say(`/puzzle new board:${START}`);
    expect((await player.say("/mydata export")).content).toContain("Try my DM");
    expect((await player.say("/settings")).content).not.toContain("refused");
    expect((await player.at({ guildId: null }).say("/puzzle show")).attachments).toHaveLength(1);
  });

  it("a quiz's card comes as text, and still shows its board after a vote", async () => {
    const { discord, player } = await startWorld();
    refuse(discord, 200000);
    const card = await player.say("/quiz");
    expect(card).toMatchObject(inText("```"));
    const arrow = Object.values(ARROWS).find((emoji) => !buttonOn(card, emoji).disabled);
    await discord.player().tap(card, arrow);
    const shown = () => player.messages().find(({ id }) => id === card.id);
    await expect.poll(() => shown().content).toContain("1 answer");
    expect(shown()).toMatchObject({ attachments: [], content: expect.stringContaining("```") });
  });
});
