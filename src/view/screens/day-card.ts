import type { CardModel, SizeResults, WinnerModel } from "../../app/daily/card.js";
import type { Rank } from "../../app/daily/rankings.js";
import { formatMoves, formatSize } from "../../notation/write.js";
import { type Size, sameSize } from "../../puzzle/board.js";
import { formatDay } from "../../puzzle/days.js";
import { buttonId } from "../buttons.js";
import { webButton } from "../controls.js";
import { bold, clock, code, small, timestamp, withDirection } from "../markup.js";
import { type ShowName, shownName, withNames } from "../names.js";
import { type Button, dotted, type File, lines, present, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { boardFiles, textBoard } from "./parts.js";
import { animation } from "./replay.js";

const MEDALS = ["🥇", "🥈", "🥉"];
const MESSAGE_LENGTH = 2_000;
/** More letters than this go in a file. */
const MOST_LETTERS = 1_000;

/** For each size: how many finishers get a line with their result, and how many are named in all. */
interface Room {
  readonly lines: number;
  readonly names: number;
}

const LEAST_ROOM: Room = { lines: 3, names: 3 };
const ROOMS: readonly Room[] = [
  { lines: 10, names: 50 },
  { lines: 10, names: 25 },
  { lines: 5, names: 25 },
  { lines: 5, names: 10 },
];

export interface CardExtras {
  /** The mention that it begins with. */
  readonly ping?: string;
  /** The size whose winner's replay the message holds. */
  readonly replayed?: Size;
}

/** By this a card is known again in its channel. */
export function playButtonId(size: Size, day: number): string {
  return buttonId("daily", { size: formatSize(size), card: day });
}

export function dayCard(viewer: Viewer, model: CardModel, extras: CardExtras): Screen {
  const { words } = viewer;
  if (model.idleDays) return { text: words.daily.card.pausing(model.idleDays), rows: playButtons(viewer, model) };
  const whole: ShowName = (name) => shownName(words, name);
  // It leaves finishers out before it cuts anyone's name.
  const fits = (room: Room): boolean =>
    withDirection(cardText(viewer, model, extras, room, whole)).length <= MESSAGE_LENGTH;
  const room = ROOMS.find(fits) ?? LEAST_ROOM;
  const unreplayed = model.sizes.filter(
    ({ size, yesterday }) => yesterday.length > 0 && !(extras.replayed && sameSize(size, extras.replayed)),
  );
  const replays = unreplayed.map(({ size }) => ({
    id: buttonId("winner", { day: model.day - 1, size: formatSize(size) }),
    emoji: "🎞️",
    label: words.daily.buttons.winner(formatSize(size)),
  }));
  return {
    text: withNames(words, (show) => cardText(viewer, model, extras, room, show)),
    rows: [...playButtons(viewer, model), ...row(...replays)],
  };
}

function playButtons(viewer: Viewer, { day, sizes }: CardModel): Button[][] {
  const buttons = sizes.map(({ size }, index): Button => {
    const id = playButtonId(size, day);
    const label = formatSize(size);
    return index === 0
      ? { id, emoji: "📅", label: viewer.words.daily.buttons.play(label), style: "success" }
      : { id, label };
  });
  return row(...buttons, webButton(viewer, { to: "daily", id: formatSize(sizes[0].size) }));
}

function cardText(
  viewer: Viewer,
  model: CardModel,
  { ping, replayed }: CardExtras,
  room: Room,
  show: ShowName,
): string {
  const { plain, daily } = viewer.words;
  const words = daily.card;
  const { sizes, streak, closesAt } = model;
  return lines(
    `### 📅 ${words.title(plain(formatDay(model.day)))}`,
    dotted(ping && plain(ping), streak > 0 && `🔥 ${words.streak(streak)}`) || undefined,
    ...sizes.flatMap((each) => pastLines(viewer, each, show)),
    ...sizes.flatMap((each) => todayLines(viewer, each, room, show)),
    sizes.every(({ finished }) => finished === 0) && `\n${words.nobodyYet}`,
    small(words.rules(timestamp(closesAt, "t"), timestamp(closesAt, "R"))),
    replayed && small(words.replay(plain(formatSize(replayed)))),
  );
}

function resultLine({ words }: Viewer, { place, name, moves, ms }: Rank, show: ShowName, isFinal = false): string {
  const mark = isFinal ? MEDALS[place - 1] : bold(words.leaderboard.place(place));
  return `${mark} ${dotted(show(name), words.moves(moves), words.plain(clock(ms)))}`;
}

function pastLines(viewer: Viewer, { size, yesterday, lastWeek }: SizeResults, show: ShowName): string[] {
  const { plain, daily, leaderboard } = viewer.words;
  const name = plain(formatSize(size));
  return present(
    yesterday.length > 0 && `\n${bold(daily.card.yesterday(name))}`,
    ...yesterday.map((rank) => resultLine(viewer, rank, show, true)),
    lastWeek &&
      `🏆 ${dotted(daily.card.lastWeek(name, show(lastWeek.name)), leaderboard.days(lastWeek.days), leaderboard.extra(lastWeek.extra))}`,
  );
}

function todayLines(viewer: Viewer, results: SizeResults, room: Room, show: ShowName): string[] {
  const { plain, daily } = viewer.words;
  const { size, today, finished, helped, tries } = results;
  if (finished === 0) return [];
  const others = today.slice(room.lines, room.names).map(({ name }) => show(name));
  const unnamed = finished - helped - Math.min(today.length, room.names);
  return present(
    `\n${bold(daily.card.today(plain(formatSize(size))))}`,
    ...today.slice(0, room.lines).map((rank) => resultLine(viewer, rank, show)),
    others.length > 0 && daily.card.others(others),
    (unnamed > 0 || helped > 0) &&
      small(dotted(unnamed > 0 && daily.card.more(unnamed), helped > 0 && daily.card.helped(helped))),
    tries.length > 0 && `🔁 ${daily.card.tries(tries.map(({ name, moves }) => [show(name), moves]))}`,
  );
}

/** None in the text theme, or if it cannot be drawn now. */
export async function replayFiles(viewer: Viewer, { board, goal, moves }: WinnerModel): Promise<File[]> {
  return (await animation(viewer, { board, goal, moves }, false)).files;
}

export async function winnerScreen(viewer: Viewer, winner: WinnerModel): Promise<Screen> {
  const { words, convention } = viewer;
  const { board, goal, day, name, moves } = winner;
  const letters = formatMoves(moves, convention);
  const fits = letters.length <= MOST_LETTERS;
  const replay = await replayFiles(viewer, winner);
  const text = lines(
    dotted(
      bold(words.game.daily(words.plain(formatSize(board)), words.plain(formatDay(day)))),
      `🥇 ${shownName(words, name)}`,
    ),
    textBoard(viewer, board),
    words.race.winningMoves(fits ? words.plain(code(letters)) : undefined),
    small(words.convention[convention]),
  );
  const file = !fits && { name: "winning-moves.txt", bytes: Buffer.from(`${letters}\n`) };
  return { text, files: present(...(replay.length > 0 ? replay : await boardFiles(viewer, { board, goal })), file) };
}
