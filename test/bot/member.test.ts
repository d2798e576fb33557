import { once } from "node:events";
import { Events } from "discord.js";
import { expect, it, onTestFinished } from "vitest";
import { createClient } from "../../src/bot/client.js";
import { readMember } from "../../src/bot/member.js";
import { Permission } from "../../src/playground/stand-in/index.js";
import { parseSettings } from "../../src/runtime/settings.js";
import { startDiscord } from "../support/bot.js";

const WITHOUT_BOT = { guildId: "900000000000000001", userInstallOnly: true };

it("reads a member's permissions, whether or not the server has the bot", async () => {
  const discord = await startDiscord();
  discord.register([{ name: "test", description: "Test" }]);
  const client = createClient(parseSettings({ DISCORD_API_URL: discord.apiUrl }), console);
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  const may = async (where) => {
    discord.user(where).type("/test");
    const [interaction] = await once(client, Events.InteractionCreate);
    await interaction.deferReply();
    const permissions = Object.entries(readMember(interaction).may);
    return permissions.filter(([, has]) => has).map(([name]) => name);
  };
  for (const server of [{}, WITHOUT_BOT]) {
    expect(await may(server)).toEqual([]);
    expect(await may({ ...server, permissions: Permission.manageServer })).toEqual(["manageServer"]);
    expect(await may({ ...server, permissions: Permission.manageMessages })).toEqual(["manageMessages"]);
    expect(await may({ ...server, permissions: Permission.administrator })).toEqual(["manageServer", "manageMessages"]);
  }
  expect(await may({ guildId: null })).toEqual([]);
});
