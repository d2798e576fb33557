import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { button, callback, connect, flawsOf, row, setUp } from "./support.js";

const codes = (discord) => discord.refusals.map(({ code }) => code);

describe("an interaction", () => {
  it("dies after 3 s without a response", async () => {
    const { discord, ping, clock } = await setUp();
    const [prompt, late] = [await ping(), await ping()];
    clock.time += 2999;
    await prompt.interaction.reply("a");
    clock.time += 1;
    await expect(late.interaction.reply("a")).rejects.toMatchObject({ status: 404, code: 10062 });
    await expect(late.exchange.answered).rejects.toThrow("did not respond");
    expect(codes(discord)).toEqual([10062]);
  });

  it("fails by itself when the bot says nothing", async () => {
    const { exchange } = await (await setUp({ now: undefined })).ping();
    await expect(exchange.acknowledged).rejects.toThrow("did not respond");
  });

  it("loses its token after 15 minutes", async () => {
    const { discord, post, clock } = await setUp();
    const { interaction } = await post("a");
    clock.time += 15 * 60_000 - 1;
    await interaction.editReply("b");
    clock.time += 1;
    await expect(interaction.editReply("c")).rejects.toMatchObject({ status: 401, code: 50027 });
    expect(codes(discord)).toEqual([50027]);
  });

  it("takes one callback, and no webhook call before it", async () => {
    const { discord, ping } = await setUp();
    const { interaction } = await ping();
    await expect(interaction.webhook.send("early")).rejects.toMatchObject({ status: 404, code: 10015 });
    await interaction.deferReply();
    await expect(callback(interaction, { type: 5 })).rejects.toMatchObject({ status: 400, code: 40060 });
    expect(codes(discord)).toEqual([10015, 40060]);
  });

  it.each([1, 6, 7, 8])("from a command refuses callback type %i", async (type) => {
    const { interaction } = await (await setUp()).ping();
    expect(await flawsOf(callback(interaction, { type, data: { content: "a" } }))).toEqual(["type: BASE_TYPE_CHOICES"]);
  });

  it("reaches only its own messages, while they stand", async () => {
    const { discord, post } = await setUp();
    const [mine, other] = [await post("a"), await post("b")];
    const gone = { status: 404, code: 10008 };
    await expect(mine.interaction.deleteReply(other.message.id)).rejects.toMatchObject(gone);
    const { id } = await mine.interaction.followUp("c");
    expect((await mine.interaction.fetchReply(id)).content).toBe("c");
    await mine.interaction.deleteReply();
    await expect(mine.interaction.editReply("d")).rejects.toMatchObject(gone);
    await expect(
      callback({ ...other.interaction, client: other.interaction.client, token: mine.interaction.token }, { type: 5 }),
    ).rejects.toMatchObject({ code: 10062 });
    expect(codes(discord)).toEqual([10008, 10008, 10062]);
  });

  it("cannot edit the pressed message once it has sent a reply of its own", async () => {
    const { user, post, receive } = await setUp();
    const { message } = await post({ content: "card", components: [row(button("go"))] });
    const { interaction } = await receive(user.press(message, "go"));
    await interaction.reply("a");
    await expect(interaction.editReply({ message: message.id, content: "b" })).rejects.toMatchObject({ code: 10008 });
  });

  it.each([10_000, -10_000])("is stamped by Discord's clock, %i ms off the host's", async (clockOffsetMs) => {
    const { discord, ping, clock } = await setUp({ clockOffsetMs });
    const { interaction } = await ping();
    const start = clock.time + clockOffsetMs;
    expect([interaction.createdTimestamp, discord.now()]).toEqual([start, start]);
    clock.time += 2999;
    const { message } = (await interaction.reply({ content: "a", withResponse: true })).resource;
    expect(message).toMatchObject({ createdTimestamp: start + 2999, editedTimestamp: null });
    clock.time += 1;
    expect((await interaction.editReply("b")).editedTimestamp).toBe(start + 3000);
  });

  it.each([false, true])("may or may not count a filled deferral as edited (%s)", async (fillCountsAsEdit) => {
    const { ping, clock } = await setUp({ fillCountsAsEdit });
    const { interaction } = await ping();
    await interaction.deferReply();
    expect((await interaction.editReply("a")).editedTimestamp).toBe(fillCountsAsEdit ? clock.time : null);
  });

  it("never comes over the gateway while the app has an endpoint URL", async () => {
    const endpointUrl = "https://example.com/interactions";
    const { client, user, discord } = await setUp({ endpointUrl });
    const heard = [];
    client.on("interactionCreate", (interaction) => heard.push(interaction));
    expect((await client.application.fetch()).interactionsEndpointURL).toBe(endpointUrl);
    user.type("/ping");
    // A resume replays all that was dispatched, so by its end the interaction would have come.
    discord.faults.requestReconnect();
    await once(client, "shardResume");
    expect(heard).toEqual([]);
  });

  it("has five follow-ups where the app is installed only to the user", async () => {
    const { user, post } = await setUp();
    const { interaction } = await post("a", user.in({ userInstallOnly: true }));
    for (let count = 0; count < 5; count++) await interaction.followUp("b");
    await expect(interaction.followUp("c")).rejects.toMatchObject({ code: 40094 });
  });
});

describe("an injected fault is no refusal:", () => {
  const statuses = (discord, method) =>
    discord.requests.filter((each) => each.method === method).map(({ status }) => status);

  it("429 and 5xx, which the client retries", async () => {
    const { discord, post } = await setUp();
    discord.faults.failNext({ match: /POST .*callback/, status: 429, retryAfter: 0.01 });
    discord.faults.failNext({ match: /POST .*callback/, status: 502, times: 2 });
    const { interaction } = await post("a");
    expect(statuses(discord, "POST")).toEqual([429, 502, 502, 204]);
    discord.faults.failNext({ match: /PATCH .*@original/, status: 404, code: 10008 });
    await expect(interaction.editReply("b")).rejects.toMatchObject({ code: 10008, message: "Unknown Message" });
    expect(discord.refusals).toEqual([]);
  });

  it("a lost answer, after which a retry finds the work done", async () => {
    const { discord, user, ping } = await setUp();
    const { interaction } = await ping();
    discord.faults.failNext({ match: /callback/, status: 500, afterApplying: true });
    await expect(interaction.reply("a")).rejects.toMatchObject({ code: 40060 });
    expect(user.messages()).toMatchObject([{ content: "a" }]);
    expect(discord.refusals).toEqual([]);
  });

  it("a delay", async () => {
    const { discord, post } = await setUp();
    discord.faults.delayNext({ match: /callback/, ms: 10 });
    expect([(await post("a")).message.content, discord.refusals]).toEqual(["a", []]);
  });

  it.each([
    [false, "slow"],
    [true, "quick"],
  ])("a hold, which lets a later edit overtake (after applying: %s)", async (afterApplying, content) => {
    const { discord, user, post, receive } = await setUp();
    const { message, interaction } = await post({ content: "0", components: [row(button("go"))] });
    const press = await receive(user.press(message, "go"));
    const hold = discord.faults.holdNext({ match: /^PATCH/, afterApplying });
    const slow = interaction.editReply("slow");
    await hold.arrived;
    await press.interaction.update("quick");
    expect(statuses(discord, "PATCH")).toEqual([]);
    hold.release();
    await slow;
    expect(user.messages()).toMatchObject([{ content }]);
  });

  it("a 429 at login, which only a rejectOnRateLimit function hears", async () => {
    const { discord } = await setUp();
    discord.faults.failNext({ match: /gateway\/bot/, status: 429, retryAfter: 0.01 });
    const heard = [];
    await connect(discord, { rest: { rejectOnRateLimit: ({ route }) => heard.push(route) < 0 } });
    expect([heard, discord.refusals]).toEqual([["/gateway/bot"], []]);
  });

  it("an expired token and a deleted message", async () => {
    const { discord, user, post } = await setUp();
    const [first, second] = [await post("a"), await post("b")];
    discord.faults.expireToken(first.exchange);
    discord.faults.deleteMessage(second.message);
    await expect(first.interaction.deleteReply()).rejects.toMatchObject({ code: 50027 });
    await expect(second.interaction.editReply("c")).rejects.toMatchObject({ code: 10008 });
    expect(user.messages()).toMatchObject([{ content: "a" }]);
    expect(discord.refusals).toEqual([]);
  });

  it("a deadline missed while the gateway was down", async () => {
    const { discord, ping, clock } = await setUp();
    discord.faults.dropGateway();
    const { interaction } = await ping();
    clock.time += 3000;
    await expect(interaction.reply("a")).rejects.toMatchObject({ code: 10062 });
    expect(discord.refusals).toEqual([]);
  });

  it("a second delivery", async () => {
    const { discord, post, receive } = await setUp();
    const { exchange } = await post("a");
    const { interaction } = await receive(exchange.redeliver());
    expect(interaction.id).toBe(exchange.id);
    await expect(interaction.reply("b")).rejects.toMatchObject({ code: 40060 });
    expect(discord.refusals).toEqual([]);
  });
});

it("forgets the oldest interactions", async () => {
  const { discord, user, post, client } = await setUp();
  const { interaction } = await post("a");
  await client.destroy();
  for (let count = 0; count < 20_000; count++) user.type("/ping");
  await expect(interaction.editReply("b")).rejects.toMatchObject({ code: 50027 });
  expect(discord.refusals).toEqual([]);
});
