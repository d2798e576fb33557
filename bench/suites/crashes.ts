import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../test/support/random.js";
import { auditAll, gather, rush } from "../load/player.js";
import { DATABASES, type Rig, withRigs } from "../load/rig.js";
import { figure, heading, target } from "../report.js";

const PLAYERS = 50;
const ROUNDS = 20;
const random = seededRandom(9);

export async function run(): Promise<void> {
  for (const name of DATABASES) {
    heading(`${ROUNDS} rounds of kill -9 under load, on ${name}`);
    await withRigs(name, async (newRig) => crash(await newRig()));
  }
}

async function crash(rig: Rig): Promise<void> {
  await rig.start();
  const players = await gather(rig.discord, PLAYERS);
  let [confirmed, unsaved, lost] = [0, 0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const killed = sleep(500 + random(1000)).then(() => rig.kill());
    confirmed += (await rush(players, killed)).served;
    await rig.start();
    const { lostSent, lostConfirmed } = await auditAll(players);
    unsaved += lostSent;
    lost += lostConfirmed;
  }
  figure("Moves confirmed", confirmed.toLocaleString("en"));
  figure("Moves in flight at a kill, and never saved", String(unsaved - lost));
  target("Confirmed moves lost", String(lost), "0", lost === 0 && confirmed > 0);
}
