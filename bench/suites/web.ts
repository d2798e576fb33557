import { setTimeout as sleep } from "node:timers/promises";
import pMap from "p-map";
import { freePort } from "../../test/support/postgres.js";
import { keepPressing, PagePlayer, tablesBuilt } from "../load/page.js";
import { auditAll, gather, keepMoving } from "../load/player.js";
import { DATABASES, type Rig, withRigs } from "../load/rig.js";
import type { BenchOptions } from "../main.js";
import { figure, heading, median, percentile, target } from "../report.js";

const PAGES = 200;
const MOVES_A_SECOND = 10;
const IN_CHAT = 20;
const CONFIRMED_MS = 500;
const DEADLINE_MS = 3_000;
const PATIENCE_MS = 30_000;

export async function run({ long }: BenchOptions): Promise<void> {
  const seconds = long ? 300 : 30;
  for (const name of DATABASES) {
    heading(
      `${PAGES} pages at ${MOVES_A_SECOND} moves a second, and ${IN_CHAT} in the chat, for ${seconds} s, on ${name}`,
    );
    await withRigs(name, async (newRig) => load(await newRig(), seconds * 1000));
  }
}

async function load(rig: Rig, ms: number): Promise<void> {
  const port = await freePort();
  // With the rate limits that a host has by default.
  await rig.start({ settings: { WEB_URL: `http://127.0.0.1:${port}`, WEB_PORT: String(port), RATE_LIMIT: "" } });
  const pages = await pMap(Array.from({ length: PAGES }), () => PagePlayer.open(rig.discord, port), {
    concurrency: 16,
  });
  const inChat = await gather(rig.discord, IN_CHAT);
  await tablesBuilt(rig);
  const before = await rig.usage();
  const pressing = keepPressing(pages, MOVES_A_SECOND, ms);
  const chat = await keepMoving(inChat, pressing);
  const { cpuMs } = await rig.usage();
  // A move that is only late must not count as lost.
  for (
    let waited = 0;
    waited < PATIENCE_MS && pages.some(({ waits, pressed }) => waits.length < pressed);
    waited += 100
  )
    await sleep(100);

  const waits = pages.flatMap(({ waits, pressed }) => [...waits, ...new Array(pressed - waits.length).fill(Infinity)]);
  const refused = pages.flatMap(({ refusals }) => refusals).length;
  const lost = (await pMap(pages, (page) => page.audit(port), { concurrency: 16 })).reduce((sum, each) => sum + each);
  const [most, slowest] = [percentile(waits, 0.99), percentile(chat.waits, 1)];
  const chatFaults = chat.refused + (await auditAll(inChat)).lostSent;
  figure("Moves", waits.length.toLocaleString("en"));
  figure(
    "From key to confirmation: median, slowest",
    `${median(waits).toFixed(0)} ms, ${percentile(waits, 1).toFixed(0)} ms`,
  );
  target("From key to confirmation: 99%", `${most.toFixed(0)} ms`, `at most ${CONFIRMED_MS}`, most <= CONFIRMED_MS);
  target("Refused", String(refused), "0", refused === 0);
  target("Lost or doubled", String(lost), "0", lost === 0);
  target("The chat's slowest acknowledgement", `${slowest.toFixed(0)} ms`, "under 3 s", slowest < DEADLINE_MS);
  target("The chat's moves turned away or lost", String(chatFaults), "0", chatFaults === 0);
  figure("The bot's share of one core", `${((100 * (cpuMs - before.cpuMs)) / ms).toFixed(0)}%`);
  await rig.reportPeak("Peak memory");
}
