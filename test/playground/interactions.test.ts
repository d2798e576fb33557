import { AttachmentBuilder, MessageFlags } from "discord.js";
import { describe, expect, it } from "vitest";
import { button, command, file, row, setUp } from "./support.js";

const flags = MessageFlags.Ephemeral;
const names = (message) => message.attachments.map(({ filename }) => filename);

describe("commands", () => {
  it("reach the bot with their options, user and place", async () => {
    const { discord, user, receive, clock } = await setUp({ attachmentSizeLimit: 5000 });
    const { interaction } = await receive(user.type("/order tea note:R2 D at 9:30 size:large cups:3 milk:True"));
    expect(interaction.toString()).toBe("/order tea note:R2 D at 9:30 size:large cups:3 milk:true");
    expect(interaction.options.getInteger("cups")).toBe(3);
    expect(interaction).toMatchObject({ guildId: discord.guildId, channelId: user.channelId, context: 0 });
    expect(interaction).toMatchObject({ attachmentSizeLimit: 5000, createdTimestamp: clock.time });
    expect(interaction.user).toMatchObject({ id: user.id, globalName: "Player 1" });

    const nested = await receive(user.in({ guildId: null }).type(`/order cake slice weight:1.5 for:<@${user.id}>`));
    expect(nested.interaction.options.getSubcommandGroup()).toBe("cake");
    expect(nested.interaction.options.getUser("for").id).toBe(user.id);
    expect(nested.interaction).toMatchObject({ guildId: null, context: 1, user: { id: user.id } });
  });

  it("carry uploads behind signed links that expire", async () => {
    const { user, receive, clock } = await setUp();
    const files = { photo: { name: "my cat.jpg", bytes: Buffer.from("meow") } };
    const { interaction } = await receive(user.type("/order tea note:x", { files }));
    const { url, ...photo } = interaction.options.getAttachment("photo");
    expect(photo).toMatchObject({ name: "my_cat.jpg", size: 4, contentType: "image/jpeg" });
    expect(await (await fetch(url)).text()).toBe("meow");
    expect((await fetch(url.split("?")[0])).status).toBe(404);
    clock.time += 25 * 3_600_000;
    expect((await fetch(url)).status).toBe(404);
  });

  it("are offered only where they were registered for", async () => {
    const { user, register } = await setUp();
    await register([command("ping", { contexts: [0], integration_types: [0] })]);
    expect(user.commands()).toHaveLength(1);
    expect(() => user.in({ guildId: null }).type("/ping")).toThrow("no command /ping");
    expect(() => user.in({ userInstallOnly: true }).type("/ping")).toThrow("no command /ping");
  });
});

describe("replies", () => {
  it("hold files with alt text and spoilers", async () => {
    const { discord, post } = await setUp();
    const hidden = new AttachmentBuilder(Buffer.from("x"), { name: "b.gif" }).setSpoiler();
    const { message, exchange } = await post({ files: [file("a.png", { description: "متن" }), hidden] });
    expect(await exchange.acknowledged).toMatchObject({ type: 4 });
    expect(message.attachments).toMatchObject([
      { filename: "a.png", description: "متن", spoiler: false, bytes: Buffer.from("bytes of a.png") },
      { spoiler: true },
    ]);
    expect(await (await fetch(message.attachments[0].url)).text()).toBe("bytes of a.png");
    expect(discord.refusals).toEqual([]);
  });

  it("keep only the size of files when told to", async () => {
    const { message } = await (await setUp({ keepFiles: false })).post({ files: [file("a.png")] });
    expect(message.attachments).toMatchObject([{ size: 14, bytes: Buffer.alloc(0) }]);
  });

  it("keep, replace, add and remove files on edit", async () => {
    const { exchange, interaction, message } = await (await setUp()).post({ content: "x", files: [file("a.png")] });
    const [live] = exchange.messages;
    await interaction.editReply("y");
    expect(names(live)).toEqual(["a.png"]);
    const { attachments } = await interaction.editReply({ files: [file("b.png")] });
    await interaction.editReply({ files: [file("c.png")], attachments: [...attachments.values()] });
    expect(names(live)).toEqual(["b.png", "c.png"]);
    await interaction.editReply({ files: [] });
    expect(live).toMatchObject({ content: "y", attachments: [] });
    expect([message.content, names(message)]).toEqual(["x", ["a.png"]]);
  });

  it("move a file into the embed that names it", async () => {
    const { interaction } = await (await setUp()).ping();
    const reply = { embeds: [{ image: { url: "attachment://a.png" } }], files: [file("a.png")], withResponse: true };
    const { message } = (await interaction.reply(reply)).resource;
    expect(message.attachments.size).toBe(0);
    expect(await (await fetch(message.embeds[0].image.url)).text()).toBe("bytes of a.png");
  });

  it("mention whom allowed_mentions allows, afresh on each edit", async () => {
    const content = "<@11> <@!12> <@&13> @everyone";
    const { exchange, interaction, message } = await (await setUp()).post(content);
    expect(message.mentions).toEqual(["11", "12"]);
    await interaction.editReply({ content, allowedMentions: { parse: ["everyone", "roles"], users: ["12"] } });
    expect(exchange.messages[0].mentions).toEqual(["12", "&13", "everyone"]);
    await interaction.editReply({ content, allowedMentions: { parse: [] } });
    expect(exchange.messages[0].mentions).toEqual([]);
  });

  it("ping only from a new public message", async () => {
    const { user, post, ping } = await setUp();
    const { exchange, interaction } = await post("<@11>");
    await interaction.editReply("<@12>");
    await interaction.followUp("<@13>");
    await interaction.followUp({ content: "<@14>", flags });
    expect(exchange.messages.map(({ pinged }) => pinged)).toEqual([["11"], ["13"], []]);
    for (const fill of ["editReply", "followUp"]) {
      const deferred = await ping();
      await deferred.interaction.deferReply();
      await deferred.interaction[fill]({ content: "<@11>", files: [file("a.png")] });
      expect(await deferred.exchange.answered).toMatchObject({ mentions: ["11"], pinged: [] });
    }
    const everyone = { content: "@everyone", allowedMentions: { parse: ["everyone"] } };
    expect((await post(everyone)).message.pinged).toEqual(["everyone"]);
    expect((await post(everyone, user.in({ appPermissions: 0n }))).message.pinged).toEqual([]);
  });

  it("are seen by the other person in a DM between people, and by nobody else in the bot's", async () => {
    const { discord, user, post } = await setUp();
    for (const userInstallOnly of [false, true]) {
      const { interaction, message } = await post("a", user.in({ guildId: null, userInstallOnly }));
      expect([interaction.context, message.ephemeral]).toEqual([userInstallOnly ? 2 : 1, false]);
      expect(interaction.appPermissions.has("UseExternalEmojis")).toBe(!userInstallOnly);
      const other = discord.user({ guildId: null, userInstallOnly, channelId: message.channelId });
      expect(other.messages()).toHaveLength(userInstallOnly ? 1 : 0);
    }
  });

  it("show privately to their user alone, and announce each change", async () => {
    const { discord, user, post } = await setUp();
    const heard = [];
    discord.on("message", ({ content, deleted }) => heard.push([content, deleted]));
    const { interaction } = await post("public");
    await interaction.followUp({ content: "private", flags });
    expect(user.messages().map(({ content }) => content)).toEqual(["public", "private"]);
    expect(discord.user().messages()).toMatchObject([{ content: "public" }]);
    await interaction.deleteReply();
    expect(user.messages()).toMatchObject([{ content: "private" }]);
    expect(heard.flat()).toEqual(["public", false, "private", false, "public", true]);
  });

  it("are forced private where external apps are denied", async () => {
    const { user, post } = await setUp();
    const { interaction, message } = await post("x", user.in({ userInstallOnly: true, externalApps: false }));
    expect([message.ephemeral, interaction.memberPermissions.has("UseExternalApps")]).toEqual([true, false]);
    expect((await interaction.fetchReply()).flags.has(flags)).toBe(true);
  });
});

describe("a deferral", () => {
  it("shows as loading, and lends its visibility to a follow-up", async () => {
    const { exchange, interaction } = await (await setUp()).ping();
    await interaction.deferReply();
    expect(exchange.messages).toMatchObject([{ loading: true }]);
    await interaction.followUp({ content: "meant to be private", flags });
    expect(await exchange.answered).toMatchObject({ ephemeral: false, loading: false });
    expect(exchange.messages).toHaveLength(1);
  });

  it.each([false, true])("is no answer once deleted (filled first: %s)", async (filled) => {
    const { exchange, interaction } = await (await setUp()).ping();
    await interaction.deferReply();
    if (filled) await interaction.editReply("…");
    await interaction.deleteReply();
    await interaction.followUp({ content: "sorry", flags });
    expect(await exchange.answered).toMatchObject({ content: "sorry", ephemeral: true });
  });
});

describe("buttons", () => {
  it("edit their message, at once or after a deferral", async () => {
    const { user, post, receive } = await setUp();
    const { message } = await post({ content: "0", components: [row(button("go"))] });
    const first = await receive(user.press(message, "go"));
    expect(first.interaction).toMatchObject({ customId: "go", message: { id: message.id, content: "0" } });
    await first.interaction.update("1");
    const second = await receive(user.press(message, "go"));
    await second.interaction.deferUpdate();
    await second.interaction.editReply("2");
    expect(await first.exchange.answered).toMatchObject({ id: message.id, content: "1" });
    expect(await second.exchange.answered).toMatchObject({ id: message.id, content: "2" });
  });

  it("under a user install's message name the installer, whoever presses", async () => {
    const { discord, user, post, receive } = await setUp();
    const { message } = await post({ components: [row(button("go"))] }, user.in({ userInstallOnly: true }));
    const { interaction } = await receive(discord.user().press(message, "go"));
    expect(interaction.authorizingIntegrationOwners).toMatchObject({ userId: user.id, guildId: null });
  });

  it("must be there, enabled and visible, unless the press is stale", async () => {
    const { discord, user, post, receive } = await setUp();
    const { message } = await post({ components: [row(button("off", { disabled: true }))], flags });
    expect(() => user.press(message, "gone")).toThrow("no button");
    expect(() => user.press(message, "off")).toThrow("disabled");
    expect(() => discord.user().press(message, "off", { stale: true })).toThrow("not yours");
    expect((await receive(user.press(message, "gone", { stale: true }))).interaction.customId).toBe("gone");
  });
});
