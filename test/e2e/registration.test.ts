import { Client, REST } from "discord.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { COMMANDS } from "../../commands/index.js";
import { setUpApplication } from "../../src/bot/application.js";
import { createLogger } from "../../src/bot/log.js";
import { CommandList } from "../../src/bot/register.js";
import { startDiscord, startWorld } from "../support/bot.js";

const OTHER_SERVER = "900000000000000001";
const DEFINITIONS = COMMANDS.map(({ definition }) => definition);
const puts = (discord) => discord.requestCount(/^PUT/);
const said = (logs, level) => logs.filter((line) => line.level === level).map(({ msg }) => msg);

describe("registration", () => {
  it.each([
    [[0], [0, 1]],
    [
      [0, 1],
      [0, 1, 2],
    ],
  ])("follows the application's install types %j", async (installTypes, contexts) => {
    const { discord } = await startWorld({ discord: await startDiscord({ installTypes }) });
    expect(discord.commands).toHaveLength(COMMANDS.length);
    expect(discord.commands.find(({ name }) => name === "puzzle")).toMatchObject({
      integration_types: installTypes,
      contexts,
    });
  });

  it("is not repeated, whatever the order of sets, and keeps an Entry Point command", async () => {
    const discord = await startDiscord({ entryPoint: true, reorderSets: true });
    const [launch] = discord.commands;
    await (await startWorld({ discord })).bot.stop();
    await startWorld({ discord });
    expect([puts(discord), discord.commands.length]).toEqual([1, COMMANDS.length + 1]);
    expect(discord.commands.at(-1)).toMatchObject({ id: launch.id, type: 4, handler: launch.handler });
  });

  it("goes to one server with DISCORD_GUILD_ID, once", async () => {
    const discord = await startDiscord();
    const env = { DISCORD_GUILD_ID: discord.guildId };
    await (await startWorld({ discord, env })).bot.stop();
    const { logs } = await startWorld({ discord, env });
    expect(discord.commands.map((command) => command.guild_id)).toEqual(COMMANDS.map(() => discord.guildId));
    expect([puts(discord), said(logs, "warn")]).toEqual([1, []]);
  });

  it("is not tried again after a refusal, but is after an outage", async () => {
    const errorAfter = async (failure) => {
      const discord = await startDiscord();
      discord.faults.failNext({ match: /^PUT/, ...failure });
      return said((await startWorld({ discord, expectErrors: true })).logs, "error").join();
    };
    expect(await errorAfter({ status: 400, code: 50035 })).toMatch(/^Discord refused the commands.*restart$/);
    expect(await errorAfter({ status: 400, code: 30034 })).toMatch(/trying again in 30 s$/);
    expect(await errorAfter({ status: 503, times: 4 })).toMatch(/trying again in 30 s$/);
  });

  it("gets through once the outage ends, at waits that double", async () => {
    const discord = await startDiscord();
    discord.faults.failNext({ match: /^PUT/, status: 503, times: 2 });
    const client = new Client({ intents: [], rest: { api: discord.apiUrl, retries: 0 } });
    onTestFinished(() => client.destroy());
    client.rest.setToken(discord.token);
    const logs = [];
    const log = createLogger("info", [], { write: (line) => logs.push(JSON.parse(line)) });
    await setUpApplication({ client, log, stopping: new AbortController().signal }, 10);
    await expect.poll(() => said(logs, "info")).toEqual(["Registered the commands"]);
    expect(said(logs, "error").join()).toMatch(/in 0.01 s.*in 0.02 s$/);
  });
});

describe("a change in one field", () => {
  const text = { type: 3, name: "text", description: "Text" };
  const number = { type: 4, name: "number", description: "Number" };
  const choice = { name: "a", value: "a" };
  const command = (fields) => ({ name: "test", description: "Test", ...fields });
  const withOption = (option) =>
    command({ options: [{ type: 1, name: "sub", description: "Sub", options: [option] }] });
  const pair = (option, change) => [withOption(option), withOption({ ...option, ...change })];

  it.each(
    Object.entries({
      autocomplete: pair(text, { autocomplete: true }),
      required: pair(text, { required: true }),
      max_length: pair(text, { max_length: 10 }),
      min_length: pair(text, { min_length: 0 }),
      min_value: pair(number, { min_value: 0 }),
      type: pair(text, { type: 5 }),
      "an option's translation": pair(text, { description_localizations: { de: "Wort" } }),
      "a choice's translation": pair(
        { ...text, choices: [choice] },
        { choices: [{ ...choice, name_localizations: { de: "b" } }] },
      ),
      "a command's translation": [command(), command({ name_localizations: { de: "probe" } })],
      permissions: [command(), command({ default_member_permissions: "0" })],
      "the order of options": [command({ options: [text, number] }), command({ options: [number, text] })],
    }),
  )("is noticed both ways, and once: %s", async (_name, [before, after]) => {
    const discord = await startDiscord({ reorderSets: true });
    const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
    const list = new CommandList(rest, { id: discord.applicationId });
    const changed = [];
    for (const each of [before, before, after, after, before]) changed.push(await list.replace([each]));
    expect(changed).toEqual([true, false, true, false, true]);
  });
});

describe("commands that show twice", () => {
  const shown = (player) => player.commands().filter(({ name }) => name === "puzzle").length;

  it("are removed from a development server at start, or else when one is used", async () => {
    const discord = await startDiscord();
    for (const guildId of [discord.guildId, OTHER_SERVER]) discord.register(DEFINITIONS, guildId);
    const { player, logs } = await startWorld({ discord });
    const unlisted = player.at({ guildId: OTHER_SERVER });
    expect([shown(player), shown(unlisted)]).toEqual([1, 2]);
    expect(said(logs, "info")).toContainEqual(expect.stringContaining(`left in server ${discord.guildId}`));
    await unlisted.say("/help");
    await expect.poll(() => shown(unlisted)).toBe(1);
  });

  it("get a warning under DISCORD_GUILD_ID, and the global ones stay", async () => {
    const discord = await startDiscord();
    discord.register(DEFINITIONS);
    const { player, logs } = await startWorld({ discord, env: { DISCORD_GUILD_ID: discord.guildId } });
    expect([shown(player), said(logs, "warn")]).toEqual([2, [expect.stringContaining("shows twice")]]);
  });
});
