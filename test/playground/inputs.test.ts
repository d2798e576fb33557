import { describe, expect, it } from "vitest";
import { button, callback, field, flawsOf, many, modal, row, select, setUp } from "./support.js";

const x = (length) => "x".repeat(length);
const BAD_LENGTH = "BASE_TYPE_BAD_LENGTH";
const TOO_LONG = "BASE_TYPE_MAX_LENGTH";
const WRONG_TYPE = ["type: BASE_TYPE_CHOICES"];

describe("a form", () => {
  /** Opens it from a button. */
  async function opened(...fields) {
    const world = await setUp();
    const { message } = await world.post({ content: "0", components: [row(button("go"))] });
    const { exchange, interaction } = await world.receive(world.user.press(message, "go"));
    await interaction.showModal(modal(...fields));
    return { ...world, message, exchange, interaction, form: await exchange.form() };
  }

  it("sends its fields, and updates the message that opened it", async () => {
    const fields = [field("line"), field("text", { style: 2 }), field("kept", { value: "v" })];
    const { user, receive, form, message, discord } = await opened(...fields, field("empty", { required: false }));
    const { exchange, interaction } = await receive(user.submit(form, { line: "a\nb", text: "c\r\nd" }));
    const values = ["line", "text", "kept", "empty"].map((id) => interaction.fields.getTextInputValue(id));
    expect([interaction.customId, ...values]).toEqual(["form", "a b", "c\nd", "v", ""]);
    await interaction.update("1");
    expect(await exchange.answered).toMatchObject({ id: message.id, content: "1" });
    expect(() => user.submit(form, { line: "a", text: "b" })).toThrow("closed");
    expect(discord.refusals).toEqual([]);
  });

  it("is no message, and leaves none to edit or follow up", async () => {
    const { exchange, interaction } = await opened(field("a"));
    await expect(exchange.answered).rejects.toThrow("not a message");
    await expect(interaction.followUp("a")).rejects.toMatchObject({ code: 10015 });
  });

  it("from a command has no message to update, and is never answered with another", async () => {
    const { user, ping, receive } = await setUp();
    const first = await ping();
    await first.interaction.showModal(modal(field("a")));
    const { interaction, exchange } = await receive(user.submit(await first.exchange.form(), { a: "a" }));
    expect(interaction.isFromMessage()).toBe(false);
    for (const type of [6, 7, 8, 9]) {
      expect(await flawsOf(callback(interaction, { type, data: modal(field("a")) }))).toEqual(WRONG_TYPE);
    }
    await interaction.reply("done");
    await expect(exchange.form()).rejects.toThrow("no form");
  });

  it("is checked as the client checks it", async () => {
    const { discord, user, form } = await opened(field("a", { min_length: 2, max_length: 3 }));
    expect(() => user.submit(form)).toThrow("Your a must be filled in");
    for (const a of ["x", "xxxx"]) expect(() => user.submit(form, { a })).toThrow("2 to 3 characters");
    expect(() => user.submit(form, { b: "xx" })).toThrow("no field b");
    expect(() => discord.user().submit(form, { a: "xx" })).toThrow("not yours");
  });

  it("is taken at its limits", async () => {
    const input = { value: x(4000), max_length: 4000, placeholder: x(100) };
    const { form } = await opened(...many(5, (n) => ({ ...field(`${n}`, input), label: x(45), description: x(100) })));
    expect(form.components).toHaveLength(5);
  });

  it.each([
    [`title: ${BAD_LENGTH}`, { ...modal(field("a")), title: x(46) }],
    [`components: ${TOO_LONG}`, modal(...many(6, (n) => field(`${n}`)))],
    ["components: COMPONENT_CUSTOM_ID_DUPLICATED", modal(field("a"), field("a"))],
    ["components.0.type: BASE_TYPE_CHOICES", modal(row(field("a").component))],
    [`components.0.label: ${BAD_LENGTH}`, modal({ ...field("a"), label: x(46) })],
    [`components.0.description: ${TOO_LONG}`, modal({ ...field("a"), description: x(101) })],
    ["components.0.component.label: BASE_TYPE_INVALID", modal(field("a", { label: "twice" }))],
    [`components.0.component.placeholder: ${TOO_LONG}`, modal(field("a", { placeholder: x(101) }))],
    ["components.0.component.max_length: NUMBER_TYPE_MAX", modal(field("a", { max_length: 4001 }))],
    [`components.0.component: ${BAD_LENGTH}`, modal(field("a", { max_length: 1, value: "xx" }))],
    [`components.0.component: ${BAD_LENGTH}`, modal(field("a", { min_length: 2, max_length: 1 }))],
  ])("is refused with %s (%$)", async (flaw, data) => {
    const { interaction } = await (await setUp()).ping();
    expect(await flawsOf(callback(interaction, { type: 9, data }))).toContain(`data.${flaw}`);
  });
});

describe("a select menu", () => {
  it("sends what the client would let a user pick", async () => {
    const { user, post, receive } = await setUp();
    const menus = [select("one", ["a", "b"]), select("off", ["a"], { disabled: true })];
    const { message } = await post({ components: menus.map((menu) => row(menu)) });
    const { interaction, exchange } = await receive(user.select(message, "one", ["b"]));
    expect([interaction.isStringSelectMenu(), interaction.values]).toEqual([true, ["b"]]);
    await interaction.update("picked");
    expect(await exchange.answered).toMatchObject({ id: message.id, content: "picked" });
    expect(() => user.select(message, "one", ["c"])).toThrow("no option c");
    for (const values of [[], ["a", "b"]]) expect(() => user.select(message, "one", values)).toThrow("Pick 1 of");
    expect(() => user.select(message, "off", ["a"])).toThrow("disabled");
    expect(() => user.press(message, "one")).toThrow("no button");
  });

  const withOptions = (...options) => ({ ...select("s", []), options });
  const preselected = (value) => ({ label: value, value, default: true });
  it.each([
    [`options: ${TOO_LONG}`, select("s", many(26, String))],
    ["options: BASE_TYPE_MIN_LENGTH", select("s", [])],
    ["options: SELECT_COMPONENT_OPTION_VALUE_DUPLICATED", select("s", ["a", "a"])],
    ["options: SELECT_COMPONENT_TOO_MANY_DEFAULT_VALUES", withOptions(preselected("a"), preselected("b"))],
    ["max_values: SELECT_COMPONENT_VALUES_INVALID", select("s", ["a"], { max_values: 2 })],
    ["max_values: SELECT_COMPONENT_VALUES_INVALID", select("s", ["a", "b"], { min_values: 2 })],
    [`placeholder: ${TOO_LONG}`, select("s", ["a"], { placeholder: x(151) })],
    [`options.0.description: ${TOO_LONG}`, withOptions({ label: "a", value: "a", description: x(101) })],
    [
      "options.0.emoji.name: BUTTON_COMPONENT_INVALID_EMOJI",
      withOptions({ ...preselected("a"), emoji: { name: "a" } }),
    ],
  ])("is refused with %s (%$)", async (flaw, menu) => {
    const { interaction } = await (await setUp()).ping();
    const flaws = await flawsOf(interaction.reply({ components: [row(menu)] }));
    expect(flaws).toEqual([`data.components.0.components.0.${flaw}`]);
  });
});

describe("autocomplete", () => {
  it("sends the raw text, without required or unreadable options", async () => {
    const { user, receive } = await setUp();
    const { interaction, exchange } = await receive(user.suggest("/order tea milk:maybe size:small cups:"));
    expect(interaction.options.getFocused(true)).toMatchObject({ name: "cups", value: "", focused: true });
    expect(interaction.options.data[0].options.map(({ name }) => name)).toEqual(["size", "cups"]);
    await interaction.respond([{ name: "Two", value: 2 }]);
    expect(await exchange.choices()).toEqual([{ name: "Two", value: 2 }]);
    expect(() => user.suggest("/order tea note:")).toThrow("has autocomplete");
  });

  it("takes only up to 25 suggestions of the option's type, within 3 s", async () => {
    const { user, receive, clock } = await setUp();
    const { interaction } = await receive(user.suggest("/order tea cups:1"));
    for (const type of [4, 5, 6, 9]) expect(await flawsOf(callback(interaction, { type }))).toEqual(WRONG_TYPE);
    const respond = (count, choice) => interaction.respond(many(count, () => ({ name: "a", value: 1, ...choice })));
    expect(await flawsOf(respond(26))).toEqual([`data.choices: ${TOO_LONG}`]);
    expect(await flawsOf(respond(1, { name: x(101) }))).toEqual([`data.choices.0.name: ${BAD_LENGTH}`]);
    expect(await flawsOf(respond(1, { value: "1" }))).toEqual([expect.stringContaining("CHOICES_INVALID")]);
    clock.time += 3000;
    await expect(respond(0)).rejects.toMatchObject({ code: 10062 });
  });
});

it("number options take Persian and Arabic digits", async () => {
  const { user, receive } = await setUp();
  const read = async (line, name) => (await receive(user.type(line))).interaction.options.get(name).value;
  expect(await read("/order tea note:x cups:۳", "cups")).toBe(3);
  expect(await read("/order cake slice weight:۱۰٫٩", "weight")).toBe(10.9);
  expect(await read("/order tea note:۳", "note")).toBe("۳");
});
