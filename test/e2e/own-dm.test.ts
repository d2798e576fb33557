import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { startWorld } from "../support/bot.js";
import { boardIn } from "../support/chat.js";

const CENTRE = "1 2 3/4 0 6/7 5 8";
const standing = (user) => user.messages().filter(({ deleted }) => !deleted);

describe("in the bot's own DM", () => {
  it("boards are ordinary messages, and all else is as private as anywhere", async () => {
    const { discord } = await startWorld();
    const player = discord.player({ guildId: null });
    for (const line of ["/daily", "/puzzle new private:true", `/puzzle new board:${CENTRE}`, "/move up"]) {
      expect((await player.say(line)).ephemeral, line).toBe(false);
    }
    for (const line of ["/move up", "/hint", "/solve"]) expect((await player.say(line)).ephemeral, line).toBe(true);
  });

  it("a board that is slow in coming fills its own placeholder", async () => {
    const { discord } = await startWorld();
    const bytes = await sharp({ create: { width: 600, height: 600, channels: 3, background: "teal" } })
      .jpeg()
      .toBuffer();
    const download = discord.faults.holdNext({ match: /^GET .*cat\.jpg/ });
    const files = { picture: { name: "cat.jpg", bytes } };
    const exchange = discord.player({ guildId: null }).type("/puzzle new", { files });
    expect((await exchange.acknowledged).type).toBe(5);
    download.release();
    await exchange.answered;
    expect(exchange.messages).toMatchObject([{ ephemeral: false, deleted: false }]);
  });

  it("a game stays private in a server and in a DM with someone else, which leave its board alone", async () => {
    const { player: inServer, bot } = await startWorld();
    const own = inServer.at({ guildId: null });
    await own.say(`/puzzle new board:${CENTRE}`);
    for (const elsewhere of [inServer, own.at({ userInstallOnly: true })]) {
      expect((await elsewhere.say("/move path moves:UD")).ephemeral).toBe(true);
    }
    await bot.stop();
    expect(standing(own).map(boardIn)).toEqual([CENTRE]);
  });
});
