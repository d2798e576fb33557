import { setTimeout as sleep } from "node:timers/promises";
import { auditAll, gather, keepMoving, type Player } from "../load/player.js";
import { DATABASES, type Rig, withRigs } from "../load/rig.js";
import { figure, heading, percentile, target } from "../report.js";

const FIRST_CROWD = 250;
const STEP = 1.2;
const MOST_STEPS = 18;
const STEP_SECONDS = 5;
const OVERLOAD_SECONDS = 20;
const RUNS = 5;
/** A crowd is served if every board has its picture, nobody is turned away, and 99% are acknowledged within this. */
const SERVED_MS = 1_000;

export async function run(): Promise<void> {
  for (const name of DATABASES) {
    heading(`Twice the crowd that one process can serve, each moving every 2 s, on ${name}`);
    await withRigs(name, async (newRig) => measure(await newRig()));
  }
}

async function measure(rig: Rig): Promise<void> {
  await rig.start();
  const players: Player[] = [];
  const crowdOf = async (size: number): Promise<Player[]> => {
    players.push(...(await gather(rig.discord, Math.max(0, size - players.length))));
    return players.slice(0, size);
  };
  const most = await largestServed(crowdOf);
  figure("The largest crowd served, in steps of a fifth", `${most} players, ${most / 2} moves a second`);
  for (let run = 0; run < RUNS; run++) await overload(await crowdOf(2 * most));
  figure("Errors logged", String(rig.errors.length));
  await rig.reportPeak("Peak memory");
  rig.forgetFaults();
}

/** It takes two failures in a row to end the climb, so that one hiccup does not make the overload a light one. */
async function largestServed(crowdOf: (size: number) => Promise<Player[]>): Promise<number> {
  let most = 0;
  for (let step = 0, failures = 0; step < MOST_STEPS && failures < 2; step++) {
    const size = Math.round(FIRST_CROWD * STEP ** step);
    const { waits, late, inText, refused } = await keepMoving(await crowdOf(size), sleep(STEP_SECONDS * 1000));
    if (late + inText + refused === 0 && percentile(waits, 0.99) < SERVED_MS) [most, failures] = [size, 0];
    else failures++;
  }
  if (most === 0) throw new Error(`Not even ${FIRST_CROWD} players were served`);
  return most;
}

async function overload(players: readonly Player[]): Promise<void> {
  const { waits, late, served, inText, refused, msToLastAnswer } = await keepMoving(
    players,
    sleep(OVERLOAD_SECONDS * 1000),
  );
  // The time to clear what was left counts too.
  const rate = served / (msToLastAnswer / 1000);
  const [share, lateShare] = [rate / (players.length / 4), late / waits.length];
  const percent = (value: number): string => `${(value * 100).toFixed(1)}%`;
  figure(`With ${players.length} players: sent, served, turned away`, `${waits.length}, ${served}, ${refused}`);
  figure("Of those served, in text", percent(inText / served));
  target("Served, against that crowd's rate", `${rate.toFixed(0)} a second, ${percent(share)}`, "80%", share >= 0.8);
  target("Late acknowledgements", `${late}, ${percent(lateShare)}`, "at most 1%", lateShare <= 0.01);
  const { differing } = await auditAll(players);
  target("Games that differ from what their players were told", String(differing), "0", differing === 0);
}
