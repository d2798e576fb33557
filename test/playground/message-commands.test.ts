import { expect, it } from "vitest";
import { COMMANDS, setUp } from "./support.js";

it("a message command brings the bot the one message that it was used on, with its files", async () => {
  const { discord, user, register, receive } = await setUp();
  await register([...COMMANDS, { type: 3, name: "Look at this" }]);
  expect(user.commands().map(({ name }) => name)).toEqual(["ping", "order"]);
  const author = discord.user();
  author.post("Another");
  const message = author.post("Stuck", [{ name: "shot.png", bytes: Buffer.from("pixels") }]);
  const { exchange, interaction } = await receive(user.useOn(message, "Look at this"));
  const { content, attachments, author: writer } = interaction.targetMessage;
  expect([content, writer.id, interaction.options.resolved.messages.size]).toEqual(["Stuck", author.id, 1]);
  expect(await (await fetch(attachments.first().url)).text()).toBe("pixels");

  await interaction.reply({ content: "Seen", flags: 64 });
  const answer = await exchange.answered;
  expect(() => author.useOn(answer, "Look at this")).toThrow("not yours");
  expect(() => user.useOn(message, "ping")).toThrow("no message command");
  expect(() => user.post(" ")).toThrow("needs a text or a file");
  expect(discord.refusals).toEqual([]);
});
