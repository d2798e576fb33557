import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import type { User } from "../../src/playground/stand-in/index.js";
import { buttonOn } from "../../test/support/chat.js";
import { storeLongGames } from "../../test/support/long-games.js";
import { randomBoard, repeatFor, say, withFile } from "../load/asking.js";
import { photo } from "../load/photos.js";
import { auditAll, gather, keepMoving, type Player } from "../load/player.js";
import { type Rig, withRigs } from "../load/rig.js";
import { figure, heading, median, percentile, target } from "../report.js";

const PLAYERS = 100;
const LOAD_MS = 8_000;
const EXPORTER = "900000000000000001";

const several = (count: number, rig: Rig): User[] => Array.from({ length: count }, () => rig.discord.user());

export async function run(): Promise<void> {
  heading(`${PLAYERS} players who move every 2 s, beside each heavy load in turn, on SQLite`);
  const photos = [await photo("24 MP progressive JPEG"), await photo("27 MP 16-bit PNG")];
  await withRigs("SQLite", async (newRig) => {
    const rig = await newRig();
    await storeLongGames(rig.database, EXPORTER, 30, 20_000);
    await rig.start();
    const players = await gather(rig.discord, PLAYERS);
    await timeHint(rig.discord.user(), 4);
    await beside(players, "Ten ask for 5x5 hints", hints(rig));
    await beside(players, "One exports 30 games of 20,000 moves", exporting(rig));
    await beside(players, "One asks for replays", replays(rig));
    await beside(players, "40 step through /explain", explaining(rig));
    await beside(players, "Ten players' downloads hang", hanging(rig, players.slice(0, 10), photos[0]));
    await beside(players, "Two upload the costliest pictures", uploading(rig, photos));
    await beside(players, "Another process holds SQLite's lock", locking(rig));
    const { lostSent } = await auditAll(players);
    target("Moves lost", String(lostSent), "0", lostSent === 0);
    await rig.reportPeak("Peak memory");
  });
}

async function beside(players: readonly Player[], name: string, load: Promise<unknown>): Promise<void> {
  const { waits, late, refused } = await keepMoving(players, load);
  const value = `${late} late of ${waits.length}, slowest ${percentile(waits, 1).toFixed(0)} ms, ${refused} turned away`;
  target(name, value, "none late", late === 0);
}

/** Each hint is for a new board, so that no stored plan answers it. */
async function timeHint(user: User, side: number): Promise<{ ms: number; refused: boolean; cut: boolean }> {
  withFile(await say(user, `/puzzle new board:${randomBoard(side)}`));
  const began = performance.now();
  const { content } = await say(user, "/hint");
  return { ms: performance.now() - began, refused: !content.includes("/move "), cut: content.includes("Others were") };
}

async function hints(rig: Rig): Promise<void> {
  const asker = rig.discord.user();
  const [short, ...long] = await Promise.all([
    repeatFor(2 * LOAD_MS, () => sleep(200).then(() => timeHint(asker, 4))),
    ...several(10, rig).map((user) => repeatFor(2 * LOAD_MS, () => timeHint(user, 5))),
  ]);
  const [shortMs, longMs] = [short, long.flat()].map((each) => median(each.map(({ ms }) => ms)));
  const refused = [short, ...long].flat().filter((hint) => hint.refused).length;
  const cut = long.flat().filter((hint) => hint.cut).length;
  target(`A random 4x4's hint, median of ${short.length}`, `${shortMs.toFixed(0)} ms`, "within 1 s", shortMs <= 1000);
  figure(`A 5x5's hint, median of ${long.flat().length}`, `${longMs.toFixed(0)} ms; ${cut} say that they were cut`);
  target("Hints refused", String(refused), "0", refused === 0);
}

function exporting(rig: Rig): Promise<unknown> {
  const user = rig.discord.user({ id: EXPORTER });
  return repeatFor(LOAD_MS, () => say(user, "/mydata export").then(withFile));
}

/** The first asks for four long ones at a time. The other asks for a short one, and is timed. */
async function replays(rig: Rig): Promise<void> {
  const [greedy, modest] = several(2, rig);
  await say(greedy, `/puzzle new board:${randomBoard(10)}`);
  // This stores a plan, so that the replays need no search.
  await say(greedy, "/hint");
  const again = (): Promise<unknown> => say(greedy, "/solve animate:true");
  const timed = async (): Promise<number> => {
    const began = performance.now();
    withFile(await say(modest, `/solve board:${randomBoard(3)} animate:true`));
    return performance.now() - began;
  };
  const [times] = await Promise.all([
    repeatFor(LOAD_MS, timed),
    repeatFor(LOAD_MS, () => Promise.all([1, 2, 3, 4].map(again))),
  ]);
  figure(`Another's replay, median of ${times.length}`, `${median(times).toFixed(0)} ms`);
}

async function explaining(rig: Rig): Promise<void> {
  const steps = await Promise.all(
    several(40, rig).map(async (user, index) => {
      await sleep(index * 50);
      let page = withFile(await say(user, `/explain board:${randomBoard(3)}`));
      return repeatFor(LOAD_MS, async () => {
        const next = buttonOn(page, "▶️") ?? buttonOn(page, "Next");
        page = withFile(await user.press(page, next.custom_id, { stale: true }).answered);
        await sleep(500);
      });
    }),
  );
  figure("Steps shown", String(steps.flat().length));
}

/** These players go on moving while their own downloads hang. */
async function hanging(rig: Rig, players: readonly Player[], picture: Buffer): Promise<void> {
  const hold = rig.discord.faults.holdNext({ match: /^GET .*attachments/, times: players.length });
  for (const { user } of players) say(user, "/puzzle new", picture).catch(() => {});
  await hold.arrived;
  await sleep(LOAD_MS);
}

function uploading(rig: Rig, photos: readonly Buffer[]): Promise<unknown> {
  const upload = (user: User, index: number): Promise<unknown> =>
    repeatFor(LOAD_MS, () => say(user, "/puzzle new", photos[index]).then(withFile));
  return Promise.all(several(photos.length, rig).map(upload));
}

/** For longer than the bot waits, so that some moves are saved late and others get an apology. */
async function locking(rig: Rig): Promise<void> {
  const file = new Sqlite((rig.database as { file: string }).file);
  file.exec("begin immediate");
  await sleep(LOAD_MS);
  file.close();
  await sleep(2_000);
  rig.forgetFaults();
}
