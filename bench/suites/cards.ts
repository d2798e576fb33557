import { setTimeout as sleep } from "node:timers/promises";
import { freshDaily, openDaily } from "../../src/app/daily/daily.js";
import { play } from "../../src/app/games/play.js";
import { openApp } from "../../src/app/open.js";
import { type App, sessionOf, transact } from "../../src/app/request.js";
import { DAILY_SIZES, dailyPuzzle } from "../../src/modes/daily.js";
import { blankSchedule } from "../../src/modes/schedule.js";
import { DAY_MS, dayOf, streakOf } from "../../src/puzzle/days.js";
import { methodSteps } from "../../src/puzzle/method/steps.js";
import { insertSchedule } from "../../src/store/schedules.js";
import { chunks } from "../../src/view/screen.js";
import { gather, keepMoving } from "../load/player.js";
import { DATABASES, type Rig, withRigs } from "../load/rig.js";
import type { BenchOptions } from "../main.js";
import { figure, heading, median, percentile, skipped, target } from "../report.js";

const SERVERS = 5_000;
const FINISHERS = ["Ann", "Bob", "Cy"];
const PLAYERS = 100;
const GLOBAL_RATE = 50;
const DEADLINE_MS = 3_000;
/** For the bot to start, and the players to get their boards. */
const LEAD_MS = 8_000;
const GIVE_UP_MS = 5 * 60_000;

export async function run({ long }: BenchOptions): Promise<void> {
  for (const name of long ? DATABASES : DATABASES.slice(0, 1)) {
    heading(
      `${SERVERS.toLocaleString("en")} cards due at once, beside ${PLAYERS} players who move every 2 s, on ${name}`,
    );
    if (dayOf(Date.now() + GIVE_UP_MS) > dayOf(Date.now())) skipped("Cards", "their day would end during the run");
    else await withRigs(name, async (newRig) => rush(await newRig()));
  }
}

async function rush(rig: Rig): Promise<void> {
  const { discord } = rig;
  const dueAt = await schedule(rig);
  const posted: { channelId: string; at: number; isWhole: boolean }[] = [];
  const allPosted = new Promise<void>((resolve) =>
    discord.on("message", ({ cause, channelId, content }) => {
      if (!cause)
        posted.push({ channelId, at: Date.now(), isWhole: FINISHERS.every((name) => content.includes(name)) });
      if (posted.length === SERVERS) resolve();
    }),
  );
  await rig.start();
  const players = await gather(discord, PLAYERS);
  const { waits, refused } = await keepMoving(players, Promise.race([allPosted, sleep(GIVE_UP_MS, 0, { ref: false })]));
  // A second card would come straight after.
  await sleep(1_500);

  const served = new Set(posted.filter(({ isWhole }) => isWhole).map(({ channelId }) => channelId)).size;
  target("Servers with their card and its podium", String(served), "all", served === SERVERS);
  const requests = discord.requestCount(/\/channels\//);
  target("Requests for them", String(requests), "one each, so no 429 and no repeat", requests === SERVERS);
  const inSecondFrom = (first: number): number => {
    let last = first;
    while (posted[last]?.at < posted[first].at + 1_000) last++;
    return last - first;
  };
  const busiest = Math.max(...posted.map((_, first) => inSecondFrom(first)));
  target("Cards in the busiest second", String(busiest), `at most ${GLOBAL_RATE}`, busiest <= GLOBAL_RATE);
  figure("From due to the last card", `${(((posted.at(-1)?.at ?? NaN) - dueAt) / 1000).toFixed(0)} s`);
  figure("Moves meanwhile", waits.length.toLocaleString("en"));
  figure("Acknowledged in: median, 99%", `${median(waits).toFixed(0)} ms, ${percentile(waits, 0.99).toFixed(0)} ms`);
  const slowest = percentile(waits, 1);
  target("Slowest acknowledgement", `${slowest.toFixed(0)} ms`, "under 3 s", slowest < DEADLINE_MS);
  target("Moves turned away", String(refused), "0", refused === 0);
  await rig.reportPeak("Peak resident memory");
}

/** Gives every server a podium from yesterday, whose replay may be shown, and a card that is due at the time it gives. */
async function schedule({ discord, database }: Rig): Promise<number> {
  const log = { info: () => {}, warn: () => {}, error: console.error };
  const { app, close } = await openApp({
    database,
    log,
    settings: { CACHE_DIR: process.env.CACHE_DIR, SOLVE_SECONDS: 5 },
  });
  const today = dayOf(Date.now());
  const servers = Array.from({ length: SERVERS }, (_, index) => {
    const serverId = String(2n * 10n ** 17n + BigInt(index));
    return { serverId, channelId: discord.user({ guildId: serverId }).channelId };
  });
  try {
    for (const name of FINISHERS) await finishYesterday(app, name);
    return await app.db.transaction().execute(async (tx) => {
      const members = servers.flatMap(({ serverId }) =>
        FINISHERS.map((name) => ({ guild_id: serverId, player_id: name, day: today - 1 })),
      );
      for (const some of chunks(members, 1_000)) {
        await tx
          .insertInto("daily_entries")
          .values(some.map((row) => ({ ...row, closes_at: today * DAY_MS })))
          .execute();
        await tx
          .insertInto("member_names")
          .values(some.map((row) => ({ ...row, name: row.player_id })))
          .execute();
      }
      const due = {
        halt: undefined,
        mayAttach: true,
        dueDay: today,
        dueAt: Date.now() + LEAD_MS,
        playedDay: today - 1,
      };
      for (const { serverId, channelId } of servers) {
        await insertSchedule(tx, { ...blankSchedule(serverId, channelId, streakOf([today - 1])), ...due });
      }
      return due.dueAt;
    });
  } finally {
    await close();
  }
}

async function finishYesterday(app: App, name: string): Promise<void> {
  const request = { at: Date.now() - DAY_MS, playerId: name, name };
  const session = sessionOf(app, { ...request, key: `${name} opens` });
  const daily = await freshDaily(session, dayOf(request.at), DAILY_SIZES[0]);
  if (!daily.ok) throw new Error(daily.problem.code);
  await transact(session, (tx) => openDaily(tx, daily.value));
  const moves = methodSteps(dailyPuzzle(daily.value.board)).flatMap((step) => step.moves);
  await transact(sessionOf(app, { ...request, key: `${name} solves` }), (tx) =>
    play(tx, undefined, { kind: "move", moves }),
  );
}
