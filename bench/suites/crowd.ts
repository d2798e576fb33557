import { setTimeout as sleep } from "node:timers/promises";
import { auditAll, gather, keepMoving, type Player, rush, type Tally } from "../load/player.js";
import { DATABASES, type Rig, withRigs } from "../load/rig.js";
import type { BenchOptions } from "../main.js";
import { figure, heading, median, percentile, target } from "../report.js";

const PLAYERS = 500;
const RUSHING_PLAYERS = 200;
const RUSH_SECONDS = 20;
const DEADLINE_MS = 3_000;
/** The bounded caches fill in the first two thirds of a minute, so growth is judged on the last. */
const MAX_GROWTH = 1.1;

export async function run({ long }: BenchOptions): Promise<void> {
  const seconds = long ? 300 : 60;
  for (const name of DATABASES) {
    heading(`${PLAYERS} players who move every 2 s for ${seconds} s, on ${name}`);
    await withRigs(name, async (newRig) => crowd(await newRig(), seconds * 1000));
    heading(`${RUSHING_PLAYERS} players who move as soon as they are answered, for ${RUSH_SECONDS} s, on ${name}`);
    await withRigs(name, async (newRig) => rushingCrowd(await newRig()));
  }
}

async function report(players: readonly Player[], { waits, inText, refused }: Tally): Promise<void> {
  const slowest = percentile(waits, 1);
  figure("Moves", waits.length.toLocaleString("en"));
  figure("Acknowledged in: median, 99%", `${median(waits).toFixed(0)} ms, ${percentile(waits, 0.99).toFixed(0)} ms`);
  target("Slowest acknowledgement", `${slowest.toFixed(0)} ms`, "under 3 s", slowest < DEADLINE_MS);
  figure("Boards in text", String(inText));
  target("Moves turned away", String(refused), "0", refused === 0);
  const { lostSent } = await auditAll(players);
  target("Moves lost", String(lostSent), "0", lostSent === 0);
}

async function rushingCrowd(rig: Rig): Promise<void> {
  await rig.start();
  const players = await gather(rig.discord, RUSHING_PLAYERS);
  await report(players, await rush(players, sleep(RUSH_SECONDS * 1000)));
}

async function crowd(rig: Rig, ms: number): Promise<void> {
  await rig.start();
  const players = await gather(rig.discord, PLAYERS);
  const sampling = Promise.all(
    [0, 1, 2, 3].map((third) => sleep((ms * third) / 3).then(() => rig.usage({ collect: true }))),
  );
  const tally = await keepMoving(players, sleep(ms));
  const samples = await sampling;
  await report(players, tally);

  const [first, , warm, last] = samples;
  figure("The bot's processor time a move", `${((last.cpuMs - first.cpuMs) / tally.waits.length).toFixed(2)} ms`);
  for (const [label, key] of [
    ["Live heap", "heapMb"],
    ["Resident memory", "rssMb"],
  ] as const) {
    const sizes = `${samples.map((sample) => sample[key].toFixed(0)).join(", ")} MB`;
    target(`${label} at each third`, sizes, "within 10% over the last third", last[key] <= warm[key] * MAX_GROWTH);
  }
}
