import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { auditAll, gather, Player, rush } from "../load/player.js";
import { DATABASES, type Rig, withRigs } from "../load/rig.js";
import { figure, heading, median, target } from "../report.js";

const PLAYERS = 100;
const LEAST_RATIO = 0.3;
const ROUNDS = 9;
const ROUND_MS = 2_000;
/** For the moves still in flight when a round ends. */
const SETTLE_MS = 500;

export async function run(): Promise<void> {
  for (const name of DATABASES) {
    heading(`Peak moves a second of one process, on ${name}`);
    await withRigs(name, async (newRig) => race(await newRig(), await newRig()));
  }
}

async function movesASecond(players: readonly Player[]): Promise<number> {
  const { served, inText } = await rush(players, sleep(ROUND_MS));
  await sleep(SETTLE_MS);
  // The bare bot sends a picture each time.
  return ((served - inText) * 1000) / ROUND_MS;
}

async function race(ours: Rig, bare: Rig): Promise<void> {
  await ours.start();
  const { content, components, attachments } = await new Player(ours.discord, 0).begin();
  const [{ description, size }] = attachments;
  // The stand-in keeps no files here, and an upload costs the same whatever its bytes are.
  const picture = Buffer.alloc(size).toString("base64");
  const sample = join(bare.folder, "sample.json");
  writeFileSync(sample, JSON.stringify({ content, components, description, picture }));
  bare.discord.register(ours.discord.commands);
  await bare.start({ script: [new URL("../load/bare-bot.js", import.meta.url), sample] });
  const crowds = [await gather(ours.discord, PLAYERS), await gather(bare.discord, PLAYERS)];

  // By turns, so that a change in the machine's mood falls on both. The first round warms them up.
  const rounds: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push([await movesASecond(crowds[0]), await movesASecond(crowds[1])]);
  }
  const [ourRate, bareRate] = [0, 1].map((side) => median(rounds.slice(1).map((round) => round[side])));
  const requests = ({ discord }: Rig, players: readonly Player[]): string =>
    (discord.requestCount(/interactions|webhooks/) / players.reduce((sum, { sent }) => sum + sent + 1, 0)).toFixed(2);
  figure("Bare discord.js bot", `${bareRate.toFixed(0)} a second, ${requests(bare, crowds[1])} requests a move`);
  figure("Slidewise", `${ourRate.toFixed(0)} a second, ${requests(ours, crowds[0])} requests a move`);
  const ratios = rounds.slice(1).map(([our, their]) => our / their);
  figure("Ratio in each round", ratios.map((ratio) => ratio.toFixed(2)).join(" "));
  target("Median ratio", median(ratios).toFixed(2), `at least ${LEAST_RATIO}`, median(ratios) >= LEAST_RATIO);
  const { lostSent } = await auditAll(crowds[0]);
  target("Moves lost", String(lostSent), "0", lostSent === 0);
}
