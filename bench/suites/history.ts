import pMap from "p-map";
import { solve } from "../../src/index.js";
import type { Message, User } from "../../src/playground/stand-in/index.js";
import { boardIn, buttonOn } from "../../test/support/chat.js";
import { storeLongGames } from "../../test/support/long-games.js";
import { expecting, say } from "../load/asking.js";
import { Player } from "../load/player.js";
import { DATABASES, type Rig, withRigs } from "../load/rig.js";
import { heading, median, milliseconds, target } from "../report.js";

const VETERAN = { id: "900000000000000001", games: 150, moves: 2_000 };
/** The board that the veteran's games all stand at, so that a hint is help in each of them. */
const BOARD = "8 6 7/2 5 4/3 0 1";
const ENTRANTS = { few: 10, many: 1_000 };
const SAMPLES = 40;
const MOST_TIMES = 2;

export async function run(): Promise<void> {
  for (const name of DATABASES) {
    heading(`What a long history and a large race cost, on ${name}`);
    await withRigs(name, async (newRig) => {
      const rig = await newRig();
      await storeLongGames(rig.database, VETERAN.id, VETERAN.games, VETERAN.moves, "playing");
      await rig.start();
      await besideHints(rig);
      await finishes(rig);
    });
  }
}

/** The two take turns, and their medians are compared. */
async function compare(label: string, light: () => Promise<number>, heavy: () => Promise<number>): Promise<void> {
  const samples: number[][] = [];
  for (let sample = 0; sample < SAMPLES; sample++) samples.push([await light(), await heavy()]);
  const [small, large] = [0, 1].map((side) => median(samples.map((sample) => sample[side])));
  const value = `${small.toFixed(1)} ms, then ${large.toFixed(1)} ms: ${(large / small).toFixed(2)} times`;
  target(label, value, `at most ${MOST_TIMES}`, large / small <= MOST_TIMES);
}

async function besideHints({ discord }: Rig): Promise<void> {
  const other = new Player(discord, 0);
  await other.begin();
  const slowestMoveBeside = async (asker: User): Promise<number> => {
    await say(asker, `/puzzle new board:${BOARD}`);
    let [slowest, isAnswered] = [0, false];
    const hint = say(asker, "/hint").finally(() => {
      isAnswered = true;
    });
    while (!isAnswered) slowest = Math.max(slowest, await milliseconds(() => other.move().answered));
    expecting(/\/move /, await hint);
    return slowest;
  };
  await compare(
    `Slowest move beside a hint: no history, then ${VETERAN.games} games`,
    () => slowestMoveBeside(discord.user()),
    () => slowestMoveBeside(discord.user({ id: VETERAN.id })),
  );
}

async function finishes({ discord }: Rig): Promise<void> {
  let servers = 0n;
  /** Gives a function by which one more racer joins and finishes, and which times the finish. */
  const raceOf = async (entrants: number): Promise<() => Promise<number>> => {
    const guildId = String(10n ** 17n + ++servers);
    const card = await say(discord.user({ guildId }), "/race minutes:60");
    let solution: Promise<{ moves: string }> | undefined;
    const race = async (): Promise<number> => {
      const user = discord.user({ guildId });
      const board: Message = await user.press(card, buttonOn(card, "🏁").custom_id, { stale: true }).answered;
      solution ??= solve(boardIn(board) ?? "");
      const line = `/move path moves:${(await solution).moves}`;
      return milliseconds(async () => expecting(/Solved/, await say(user, line)));
    };
    await pMap(Array(entrants - 1), race, { concurrency: 16 });
    return race;
  };
  const large = await raceOf(ENTRANTS.many);
  await compare(
    `A finish among ${ENTRANTS.few} entrants, then ${ENTRANTS.many}`,
    async () => (await raceOf(ENTRANTS.few))(),
    large,
  );
}
