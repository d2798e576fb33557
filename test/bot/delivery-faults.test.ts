import { describe, expect, it } from "vitest";
import { COMMANDS } from "../../commands/index.js";
import { startDiscord, startWorld } from "../support/bot.js";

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
