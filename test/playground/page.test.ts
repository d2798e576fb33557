import { readFile } from "node:fs/promises";
import { MessageFlags } from "discord.js";
import { expect, it, onTestFinished } from "vitest";
import { PLAYERS } from "../../src/playground/common/chat.js";
import { startPlayground } from "../../src/playground/index.js";
import { describeInBrowser, PHONE } from "../support/browser.js";
import { openChat, picture, textOf } from "./page-support.js";
import { button, file, many, row } from "./support.js";

describeInBrowser("the playground's page", (open) => {
  const start = (options) => openChat(open, options);

  it("says that it is not Discord, and runs its starters", async () => {
    const { page, box, said } = await start();
    await page.getByText("This is not Discord.").click();
    expect(await page.getByText("DISCORD_TOKEN").isVisible()).toBe(true);
    await page.getByRole("button", { name: "/ping" }).click();
    await textOf(said).toEqual(["/ping"]);
    await page.getByRole("button", { name: "/order tea" }).click();
    expect(await box.inputValue()).toBe("/order tea ");
  });

  it("completes commands, options and choices from the keyboard", async () => {
    const { page, box, completions, said } = await start();
    await box.pressSequentially("/or");
    await textOf(completions).toEqual(["/order tea", "/order cake slice"]);
    await box.press("Enter");
    await box.pressSequentially("a b ");
    await textOf(completions).toEqual(["size:", "cups:", "milk:", "photo:"]);
    await box.press("Tab");
    await textOf(completions).toEqual(["small", "large"]);
    for (const key of ["ArrowDown", "Enter", "m", "Tab", "f", "Enter", "Enter"]) await page.keyboard.press(key);
    await textOf(said).toEqual(["/order tea note:a b size:large milk:false"]);
    await box.press("ArrowUp");
    expect(await box.inputValue()).toBe("/order tea note:a b size:large milk:false ");
  });

  it("explains a line that Discord would not send, and keeps it", async () => {
    const { page, box, discord } = await start();
    await box.fill("/order tea cups:12 note:x");
    await box.press("Enter");
    await textOf(page.getByRole("alert")).toEqual(["cups must be at most 9."]);
    expect(await box.inputValue()).toContain("cups:12");
    expect(discord.requestCount(/callback/)).toBe(0);
  });

  it("uploads a file picked by touch, and fits a phone", async () => {
    const { page, box, bot, said, show } = await start(PHONE);
    bot.handle = async (interaction) => {
      const { name, url } = interaction.options.getAttachment("photo");
      await interaction.reply(`${name} holds ${await (await fetch(url)).text()}`);
    };
    await box.fill("/order tea note:x ");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("photo:").tap()]);
    await chooser.setFiles({ name: "گربه.png", mimeType: "image/png", buffer: Buffer.from("meow") });
    await page.getByRole("button", { name: "Send" }).tap();
    await textOf(said).toEqual(["گربه.png holds meow"]);

    const files = [{ name: "a.png", attachment: await picture(900) }, file("b.txt")];
    const message = await show({
      content: "x".repeat(300),
      files,
      components: [row(...many(5, (n) => button(`${n}`)))],
    });
    await message.locator(".files img").evaluate((image) => image.decode());
    const boxes = await message
      .locator(".button")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
    expect(boxes).toMatchObject(many(5, () => ({ width: 60, height: 32, top: boxes[0].top })));
    const widths = await page.locator("html, #scroller").evaluateAll((all) => all.map((each) => each.scrollWidth));
    expect(Math.max(...widths)).toBe(360);
  });

  it("draws Discord's markdown", async () => {
    const { show, discord } = await start({ timezoneId: "Asia/Tehran" });
    const inTwoHours = Math.round(Date.now() / 1000) + 7200;
    const message = await show(
      [
        "## Title",
        "**bold *both*** __under__ ~~gone~~ `**raw**` \\*kept\\* snake_case_name 2 * 3 * 4",
        "- one\n  - inner\n- two\n3. third",
        "> quoted",
        "```js\n# not a heading\n- nor a list\n```",
        `[site](${discord.apiUrl}) <@${PLAYERS[1].id}> <t:0:t> <t:${inTwoHours}:R>`,
        "-# small",
      ].join("\n"),
    );
    const expected = {
      h4: ["Title"],
      strong: ["bold both"],
      "strong em, u, s": ["both", "under", "gone"],
      "p > code": ["**raw**"],
      "ul ul li, ol[start='3'] li": ["inner", "third"],
      blockquote: ["quoted"],
      pre: ["# not a heading\n- nor a list"],
      [`a[href='${discord.apiUrl}']`]: ["site"],
      ".mention": ["@Player 2"],
      time: [expect.stringMatching(/^3:30\sAM$/), "in 2 hours"],
      ".subtext": ["small"],
    };
    const content = message.locator(".content");
    for (const [selector, texts] of Object.entries(expected)) await textOf(content.locator(selector)).toEqual(texts);
    expect(await content.innerText()).toContain("*kept* snake_case_name 2 * 3 * 4");
  });

  it("shows markup as text, and loads no picture from another origin", async () => {
    const { show, discord } = await start();
    const markup = "<img src=x onerror=alert(1)> [a](javascript:alert(1))";
    const embeds = [{ title: markup, color: 0xff0000, image: { url: `${discord.apiUrl}/a.png` } }];
    const message = await show({ content: markup, embeds, components: [row(button("a", { label: markup }))] });
    await textOf(message.locator(".content > p, h5, .button")).toEqual([markup, markup, markup]);
    expect(await message.locator(".body img, a[href^=javascript]").count()).toBe(0);
  });

  it("gives each line its own direction", async () => {
    const message = await (await start()).show("**سلام** دنیا\n**Hello** world\n- **یک** دو");
    const middle = await message.locator(".content").evaluate((each) => each.offsetLeft + each.offsetWidth / 2);
    const lefts = await message.locator("strong").evaluateAll((all) => all.map((each) => each.offsetLeft));
    expect(lefts.map((left) => left > middle)).toEqual([true, false, true]);
  });

  it("covers spoilers until asked, and offers files", async () => {
    const { page, show } = await start();
    const files = [{ name: "SPOILER_a.png", attachment: await picture(200), description: "Teal" }, file("b.txt")];
    const message = await show({ content: "It is ||`secret`||", files });
    expect(await message.getByText("secret").isVisible()).toBe(false);
    expect(await message.locator("[inert] img").count()).toBe(1);
    await message.getByRole("button", { name: "Spoiler" }).first().press("Enter");
    await message.getByRole("button", { name: "Spoiler" }).click();
    expect(await message.getByText("secret").isVisible()).toBe(true);
    expect(await message.locator("[inert]").count()).toBe(0);
    await expect.poll(() => message.getByAltText("Teal").evaluate((image) => image.naturalWidth)).toBe(200);
    const [download] = await Promise.all([page.waitForEvent("download"), message.getByText("b.txt").click()]);
    expect(await readFile(await download.path(), "utf8")).toBe("bytes of b.txt");
  });

  it("edits in place under the focus, and deletes", async () => {
    const { page, bot, said, show, press } = await start();
    const components = (n) => [row(button(`go${n}`, { label: "Go", emoji: { name: "⬆️" } }), button("end"))];
    await show({ content: "0", components: components(0) });
    bot.handle = (interaction) => interaction.update({ content: interaction.customId, components: components(1) });
    await press("⬆️");
    await textOf(said).toEqual(["go0"]);
    await page.keyboard.press("Enter");
    await textOf(said).toEqual(["go1"]);
    bot.handle = (interaction) => interaction.deferUpdate().then(() => interaction.deleteReply());
    await press("end");
    await textOf(said).toEqual([]);
  });

  it("shows thinking, and a bot that does not respond", async () => {
    const { page, bot, clock } = await start();
    bot.handle = (interaction) => interaction.deferReply();
    await page.getByRole("button", { name: "/ping" }).click();
    await textOf(page.locator(".waiting")).toEqual(["Slidewise is thinking…"]);
    bot.handle = () => {
      clock.time += 3000;
    };
    await page.getByRole("button", { name: "/ping" }).click();
    await textOf(page.locator(".failure")).toEqual(["The application did not respond"]);
  });

  it("keeps players and places apart, also over a reload", async () => {
    const { page, bot, said, send, show, switchTo } = await start();
    await show("for all");
    const secret = await show({ content: "for one", flags: MessageFlags.Ephemeral });
    expect(await secret.innerText()).toContain("Only you can see this");
    await switchTo("Player 2");
    await textOf(said).toEqual(["for all"]);
    await switchTo("DM");
    bot.handle = (interaction) => interaction.reply(`${interaction.user.id} in ${interaction.guildId}`);
    await send("/ping");
    await page.reload();
    await textOf(said).toEqual([`${PLAYERS[1].id} in null`]);
    await switchTo("Player 1");
    await textOf(said).toEqual([]);
    await switchTo("Server");
    await textOf(said).toEqual(["for all", "for one"]);
    await page.getByRole("button", { name: "Dismiss message" }).click();
    await textOf(said).toEqual(["for all"]);
  });

  it("switches its background, and outlives a restart", async () => {
    const { page, discord, playground, send } = await start();
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await background()).toBe("rgb(49, 51, 56)");
    await page.getByRole("button", { name: "dark and light" }).click();
    expect(await background()).toBe("rgb(255, 255, 255)");

    await playground.close();
    await page.getByText("The playground has stopped").waitFor();
    const again = await startPlayground({ port: Number(new URL(playground.url).port), host: "127.0.0.1", discord });
    onTestFinished(() => again.close());
    await page.getByText("The playground has stopped").waitFor({ state: "hidden" });
    expect(await (await send("/ping")).innerText()).toContain("Player 1 used /ping");
  });
});
