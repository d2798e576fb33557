import { Events } from "discord.js";
import sharp from "sharp";
import { expect, onTestFinished } from "vitest";
import { startPlayground } from "../../src/playground/index.js";
import { setUp } from "./support.js";

export const picture = (width, height = width) =>
  sharp({ create: { width, height, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
export const textOf = (locator) => expect.poll(() => locator.allInnerTexts());

/** A page on a bot that answers with `bot.handle`, which by default says what it was sent. */
export async function openChat(open, options) {
  const { discord, client, clock, register } = await setUp();
  const bot = {
    handle: (interaction) => interaction.reply(`\`${interaction}\``),
    suggest: (interaction) => interaction.respond([]),
  };
  client.on(Events.InteractionCreate, (each) => (each.isAutocomplete() ? bot.suggest(each) : bot.handle(each)));
  const suggestions = ["/ping", "/order tea"];
  const playground = await startPlayground({ port: 0, host: "127.0.0.1", discord, suggestions });
  onTestFinished(() => playground.close());
  const chat = await open(playground.url, options);
  onTestFinished(() => expect([...chat.problems, ...discord.refusals]).toEqual([]));
  const show = (reply) => {
    bot.handle = (interaction) => interaction.reply(reply);
    return chat.send("/ping");
  };
  const completions = chat.page.getByRole("option").locator("b");
  const said = chat.messages.locator(".content");
  return { ...chat, discord, clock, register, bot, playground, show, completions, said };
}
