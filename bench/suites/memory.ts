import { SEARCHED_SIZES } from "../../commands/search-options.js";
import { formatBoard, formatMoves, restoreBoard } from "../../src/notation/write.js";
import { type Board, blankCell } from "../../src/puzzle/board.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { LESSONS } from "../../src/puzzle/method/course.js";
import { methodSteps } from "../../src/puzzle/method/steps.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { hasPatterns, isSmall } from "../../src/solver/sizes.js";
import { layoutOf } from "../../src/solver/tables/layout.js";
import { storeLongGames } from "../../test/support/long-games.js";
import { seededRandom } from "../../test/support/random.js";
import { expecting, randomBoard, say, withFile } from "../load/asking.js";
import { idOf } from "../load/history.js";
import { PHOTOS, photo, screenshot } from "../load/photos.js";
import { type Rig, withRigs } from "../load/rig.js";
import { figure, heading } from "../report.js";

/** As many as Discord allows one shard. */
const SERVERS = 2_500;
const VETERAN = "900000000000000001";
/** 80 moves from the goal, so that every search of it runs to its limit. */
const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

const random = seededRandom(4);

const servers = (count: number): string[] => Array.from({ length: count }, (_, index) => idOf(index));

export async function run(): Promise<void> {
  heading("Cached servers");
  await withRigs("SQLite", async (newRig) => {
    const idle = async (count: number): Promise<{ heapMb: number; rssMb: number }> => {
      const rig = await newRig({ guilds: servers(count) });
      await rig.start();
      return rig.usage({ collect: true }).finally(() => rig.kill());
    };
    const [none, many] = [await idle(0), await idle(4 * SERVERS)];
    figure("Resident when idle: no server, then 10,000", `${none.rssMb.toFixed(0)} MB, ${many.rssMb.toFixed(0)} MB`);
    figure("Live heap a server", `${(((many.heapMb - none.heapMb) * 1024) / (4 * SERVERS)).toFixed(1)} KB`);
  });

  heading(`The peak so far after each costly request, in one process with ${SERVERS} servers and no tables yet`);
  await withRigs("SQLite", async (newRig) => {
    const rig = await newRig({ guilds: servers(SERVERS) });
    await storeLongGames(rig.database, VETERAN, 30, 19_000, "playing");
    await rig.start({ settings: { CACHE_DIR: rig.folder } });
    // The uploads come again once the tables have taken their part of the shared memory.
    for (const requests of [uploads, history, largestBoard, courseAndRounds, searches, uploads]) await requests(rig);
  });
}

async function uploads(rig: Rig): Promise<void> {
  for (const [name, { taken }] of Object.entries(PHOTOS)) {
    const bytes = await photo(name as keyof typeof PHOTOS);
    const { content, attachments } = await say(rig.discord.user(), "/puzzle new", bytes);
    if (attachments.length > 0 !== taken) throw new Error(`A ${name} was answered: ${content}`);
    await rig.reportPeak(`A ${name} of ${(bytes.length / 1e6).toFixed(1)} MB${taken ? "" : ", refused"}`);
  }
  withFile(await say(rig.discord.user(), "/solve", await screenshot()));
  expecting(/no sliding puzzle/, await say(rig.discord.user(), "/solve", await photo("12 MP JPEG")));
  await rig.reportPeak("Reading a phone's screenshot, and a grainy photo");
}

async function history(rig: Rig): Promise<void> {
  const user = rig.discord.user({ id: VETERAN });
  withFile(await say(user, "/mydata export"));
  await rig.reportPeak("An export of 570,000 moves");
  withFile(await say(user, "/puzzle resume"));
  withFile(await say(user, "/hint"));
  await rig.reportPeak("A list of those unfinished games, and a hint in one");
}

async function largestBoard(rig: Rig): Promise<void> {
  const user = rig.discord.user();
  const board = randomBoard(10);
  withFile(await say(user, `/puzzle new board:${board}`, await photo("12 MP JPEG")));
  withFile(await say(user, "/hint level:method"));
  await rig.reportPeak("A method hint on a 10x10 photo");
  withFile(await say(user, "/solve animate:true"));
  await rig.reportPeak("Its solution, with a replay");
  expecting(/multi-tile/, await say(user, "/solve metric:multi"));
  await rig.reportPeak("Its solution in multi-tile moves");
  const goal = namedGoal("standard", { width: 10, height: 10 });
  const moves = formatMoves(methodSteps({ board: restoreBoard(board), goal }).flatMap((step) => step.moves));
  withFile(await say(user, `/review board:${board} moves:${moves}`));
  await rig.reportPeak(`A review of its ${moves.length} moves by the method`);
}

async function courseAndRounds(rig: Rig): Promise<void> {
  const user = rig.discord.user();
  for (const lesson of LESSONS) withFile(await say(user, `/learn lesson:${lesson}`));
  await rig.reportPeak("Every lesson");
  expecting(/race/i, await say(user, "/race size:10 difficulty:hard"));
  await rig.reportPeak("A 10x10 race");
  withFile(await say(user, "/quiz size:4"));
  await rig.reportPeak("A 4x4 quiz, with its tables to build");
}

/** Twice over: the second time, all the tables that a bot can have are in memory. */
async function searches(rig: Rig): Promise<void> {
  const user = rig.discord.user();
  const search = async (label: string, line: string, expected: RegExp): Promise<void> => {
    expecting(expected, await say(user, line));
    await rig.reportPeak(label);
  };
  const hardest = async (): Promise<void> => {
    await search("The hardest 4x4", `/solve board:${HARDEST}`, /`[UDLR]+`/);
    await search("The same in multi-tile moves", `/solve board:${HARDEST} metric:multi`, /multi-tile/);
    await search("/explain of it, with no heuristic", `/explain board:${HARDEST} heuristic:none`, /step/i);
    await search("/explain of it, with tables", `/explain board:${HARDEST} heuristic:patterns`, /step/i);
    await search("/compare of it", `/compare board:${HARDEST}`, /idastar/);
    await search("A 10x10's solution", `/solve board:${randomBoard(10)}`, /moves/);
  };
  await hardest();
  for (const goal of goalsWithTables()) {
    const line = `/solve board:${formatBoard(scramble(goal, random))} goal:${formatBoard(goal)}`;
    expecting(/`[UDLR]+`/, await say(user, line));
  }
  await rig.reportPeak("Building the tables of every other goal");
  await hardest();
}

/** One goal for each set of tables that the bot keeps. */
function goalsWithTables(): Board[] {
  const goals = SEARCHED_SIZES.filter((size) => hasPatterns(size) && !isSmall(size)).flatMap((size) => {
    const tiles = namedGoal("standard", size).cells.slice(0, -1);
    return [...tiles.keys()].map((home) => ({ ...size, cells: tiles.toSpliced(home, 0, 0) }));
  });
  return [...new Map(goals.map((goal) => [layoutOf(goal, blankCell(goal)).name, goal])).values()];
}
