import { MessageFlags } from "discord.js";
import { expect, it } from "vitest";
import { PLAYERS } from "../../src/playground/common/chat.js";
import { DESKTOP, describeInBrowser, LOW_PHONE, NARROW_PHONE } from "../support/browser.js";
import { openChat, picture, textOf } from "./page-support.js";
import { button, command, field, many, modal, row, select } from "./support.js";

const emojiButton = (name, extra = {}) => button(name, { label: undefined, emoji: { name }, ...extra });
const boxesOf = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));

describeInBrowser("the playground's controls", (open) => {
  it("fill in a form, which keeps its text until the bot has taken it", async () => {
    const { bot, clock, show, press, submit, dialog, said, page, screenshot } = await openChat(open, LOW_PHONE);
    await show({ content: "0", components: [row(button("Type"))] });
    const note = { ...field("note", { style: 2, required: false, value: "kept" }), description: "Anything at all" };
    bot.handle = (interaction) => interaction.showModal(modal(field("name", { placeholder: "Such as tea" }), note));
    await press("Type");
    await dialog.getByRole("button", { name: "Submit" }).click();
    await screenshot("form");
    expect(await dialog.locator(":invalid:focus").getAttribute("placeholder")).toBe("Such as tea");

    bot.handle = () => {
      clock.time += 3000;
    };
    await submit("چای <b>");
    await textOf(dialog.getByRole("alert")).toEqual(["The application did not respond"]);
    bot.handle = (each) => each.update(["name", "note"].map((id) => each.fields.getTextInputValue(id)).join(" "));
    await submit();
    await textOf(said).toEqual(["چای <b> kept"]);
    await textOf(page.locator(":focus")).toEqual(["Type"]);
  });

  it("pick one option of a menu, or several", async () => {
    const { bot, show, choose, dialog, said, page, screenshot } = await openChat(open, LOW_PHONE);
    const drinks = (chosen) =>
      ["tea", "milk"].map((value) => ({
        label: value,
        value,
        description: `A cup of ${value}`,
        emoji: { name: "☕" },
        default: value === chosen,
      }));
    const menus = (chosen) => [
      row(select("one", [], { placeholder: "Drink", options: drinks(chosen) })),
      row(select("several", ["a", "b", "c"], { max_values: 2 })),
    ];
    const message = await show({ content: "0", components: menus() });
    bot.handle = (each) => each.update({ content: each.values.join(), components: menus(each.values[0]) });
    await choose("milk", message, "Drink");
    await textOf(said).toEqual(["milk"]);
    await screenshot("menus");
    await page.keyboard.press("Enter");
    await textOf(dialog.locator(":focus small")).toEqual(["A cup of milk"]);
    await screenshot("menu-open");
    await page.mouse.click(2, 2);

    await message.getByText("Make a selection").click();
    for (const name of "ABC") await dialog.getByRole("checkbox", { name }).check();
    await dialog.getByRole("button", { name: "Submit" }).click();
    await textOf(dialog.getByRole("alert")).toEqual(["Pick 1 to 2 of the options."]);
    await dialog.getByRole("checkbox", { name: "B" }).uncheck();
    await dialog.getByRole("button", { name: "Submit" }).click();
    await textOf(said).toEqual(["a,c"]);
  });

  it("offer the bot's suggestions, and never those for an earlier line", async () => {
    const { bot, box, discord, suggest, completions, said, page, screenshot } = await openChat(open, DESKTOP);
    bot.suggest = (each) =>
      each.respond([2, 3].map((value) => ({ name: `${value} for "${each.options.getFocused()}"`, value })));
    const hold = discord.faults.holdNext({ match: /callback/ });
    await box.fill("/order tea note:x cups:");
    await hold.arrived;
    await suggest("/order tea note:x cups:۱");
    const [late] = await Promise.all([page.waitForResponse(/suggest/), hold.release()]);
    await late.finished();
    await textOf(completions).toEqual(['2 for "۱"', '3 for "۱"']);
    await screenshot("suggestions");
    for (const key of ["ArrowDown", "Enter", "Enter"]) await box.press(key);
    await textOf(said).toEqual(["/order tea note:x cups:3"]);
  });

  it("name a player in a user option, and show only a mention that pings by name", async () => {
    const { bot, box, completions, said, page, switchTo } = await openChat(open);
    bot.handle = (interaction) => {
      const { id } = interaction.options.getMember("for");
      return interaction.reply({ content: `<@${id}> <@${PLAYERS[2].id}>`, allowedMentions: { users: [id] } });
    };
    await box.fill("/order cake slice for:@pl");
    await textOf(completions).toEqual(["@Player 1", "@Player 2", "@Player 3"]);
    for (const key of ["ArrowDown", "Enter", "Enter"]) await box.press(key);
    await textOf(said).toEqual(["@Player 2 @unknown-user"]);
    expect(await page.locator(".pinged").count()).toBe(0);
    await switchTo("Player 2");
    expect(await page.locator(".pinged").count()).toBe(1);
  });

  it("let only the Moderator manage the server", async () => {
    const { bot, box, register, completions, send, switchTo } = await openChat(open);
    await register([command("ping"), command("manage", { default_member_permissions: "32" })]);
    await switchTo("Player 3");
    await box.fill("/");
    await textOf(completions).toEqual(["/ping"]);
    await switchTo("Moderator");
    bot.handle = (each) => each.reply(`${each.memberPermissions.has(["ManageGuild", "ManageMessages"])}`);
    await textOf((await send("/manage")).locator(".content")).toEqual(["true"]);
  });

  it("show a shared card change, and its countdown tick", async () => {
    const { bot, page, playground, show, said, screenshot } = await openChat(open, DESKTOP);
    const closes = 2_000_000_000;
    await page.clock.setFixedTime((closes - 30) * 1000);
    const card = (who) => ({ content: `${who} <t:${closes}:R>`, components: [row(button("Join"))] });
    await show(card("Nobody"));
    bot.handle = async (interaction) => {
      await interaction.update(card(interaction.member.displayName));
      await interaction.followUp({ content: "Joined", flags: MessageFlags.Ephemeral });
    };
    const other = await open(playground.url);
    await other.switchTo("Player 3");
    await other.press("Join");
    await other.page.getByText("Joined").waitFor();
    await textOf(said).toEqual(["Player 3 in 30 seconds"]);
    await screenshot("card");
    await page.clock.setFixedTime((closes + 5) * 1000);
    await expect.poll(() => said.innerText(), { timeout: 10_000 }).toBe("Player 3 5 seconds ago");
  });

  it("keep the focus on a button that an edit disables or moves, and in the message if it goes", async () => {
    const { bot, page, show, press, said } = await openChat(open);
    const message = await show({ content: "start", components: [row(button("a"), button("b"))] });
    const edit = async (content, ...rows) => {
      await bot.last.editReply({ content, components: rows });
      await textOf(said).toEqual([content]);
    };
    bot.handle = (interaction) => {
      bot.last = interaction;
      return interaction.update("pressed");
    };
    await press("b");
    await expect.poll(() => bot.last.replied).toBe(true);
    await edit("disabled", row(button("a"), button("b", { disabled: true })));
    await textOf(page.locator(":focus")).toEqual(["b"]);
    expect(await page.locator(":focus").isDisabled()).toBe(true);
    await edit("moved", row(button("c")), row(button("b")));
    await textOf(page.locator(":focus")).toEqual(["b"]);
    await edit("gone");
    expect(await message.evaluate((each) => each === document.activeElement)).toBe(true);
  });
});

describeInBrowser("the playground's layout", (open) => {
  it.each([2, 5])("fits %i lines, a square picture and four rows of buttons into 360 by 640", async (lines) => {
    const { show, inSight, screenshot } = await openChat(open, LOW_PHONE);
    const rows = [["↩️", "⬆️", "💡"], ["⬅️", "⌨️", "➡️"], ["🔄", "⬇️", "📊"], ["🏁"]];
    const message = await show({
      content: many(lines, (n) => `Line ${n}`).join("\n"),
      files: [{ name: "a.png", attachment: await picture(640) }],
      components: rows.map((names) => row(...names.map((name) => emojiButton(name)))),
      flags: MessageFlags.Ephemeral,
    });
    expect(await inSight(message.locator(".content, .files img, .button"))).toBe(true);
    expect((await boxesOf(message.locator(".files img")))[0].width).toBeGreaterThan(230);
    await screenshot("board");
  });

  it("keeps five buttons in a row, and its own bar, within 320 px", async () => {
    const { page, show, screenshot } = await openChat(open, NARROW_PHONE);
    await screenshot("welcome");
    const arrows = ["⬆️", "⬇️", "⬅️", "➡️"].map((name) => emojiButton(name, { label: "15" }));
    const components = [row(...many(5, (n) => button(`${20 + n}`))), row(...arrows, emojiButton("📊"))];
    const message = await show({ components });
    await screenshot("narrow");
    expect(new Set((await boxesOf(message.locator(".button"))).map(({ top }) => top)).size).toBe(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  it("scrolls a long answer to its start, also after a deferral, and then leaves the reader alone", async () => {
    const { bot, page, discord, send, inSight, messages, screenshot } = await openChat(open, LOW_PHONE);
    const attachment = await picture(640);
    bot.handle = async (interaction) => {
      await interaction.deferReply();
      const content = many(30, (n) => `Line ${n}`).join("\n");
      await interaction.editReply({ content, files: [{ name: "a.png", attachment }] });
    };
    const message = await send("/ping");
    expect(await inSight(message.locator(".cause"))).toBe(true);
    await screenshot("long");
    await message.getByText("Line 20").click();
    await page.locator("#scroller").evaluate((each) => each.scrollBy(0, 200));
    const [{ top }] = await boxesOf(message);
    discord.user().type("/ping");
    await expect.poll(() => messages.count()).toBe(2);
    expect(await inSight(messages.last())).toBe(false);
    expect((await boxesOf(message))[0].top).toBeCloseTo(top, -1);
  });

  it("scrolls to the start of a long answer that a menu brings", async () => {
    const { bot, show, choose, inSight } = await openChat(open, LOW_PHONE);
    const message = await show({ components: [row(select("topic", ["a"]))] });
    bot.handle = (interaction) => interaction.update(many(40, (n) => `Line ${n}`).join("\n"));
    await choose("A");
    await message.getByText("Line 39").waitFor();
    expect(await inSight(message.locator(".cause"))).toBe(true);
  });

  it.each([
    [1100, 400, 550, 200],
    [640, 1120, 200, 350],
    [300, 200, 300, 200],
  ])("shows a picture of %i by %i at %i by %i on a desktop", async (width, height, ...shown) => {
    const { show, inSight } = await openChat(open, DESKTOP);
    const image = (await show({ files: [{ name: "a.png", attachment: await picture(width, height) }] })).locator(
      ".files img",
    );
    expect(await inSight(image)).toBe(true);
    expect((await boxesOf(image)).flatMap((box) => [box.width, box.height])).toEqual(shown);
  });
});
