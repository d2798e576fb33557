import { vi } from "vitest";
import { solve } from "../../src/index.js";
import { opposite } from "../../src/puzzle/moves.js";
import { startDiscord, startWorld } from "./bot.js";
import { boardIn, buttonOn } from "./chat.js";

const NOON = Date.UTC(2030, 0, 10, 12);

/** A world whose one clock, Discord's and the bot's, moves only when the test says. Its players are Ann, Bob and Cy. */
export async function roundWorld({ standIn, ...options } = {}) {
  const clock = { now: NOON };
  const discord = await startDiscord({ now: () => clock.now, clockJumps: true, ...standIn });
  const world = await startWorld({ clock, discord, ...options });
  const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => discord.player({ name }));
  const pass = (seconds) => {
    clock.now += Math.round(seconds * 1000);
  };
  /** Joins, and plays the board through. */
  const run = async (player, card, { seconds = 0, wasted = 0 } = {}) => {
    const solution = await solutionOf(await player.tap(card, "🏁"), wasted);
    pass(seconds);
    return player.say(`/move path moves:${solution}`);
  };
  return { ...world, clock, ann, bob, cy, pass, run };
}

/** Of a small board, as an outside solver would find it, which the bot cannot see. Each `wasted` adds two moves. */
export async function solutionOf(message, wasted = 0) {
  const moves = (await solve(boardIn(message))).moves;
  return (moves[0] + opposite(moves[0])).repeat(wasted) + moves;
}

/** The card once an edit has made it match. Edits are 2 s apart. */
export function cardShowing(player, card, pattern) {
  const shown = () => player.messages().find(({ id }) => id === card.id);
  return vi.waitFor(
    () => {
      if (!pattern.test(shown().content)) throw new Error(`The card never matched ${pattern}: ${shown().content}`);
      return shown();
    },
    { timeout: 20_000, interval: 20 },
  );
}

/** For a press that has no reply but the card's next edit. */
export function pressOn(player, card, name) {
  return player.press(card, buttonOn(card, name).custom_id, { stale: true }).acknowledged;
}

/** The names in a race's standings or on its card, best first. */
export function placed({ content }) {
  return [...content.matchAll(/^(?:\*\*\d+\.\*\*|🥇|🥈|🥉) (.+?) · /gm)].map(([, name]) => name);
}

export async function standings(player, card) {
  return placed(await player.tap(card, "📊"));
}
