import { setTimeout as sleep } from "node:timers/promises";
import { vi } from "vitest";
import { Permission } from "../../src/playground/stand-in/index.js";
import { dailyWorld } from "./daily.js";

export const WAIT = { timeout: 30_000, interval: 20 };

/** The messages that the bot has posted unasked in the user's channel. */
export const cardsOf = (user) => user.messages().filter(({ cause }) => !cause);

export const adminOf = (discord, where) => discord.player({ permissions: Permission.manageServer, ...where });

/** The time that a reply gives for the next card. */
export const nextCardIn = ({ content }) => new Date(/<t:(\d+):f>/.exec(content)[1] * 1000);

/** Resolves once the bot has nothing left to do at this time. */
export function settled(db, clock) {
  const isDone = ({ wake_at, busy_until }) => wake_at > clock.now && busy_until === 0;
  return vi.waitUntil(async () => (await db.selectFrom("schedules").selectAll().execute()).every(isDone), WAIT);
}

/** Long enough for the bot to read its clock twice. */
export const aMoment = () => sleep(600);

/** It begins on Thursday 2030-01-10 at 12:00 UTC. `goTo` sets the clock, and gives the cards as they then stand. */
export async function cardWorld(database, options) {
  const world = await dailyWorld(database, options);
  const admin = adminOf(world.discord);
  const cards = () => settled(world.db, world.clock).then(() => cardsOf(admin));
  const goTo = (time) => {
    world.clock.now = new Date(time).getTime();
    return cards();
  };
  return { ...world, admin, cards, goTo };
}
