import { MessageFlags, Routes } from "discord.js";
import { describe, expect, it } from "vitest";
import { button, file, flawsOf, many, row, setUp } from "./support.js";

const x = (length) => "x".repeat(length);
const TOO_LONG = "BASE_TYPE_MAX_LENGTH";
const BAD_LENGTH = "BASE_TYPE_BAD_LENGTH";
const V2 = MessageFlags.IsComponentsV2;
const FIRST = "components.0.components.0";

const rows = (count) => many(count, (n) => row(button(`r${n}`)));
const one = (component) => ({ components: [row(component)] });
const embed = (fields) => ({ embeds: [fields] });
const choice = (n) => ({ label: `${n}`, value: `${n}` });
const select = (extra) => ({ type: 3, custom_id: "s", options: [choice(0)], ...extra });
const words = (length) => ({ type: 10, content: x(length) });
const v2 = (...components) => ({ flags: V2, components });
const link = (length) => ({ type: 2, style: 5, label: "a", url: "https://a.invalid/".padEnd(length, "x") });
const part = (key = "files[0]", name = "a.png") => ({ key, name, data: Buffer.from("x") });

/** Sends the data as it is, because `reply` repairs some mistakes. */
function reply({ client, id, token }, data, files) {
  return client.rest.post(Routes.interactionCallback(id, token), { body: { type: 4, data }, files, auth: false });
}

describe("a size limit takes its last value and refuses the next", () => {
  it.each([
    [2000, (n) => ({ content: "🧩".repeat(n) }), `content: ${TOO_LONG}`],
    [10, (n) => ({ embeds: many(n, () => ({ title: "a" })) }), `embeds: ${TOO_LONG}`],
    [256, (n) => embed({ title: x(n) }), `embeds.0.title: ${TOO_LONG}`],
    [4096, (n) => embed({ description: x(n) }), `embeds.0.description: ${TOO_LONG}`],
    [25, (n) => embed({ fields: many(n, () => ({ name: "a", value: "b" })) }), `embeds.0.fields: ${TOO_LONG}`],
    [256, (n) => embed({ fields: [{ name: x(n), value: "b" }] }), `embeds.0.fields.0.name: ${TOO_LONG}`],
    [1024, (n) => embed({ fields: [{ name: "a", value: x(n) }] }), `embeds.0.fields.0.value: ${TOO_LONG}`],
    [2048, (n) => embed({ footer: { text: x(n) } }), `embeds.0.footer.text: ${TOO_LONG}`],
    [256, (n) => embed({ author: { name: x(n) } }), `embeds.0.author.name: ${TOO_LONG}`],
    [
      6000,
      (n) => ({ embeds: [3000, n - 3000].map((m) => ({ description: x(m) })) }),
      "embeds: MAX_EMBED_SIZE_EXCEEDED",
    ],
    [10, (n) => ({ files: many(n, (m) => file(`${m}.png`)) }), `attachments: ${TOO_LONG}`],
    [1024, (n) => ({ files: [file("a.png", { description: x(n) })] }), `attachments.0.description: ${TOO_LONG}`],
    [5, (n) => ({ components: rows(n) }), `components: ${TOO_LONG}`],
    [5, (n) => ({ components: [row(...many(n, (m) => button(`${m}`)))] }), `components.0.components: ${TOO_LONG}`],
    [100, (n) => one(button("a", { custom_id: x(n) })), `${FIRST}.custom_id: ${BAD_LENGTH}`],
    [80, (n) => one(button("a", { label: x(n) })), `${FIRST}.label: ${TOO_LONG}`],
    [512, (n) => one(link(n)), `${FIRST}.url: ${BAD_LENGTH}`],
    [25, (n) => one(select({ options: many(n, choice) })), `${FIRST}.options: ${TOO_LONG}`],
    [
      100,
      (n) => one(select({ options: [choice(x(n))].map((o) => ({ ...o, value: "v" })) })),
      `${FIRST}.options.0.label: ${BAD_LENGTH}`,
    ],
    [150, (n) => one(select({ placeholder: x(n) })), `${FIRST}.placeholder: ${TOO_LONG}`],
    [
      40,
      (n) => v2({ type: 17, components: many(n - 1, () => words(1)) }),
      "components: COMPONENT_MAX_TOTAL_COMPONENTS_EXCEEDED",
    ],
    [4000, (n) => v2(words(2000), words(n - 2000)), "components: COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED"],
    [
      10,
      (n) => v2({ type: 12, items: many(n, () => ({ media: { url: link(20).url } })) }),
      `components.0.items: ${TOO_LONG}`,
    ],
    [
      3,
      (n) => v2({ type: 9, components: many(n, () => words(1)), accessory: button("a") }),
      `components.0.components: ${TOO_LONG}`,
    ],
  ])("%i, %$", async (limit, make, flaw) => {
    const { discord, ping } = await setUp();
    const { interaction } = await ping();
    expect(await flawsOf(interaction.reply(make(limit + 1)))).toEqual([`data.${flaw}`]);
    await interaction.reply(make(limit));
    expect(discord.refusals).toMatchObject([{ method: "POST", status: 400, code: 50035 }]);
  });

  it("for a file", async () => {
    const { interaction } = await (await setUp({ attachmentSizeLimit: 1000 })).ping();
    const sized = (size) => interaction.reply({ files: [{ name: "a.png", attachment: Buffer.alloc(size) }] });
    await expect(sized(1001)).rejects.toMatchObject({ status: 413, code: 40005 });
    await expect(sized(5 * 2 ** 20)).rejects.toMatchObject({ status: 413, code: 40005 });
    await sized(1000);
  });
});

describe("a new message is refused", () => {
  const twice = (extra) => ({ components: [row(button("a", { id: 1 })), row(button("b", extra))] });
  const image = (name) => embed({ image: { url: `attachment://${name}` } });

  it.each([
    ["components.1.components.0.custom_id: COMPONENT_CUSTOM_ID_DUPLICATED", twice({ custom_id: "a", disabled: true })],
    ["components.1.components.0.id: COMPONENT_ID_DUPLICATED", twice({ id: 1 })],
    ["components.0.components: BASE_TYPE_MIN_LENGTH", { components: [row()] }],
    ["components.0.components: COMPONENT_LAYOUT_WIDTH_EXCEEDED", { components: [row(select(), button("a"))] }],
    [`${FIRST}.custom_id: BUTTON_COMPONENT_CUSTOM_ID_REQUIRED`, one({ type: 2, style: 1, label: "a" })],
    [`${FIRST}: BUTTON_COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE`, one({ ...link(20), custom_id: "a" })],
    [`${FIRST}.url: BUTTON_COMPONENT_URL_REQUIRED`, one({ type: 2, style: 5, label: "a" })],
    [`${FIRST}.url: URL_TYPE_INVALID_URL`, one({ ...link(20), url: "mailto:a@a.invalid" })],
    [`${FIRST}.label: BASE_TYPE_REQUIRED`, one(button("a", { label: " " }))],
    [`${FIRST}.style: BASE_TYPE_REQUIRED`, one(button("a", { style: undefined }))],
    [`${FIRST}.emoji.name: BUTTON_COMPONENT_INVALID_EMOJI`, one(button("a", { emoji: { name: "↶" } }))],
    ["embeds.0.description: BASE_TYPE_REQUIRED", embed({ color: 1 })],
    [
      "allowed_mentions: MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE",
      { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } },
    ],
    ["flags: MESSAGE_FLAGS_INVALID", { content: "a", flags: MessageFlags.Loading }],
    ["content: MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2", { ...v2(words(1)), content: "a" }],
    ["embeds: MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2", { ...v2(words(1)), ...embed({ title: "a" }) }],
    ["components.0: UNION_TYPE_CHOICES", { components: [words(1)] }],
    ["components.0: ATTACHMENT_NOT_FOUND", v2({ type: 13, file: { url: "attachment://a.txt" } })],
    ["attachments.0.id: ATTACHMENT_NOT_FOUND", { attachments: [{ id: "1" }] }, [part()]],
    ["attachments.1.id: ATTACHMENT_ID_DUPLICATED", { attachments: [{ id: "0" }, { id: 0 }] }, [part()]],
    ["attachments: ATTACHMENT_NOT_LISTED", { attachments: [{ id: "0" }] }, [part(), part("files[1]")]],
    ["embeds.0.image.url: ATTACHMENT_NOT_FOUND", image("b.png"), [part()]],
    ["embeds.0.image.url: ATTACHMENT_TYPE_INVALID", image("a.avif"), [part("files[0]", "a.avif")]],
  ])("with %s", async (flaw, data, files = undefined) => {
    const { interaction } = await (await setUp()).ping();
    expect(await flawsOf(reply(interaction, data, files))).toEqual([`data.${flaw}`]);
  });

  it("if it is empty", async () => {
    const { interaction } = await (await setUp()).ping();
    await expect(interaction.reply(" \n")).rejects.toMatchObject({ status: 400, code: 50006 });
  });

  it("but not for any real emoji", async () => {
    const buttons = ["⬆️", "⬆", "1️⃣", "🇮🇷", "👩🏽‍💻"].map((name) => button(name, { label: undefined, emoji: { name } }));
    const { message } = await (await setUp()).post({ components: [row(...buttons)] });
    expect(message.components[0].components).toHaveLength(5);
  });
});

describe("an edit is refused, and changes nothing,", () => {
  it("if its result is empty", async () => {
    const { interaction, exchange } = await (await setUp()).post({ content: "a", files: [file("a.png")] });
    await interaction.editReply({ content: null });
    await expect(interaction.editReply({ files: [] })).rejects.toMatchObject({ code: 50006 });
    expect(exchange.messages[0].attachments).toHaveLength(1);
  });

  it("if it makes a message private", async () => {
    const { interaction } = await (await setUp()).post("a");
    const edit = interaction.editReply({ content: "b", flags: MessageFlags.Ephemeral });
    expect(await flawsOf(edit)).toEqual(["flags: MESSAGE_FLAGS_INVALID"]);
  });

  it("if it takes away the V2 flag, which a deferral cannot set", async () => {
    const { interaction, exchange } = await (await setUp()).ping();
    expect(await flawsOf(interaction.deferReply({ flags: V2 }))).toEqual(["data.flags: MESSAGE_FLAGS_INVALID"]);
    await interaction.deferReply({ flags: MessageFlags.Ephemeral });
    await interaction.editReply(v2(words(1)));
    expect(await flawsOf(interaction.editReply({ flags: 0 }))).toEqual(["flags: MESSAGE_FLAGS_INVALID"]);
    expect(exchange.messages).toMatchObject([{ flags: V2 | MessageFlags.Ephemeral }]);
  });
});
