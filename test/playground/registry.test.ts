import { Routes } from "discord.js";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startStandIn } from "../../src/playground/stand-in/index.js";
import { command, connect, flawsOf, many, option, setUp } from "./support.js";

const x = (length) => "x".repeat(length);
const withOptions = (...options) => [command("a", { options })];
const choices = (count, length = 1) => many(count, (n) => ({ name: `${n}`.padEnd(length, "x"), value: x(length) }));

describe("registration", () => {
  it("fills in defaults and leaves out what is false or empty", async () => {
    const { discord, client, register } = await setUp({ installTypes: [0] });
    const name_localizations = { fr: "un" };
    const options = [option(4, "n", { required: false, choices: [], min_value: 0 })];
    const [stored] = await register([command("a", { options, name_localizations })]);
    expect(stored).toEqual({
      ...command("a", { options: [option(4, "n", { min_value: 0 })], name_localizations }),
      ...{ id: expect.stringMatching(/^\d{17,19}$/), version: expect.stringMatching(/^\d{17,19}$/) },
      ...{ application_id: client.application.id, type: 1, nsfw: false, default_member_permissions: null },
      ...{ dm_permission: true, contexts: null, integration_types: [0] },
    });
    expect(discord.commands).toEqual([stored]);
    const route = Routes.applicationCommands(discord.applicationId);
    expect(await client.rest.get(route)).toEqual([{ ...stored, name_localizations: undefined }]);
    expect(await client.rest.get(route, { query: new URLSearchParams("with_localizations=true") })).toEqual([stored]);
    expect(Object.keys((await client.application.fetch()).integrationTypesConfig)).toEqual(["0"]);
  });

  it("keeps an id with its name, and a version until something changes", async () => {
    const { discord, register } = await setUp();
    const [first] = await register([command("a")]);
    expect(await register([command("a")])).toEqual([first]);
    const [changed] = await register([command("a", { description: "Other" })]);
    expect([changed.id === first.id, changed.version === first.version]).toEqual([true, false]);
    expect(discord.requestCount(/^PUT .*commands$/)).toBe(4);
  });

  it("keeps a server's commands to that server", async () => {
    const { discord, client, user, receive } = await setUp();
    await client.application.commands.set([command("local")], discord.guildId);
    expect((await receive(user.type("/local"))).interaction.commandGuildId).toBe(discord.guildId);
    expect(() => user.in({ guildId: null }).type("/local")).toThrow("no command /local");
  });

  it("keeps the two lists apart, so a command on both shows twice", async () => {
    const { discord, client, user } = await setUp();
    discord.register([command("ping")], discord.guildId);
    expect(user.commands().map(({ name }) => name)).toEqual(["ping", "ping", "order"]);
    await client.application.commands.set([], discord.guildId);
    expect(user.commands().map(({ name }) => name)).toEqual(["ping", "order"]);
  });

  it("may list sets in another order", async () => {
    const { discord, client, register } = await setUp({ reorderSets: true });
    await register([command("a", { contexts: [0, 1, 2], integration_types: [0, 1] })]);
    const listed = await client.rest.get(Routes.applicationCommands(discord.applicationId));
    expect(listed).toMatchObject([{ contexts: [2, 1, 0], integration_types: [1, 0] }]);
  });

  it("refuses an overwrite that leaves out the Entry Point command", async () => {
    const discord = await startStandIn({ entryPoint: true });
    onTestFinished(() => discord.close());
    const { rest } = await connect(discord);
    const route = Routes.applicationCommands(discord.applicationId);
    await expect(rest.put(route, { body: [command("a")] })).rejects.toMatchObject({ status: 400, code: 50240 });
    const [launch] = await rest.get(route);
    expect(await rest.put(route, { body: [command("a"), launch] })).toMatchObject([{ type: 1 }, launch]);
    expect(discord.user().commands()).toMatchObject([{ name: "a" }]);
  });

  it("allows 200 creates a day", async () => {
    const { register, clock } = await setUp();
    const batch = (prefix) => register(many(99, (n) => command(`${prefix}${n}`)));
    for (const prefix of ["a", "a", "b"]) await batch(prefix);
    await expect(register([command("c")])).rejects.toMatchObject({ code: 30034 });
    clock.time += 86_400_000;
    expect(await batch("c")).toHaveLength(99);
  });

  it("holds a client to 50 requests a second", async () => {
    const { discord } = await setUp();
    const get = () => fetch(`${discord.apiUrl}/v10/users/@me`, { headers: { authorization: `Bot ${discord.token}` } });
    const clock = vi.spyOn(performance, "now").mockReturnValue(Math.ceil(performance.now()) + 1000);
    onTestFinished(() => clock.mockRestore());
    const bodies = await Promise.all(many(51, async () => (await get()).json()));
    expect(bodies.filter(({ id }) => !id)).toMatchObject([{ global: true, retry_after: 1 }]);
  });

  const INVALID = "APPLICATION_COMMAND_INVALID_NAME";
  const NESTING = "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID";
  const CHOICES = "0.options.0.choices: APPLICATION_COMMAND_OPTION_CHOICES_INVALID";
  it.each([
    [": BASE_TYPE_MAX_LENGTH", many(101, (n) => command(`a${n}`))],
    [": BASE_TYPE_MAX_LENGTH", many(16, (n) => ({ type: 2, name: `A ${n}` }))],
    ["1: APPLICATION_COMMANDS_DUPLICATE_NAME", [command("a"), command("a")]],
    [`0.name: ${INVALID}`, [command("Upper")]],
    [`0.name: ${INVALID}`, [command("a", { name_localizations: { fr: "a b" } })]],
    [`0.options.0.name: ${INVALID}`, withOptions(option(3, "a.b"))],
    ["0.name: BASE_TYPE_BAD_LENGTH", [command(x(33))]],
    ["0.description: BASE_TYPE_REQUIRED", [{ name: "a" }]],
    ["0.description: BASE_TYPE_MAX_LENGTH", [command("a", { description: x(101) })]],
    ["0.description_localizations: ENUM_TYPE_COERCE", [command("a", { description_localizations: { fa: "ب" } })]],
    ["0.integration_types: APPLICATION_COMMAND_INTEGRATION_TYPE_INVALID", [command("a", { integration_types: [1] })]],
    ["0.contexts.0: BASE_TYPE_CHOICES", [command("a", { contexts: [3] })]],
    ["0.options: BASE_TYPE_MAX_LENGTH", withOptions(...many(26, (n) => option(3, `o${n}`)))],
    ["0.options.0.choices: BASE_TYPE_MAX_LENGTH", withOptions(option(3, "o", { choices: choices(26) }))],
    [
      "0.options.0.choices.0.value: BASE_TYPE_BAD_LENGTH",
      withOptions(option(3, "o", { choices: [{ name: "a", value: x(101) }] })),
    ],
    ["0.options.0.max_length: NUMBER_TYPE_MAX", withOptions(option(3, "o", { max_length: 6001 }))],
    [CHOICES, withOptions(option(3, "o", { choices: choices(1), autocomplete: true }))],
    [CHOICES, withOptions(option(5, "o", { autocomplete: true }))],
    [CHOICES, withOptions(option(4, "o", { choices: choices(1) }))],
    ["0.options.1.name: APPLICATION_COMMAND_OPTIONS_NAME_ALREADY_EXISTS", withOptions(option(3, "o"), option(4, "o"))],
    [
      "0.options.1: APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID",
      withOptions(option(3, "o"), option(3, "p", { required: true })),
    ],
    [`0.options.1.type: ${NESTING}`, withOptions(option(1, "s"), option(3, "o"))],
    [`0.options.0.options.0.type: ${NESTING}`, withOptions(option(1, "s", { options: [option(1, "t")] }))],
    [`0.options.0.options.0.type: ${NESTING}`, withOptions(option(2, "g", { options: [option(2, "h")] }))],
    [
      "0: APPLICATION_COMMAND_TOO_LARGE",
      withOptions(...many(2, (n) => option(3, `o${n}`, { choices: choices(20, 100) }))),
    ],
  ])("refuses with %s (%$)", async (flaw, body) => {
    const { discord, register } = await setUp({ installTypes: [0] });
    expect(await flawsOf(register(body))).toEqual([flaw]);
    expect(discord.commands.map(({ name }) => name)).toEqual(["ping", "order"]);
  });
});
