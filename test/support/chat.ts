import { vi } from "vitest";

export const ARROWS = { up: "⬆️", down: "⬇️", left: "⬅️", right: "➡️" };

/** The position that a message's picture shows, from its alt text. */
export function boardIn(message) {
  return /^[\d /]*\d/.exec(message.attachments[0]?.description ?? "")?.[0];
}

export function buttonsOf(message) {
  return message.components.flatMap((row) => row.components);
}

/** By emoji or by the start of its label. */
export function buttonOn(message, name) {
  return buttonsOf(message).find((button) => button.emoji?.name === name || button.label?.startsWith(name));
}

/** The moves in a reply to /solve. */
export function lettersIn(message) {
  return /`([UDLR]+)`/.exec(message.content)?.[1];
}

/** With a cold cache, the first answer may only say how far the solver's tables have got. */
async function finalAnswer(exchange) {
  const isProgress = ({ content }) => content.startsWith("Building the solver's tables");
  const first = await exchange.answered;
  return isProgress(first) ? vi.waitUntil(() => exchange.messages.find((each) => !isProgress(each)), 100_000) : first;
}

/** Adds to a stand-in's user the two things that tests do most: each gives the reply. */
export function asPlayer(user) {
  return Object.assign(user, {
    say: (line, options) => finalAnswer(user.type(line, options)),
    tap(message, name) {
      const button = buttonOn(message, name);
      if (!button) throw new Error(`There is no button "${name}" under: ${message.content}`);
      return user.press(message, button.custom_id, { stale: true }).answered;
    },
    /** Picks the option with this value, in whichever of the message's menus has it. */
    choose(message, value) {
      const menu = buttonsOf(message).find(({ options }) => options?.some((option) => option.value === value));
      if (!menu) throw new Error(`There is no choice "${value}" under: ${message.content}`);
      return user.select(message, menu.custom_id, [value]).answered;
    },
    /** Opens the message's ⌨️ form, and sends it. */
    async fill(message, moves) {
      const form = await user.press(message, buttonOn(message, "⌨️").custom_id).form();
      return user.submit(form, { moves }).answered;
    },
    /** As `say`, and goes on past a warning that it would cost a rank. */
    async insist(line) {
      const reply = await user.say(line);
      return buttonOn(reply, "⚠️") ? finalAnswer(user.press(reply, buttonOn(reply, "⚠️").custom_id)) : reply;
    },
    at: (where) => asPlayer(user.in(where)),
    position: async () => boardIn(await user.type("/puzzle show").answered),
  });
}

export async function exported(player) {
  return JSON.parse((await player.say("/mydata export")).attachments[0].bytes);
}

/** The positions that a user sees in the channel, oldest first. */
export function publicBoards(user) {
  return user
    .messages()
    .filter((message) => !message.ephemeral && !message.deleted)
    .map(boardIn);
}
