import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parse } from "csv-parse/sync";
import { formatBoard } from "../../src/notation/write.js";
import type { Message, User } from "../../src/playground/stand-in/index.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { appScreen, artwork, dealt, picturePuzzle } from "../../test/support/screenshots.js";
import { finalAnswer, repeatFor } from "../load/asking.js";
import { gather, keepMoving, type Tally } from "../load/player.js";
import { withRigs } from "../load/rig.js";
import type { BenchOptions } from "../main.js";
import { figure, heading, median, percentile, skipped, target } from "../report.js";

/** The build, since from source every reading's thread would first have to start a compiler. */
const { readPicture }: typeof import("../../src/library/pictures.js") = await import(
  new URL("../../dist/src/library/pictures.js", import.meta.url).href
);

const PHONE = { width: 1080, height: 2400 };
const PLAYERS = 50;
const LOAD_MS = 10_000;

type Row = Record<"file" | "kind" | "board" | "goal" | "whole", string>;
type Outcome = "right" | "guessed right" | "refused" | "wrong";

export async function run({ screenshots }: BenchOptions): Promise<void> {
  heading("Real screenshots");
  if (screenshots) await readAll(screenshots);
  else skipped("Accuracy", "name a folder with --screenshots");
  heading("A phone's screenshots, 1080 by 2400");
  await inTheBot();
}

async function readAll(folder: string): Promise<void> {
  const table = readFileSync(join(folder, "index.tsv"));
  const rows: Row[] = parse(table, { columns: true, delimiter: "\t", quote: false, relax_column_count: true });
  const outcomes = new Map<Row, Outcome>();
  const times: number[] = [];
  for (const row of rows) {
    const began = performance.now();
    outcomes.set(row, await outcomeOf(row, folder));
    times.push(performance.now() - began);
  }
  const tally = (label: string, wanted: Outcome, share: number, kinds: string[]): void => {
    const all = rows.filter(({ kind }) => kinds.includes(kind));
    const missed = all.filter((row) => outcomes.get(row) !== wanted);
    const value = `${all.length - missed.length} of ${all.length}`;
    target(label, value, `${100 * share}%`, missed.length <= (1 - share) * all.length);
    for (const row of missed) figure(`  ${row.file}`, outcomes.get(row) ?? "");
  };
  tally("Numbered boards read", "right", 0.9, ["screen", "terminal"]);
  tally("Picture tiles read", "right", 0.9, ["picture"]);
  tally("Others refused", "refused", 1, ["refuse"]);
  const wrong = [...outcomes.values()].filter((outcome) => outcome === "wrong").length;
  target("Wrong boards", String(wrong), "0", wrong === 0);
  figure("Time for one", `median ${median(times).toFixed(0)} ms, slowest ${percentile(times, 1).toFixed(0)} ms`);
}

async function outcomeOf({ file, board, goal, whole }: Row, folder: string): Promise<Outcome> {
  const options = whole ? { whole: readFileSync(join(folder, whole)) } : {};
  const read = await readPicture(readFileSync(join(folder, file)), options);
  if (!read.ok) return read.problem.guess === board ? "guessed right" : "refused";
  return formatBoard(read.value) === board && (read.goal ? formatBoard(read.goal) : "") === goal ? "right" : "wrong";
}

/** Boards of 3x3 to 5x5 as PNG and as JPEG. One in four is set on a photo, which gives far more marks to sift. */
async function phoneScreenshots(): Promise<{ board: string; bytes: Buffer }[]> {
  const shots = [];
  for (let seed = 0; seed < 12; seed++) {
    const board = dealt(3 + (seed % 3), 3 + (seed % 3), seed);
    const screen = appScreen(board, PHONE);
    if (seed % 4 === 3) screen.composite([{ input: await artwork(seed, PHONE.width, 800), gravity: "south" }]);
    shots.push({ board: formatBoard(board), bytes: await (seed % 2 ? screen.jpeg() : screen).toBuffer() });
  }
  return shots;
}

async function inTheBot(): Promise<void> {
  const shots = await phoneScreenshots();
  const times: number[] = [];
  for (const { board, bytes } of shots) {
    const began = performance.now();
    const read = await readPicture(bytes);
    times.push(performance.now() - began);
    if (!read.ok || formatBoard(read.value) !== board) throw new Error(`${board} was not read`);
  }
  target(`Read, median of ${shots.length}`, `${median(times).toFixed(0)} ms`, "1 s", median(times) <= 1000);

  const whole = await artwork(1, 1200, 1200);
  const puzzle = { board: dealt(4, 4, 1), goal: namedGoal("standard", { width: 4, height: 4 }) };
  const tiles = await picturePuzzle(whole, puzzle, { side: 250 });
  await withRigs("SQLite", async (newRig) => {
    const rig = await newRig();
    await rig.start();
    await solve(rig.discord.user(), { picture: shots[1].bytes });
    const players = await gather(rig.discord, PLAYERS);
    const quiet = await keepMoving(players, sleep(LOAD_MS / 2));
    const requests = [{ picture: shots[0].bytes }, { picture: shots[3].bytes }, { picture: tiles, whole }];
    const load = Promise.all(
      requests.map((files) => {
        const user = rig.discord.user();
        return repeatFor(LOAD_MS, () => solve(user, files));
      }),
    );
    const busy = await keepMoving(players, load);
    figure("Solved for three players who never pause", String((await load).flat().length));
    figure(`${PLAYERS} others' moves before`, summaryOf(quiet));
    target("Their moves meanwhile", summaryOf(busy), "none lost", busy.late + busy.refused === 0);
    await rig.reportPeak("Peak memory");
  });
}

function summaryOf({ waits, late, refused }: Tally): string {
  const times = `median ${median(waits).toFixed(0)} ms, slowest ${percentile(waits, 1).toFixed(0)} ms`;
  return `${times}; ${late + refused} of ${waits.length} late or refused`;
}

async function solve(user: User, pictures: Record<string, Buffer | undefined>): Promise<Message> {
  const names = Object.keys(pictures);
  const files = Object.fromEntries(names.map((name) => [name, { name, bytes: pictures[name] as Buffer }]));
  const answer = await finalAnswer(user.type("/solve", { files }));
  if (!JSON.stringify(answer.components).includes("👣")) throw new Error(`Expected a solution: ${answer.content}`);
  return answer;
}
