import type { Finish, Placing, RaceModel, Racing, Wins } from "../../app/standings.js";
import type { Game, Shortest } from "../../modes/mode.js";
import type { Race } from "../../modes/race.js";
import { formatMoves, formatSize } from "../../notation/write.js";
import { namedGoal } from "../../puzzle/goals.js";
import { DIFFICULTIES } from "../../solver/types.js";
import { buttonId } from "../buttons.js";
import { bold, code, deadline, mention, small, stopwatch } from "../markup.js";
import { type ShowName, withNames } from "../names.js";
import { type Button, dotted, type File, lines, present, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import type { Look } from "./game.js";
import { leaderboardScreen } from "./leaderboard.js";
import { boardFiles, textBoard } from "./parts.js";
import { animation } from "./replay.js";

const MEDALS = ["🥇", "🥈", "🥉"];
const PLACES_A_PAGE = 15;
/** More letters than this go in a file, so that a 10x10's card still fits its message. */
const MOST_LETTERS = 300;

type Ranked = Placing & { readonly finish: Finish };

function title({ words }: Viewer, { board, difficulty, isDuel }: Race): string {
  const level = DIFFICULTIES.find((name) => name === difficulty);
  const name = (isDuel ? words.race.duel : words.race.title)(words.plain(formatSize(board)));
  return dotted(name, level && words.game.difficulty[level]);
}

function closing({ words }: Viewer, { closesAt }: Race, now: number): string {
  return words.race.closes(...deadline(closesAt, now));
}

export async function raceCard(viewer: Viewer, model: RaceModel): Promise<Screen> {
  if (model.isOpen) return openCard(viewer, model);
  return model.race.ending === "called-off" ? calledOffCard(viewer, model) : closedCard(viewer, model);
}

/** It shows nothing of the board. */
function openCard(viewer: Viewer, model: RaceModel): Screen {
  const { words } = viewer;
  const { race, canBeCalledOff } = model;
  const invited = canBeCalledOff ? race.opponentId : undefined;
  const text = withNames(words, (show) =>
    lines(
      `### 🏁 ${title(viewer, race)}`,
      invited
        ? words.race.challenge(show(model.openerName), words.plain(mention(invited)))
        : versus(viewer, model, show),
      words.race.rules[race.rules],
      closing(viewer, race, viewer.now),
      race.isDuel && race.rules === "fastest" && small(words.race.closesEarly),
      ...podium(viewer, model, show),
      headcount(viewer, model),
      small(words.race.noHelp),
      race.unseen ? `⚠️ ${words.race.unseen}` : race.guildId && !model.countsForWins && small(words.race.tooEasy),
    ),
  );
  const labels = words.race.buttons;
  const rows = row(
    { ...joinButton(race, invited ? labels.accept : race.isDuel ? labels.play : labels.join), style: "success" },
    standingsButton(viewer, race),
    canBeCalledOff && {
      id: buttonId("call-off", { raceId: race.id }),
      emoji: "✖️",
      label: race.isDuel ? labels.decline : labels.cancel,
    },
  );
  return { text, rows, pings: invited };
}

function calledOffCard(viewer: Viewer, model: RaceModel): Screen {
  const { words } = viewer;
  const { race } = model;
  return { text: lines(`### 🏁 ${title(viewer, race)}`, race.isDuel ? words.race.declined : words.race.cancelled) };
}

async function closedCard(viewer: Viewer, model: RaceModel): Promise<Screen> {
  const { words } = viewer;
  const { race, shortest, standings } = model;
  const replay = await replayOf(viewer, model);
  const hasWinner = model.winningMoves !== undefined;
  const text = withNames(words, (show) =>
    lines(
      `### 🏁 ${dotted(title(viewer, race), words.race.closed)}`,
      versus(viewer, model, show),
      ...podium(viewer, model, show),
      !hasWinner && words.race.noWinner,
      shortest.lower === shortest.upper ? words.game.par(shortest.lower) : words.race.bound(shortest.lower),
      small(dotted(words.race.wonBy[race.rules], standings.length > 0 && headcount(viewer, model))),
      hasWinner && race.guildId && whyNoWin(viewer, model),
      textBoard(viewer, race.board),
      replay.text,
    ),
  );
  const rematch: Button = {
    id: buttonId("rematch", { raceId: race.id }),
    emoji: "🔁",
    label: words.race.buttons.rematch,
    style: "primary",
  };
  return { text, files: replay.files, rows: row(rematch, standingsButton(viewer, race)) };
}

/** The winner's moves as an animation. Where there can be none, the board and the moves in letters. */
async function replayOf(
  viewer: Viewer,
  { race, winningMoves: moves }: RaceModel,
): Promise<{ files: File[]; text?: string }> {
  const { words, convention } = viewer;
  const puzzle = { board: race.board, goal: namedGoal("standard", race.board) };
  if (!moves) return { files: await boardFiles(viewer, puzzle) };
  const { files } = await animation(viewer, { ...puzzle, moves, sealedUntil: 0, live: false }, false);
  if (files.length > 0) return { files, text: words.race.replay };
  const letters = formatMoves(moves, convention);
  const fits = letters.length <= MOST_LETTERS;
  const file = !fits && { name: "winning-moves.txt", bytes: Buffer.from(`${letters}\n`) };
  return {
    files: present(...(await boardFiles(viewer, puzzle)), file),
    text: lines(
      words.race.winningMoves(fits ? words.plain(code(letters)) : undefined),
      small(words.convention[convention]),
    ),
  };
}

function whyNoWin({ words }: Viewer, { race, countsForWins }: RaceModel): string | undefined {
  if (!countsForWins) return small(words.race.tooEasy);
  return race.joined < 2 ? small(words.race.alone) : undefined;
}

function versus({ words }: Viewer, { race, openerName, opponentName }: RaceModel, show: ShowName): string | undefined {
  // We learn an opponent's name only from their own press.
  return race.isDuel && openerName && opponentName
    ? words.race.versus(show(openerName), show(opponentName))
    : undefined;
}

function rankedIn({ standings }: RaceModel): Ranked[] {
  return standings.filter((placing): placing is Ranked => placing.finish !== undefined);
}

function podium(viewer: Viewer, model: RaceModel, show: ShowName): string[] {
  return rankedIn(model)
    .slice(0, MEDALS.length)
    .map((placing, index) => placeLine(viewer, model, placing, index, show));
}

/** The measure that decides comes first. */
function placeLine(viewer: Viewer, model: RaceModel, { name, finish }: Ranked, index: number, show: ShowName): string {
  const { words } = viewer;
  const time = words.plain(stopwatch(finish.ms));
  const moves = model.isOpen ? words.moves(finish.moves) : againstShortest(viewer, finish.moves, model.shortest);
  const place = (!model.isOpen && MEDALS[index]) || bold(words.leaderboard.place(index + 1));
  return `${place} ${dotted(show(name), ...(model.race.rules === "fastest" ? [time, moves] : [moves, time]))}`;
}

function againstShortest({ words }: Viewer, moves: number, { lower, upper }: Shortest): string {
  const extra = (lower === upper ? words.race.overOptimal : words.race.overBound)(moves - lower);
  return `${words.moves(moves)} (${extra})`;
}

type State = "ranked" | "racing" | "helped" | "gaveUp" | "unfinished";

function stateOf({ finish, helped, status }: Placing, isOpen: boolean): State {
  if (finish) return "ranked";
  if (helped) return "helped";
  if (status === "quit") return "gaveUp";
  return isOpen ? "racing" : "unfinished";
}

/** Only the ranked are named: nobody is shown up for asking for a hint. */
function headcount({ words }: Viewer, { standings, isOpen }: RaceModel): string {
  const states = standings.map((placing) => stateOf(placing, isOpen));
  const counts = Object.entries(words.race.count).map(([state, phrase]) => {
    const count = states.filter((each) => each === state).length;
    return count > 0 && phrase(count);
  });
  return dotted(...counts) || words.race.nobody;
}

function joinButton({ id }: Race, label: string): Button {
  return { id: buttonId("join", { raceId: id }), emoji: "🏁", label };
}

function standingsButton({ words }: Viewer, { id }: Race): Button {
  return { id: buttonId("standings", { raceId: id }), emoji: "📊", label: words.race.buttons.standings };
}

/** A page of the ranked, then the reader's own place if it is on another. */
export function standingsScreen(viewer: Viewer, model: RaceModel, wanted = 0): Screen {
  const { words, playerId } = viewer;
  const { race, isOpen } = model;
  const ranked = rankedIn(model);
  const lastPage = Math.max(0, Math.ceil(ranked.length / PLACES_A_PAGE) - 1);
  const page = Math.min(wanted, lastPage);
  const own = model.standings.find((placing) => placing.playerId === playerId);
  const ownState = own && stateOf(own, isOpen);
  const isListed = (placing: Ranked, index: number): boolean =>
    placing === own || Math.floor(index / PLACES_A_PAGE) === page;
  const text = withNames(words, (show) =>
    lines(
      `### 📊 ${dotted(title(viewer, race), isOpen ? words.race.soFar : words.race.closed)}`,
      ...ranked.map((placing, index) => isListed(placing, index) && placeLine(viewer, model, placing, index, show)),
      headcount(viewer, model),
      ownState && ownState !== "ranked" && words.race.you[ownState],
      isOpen && small(closing(viewer, race, viewer.now)),
    ),
  );
  const turnTo = (to: number, label: string): Button => ({
    id: buttonId("standings", { raceId: race.id, page: to }),
    label,
  });
  return {
    text,
    rows: row(
      page > 0 && turnTo(page - 1, words.buttons.previousStep),
      page < lastPage && turnTo(page + 1, words.buttons.nextStep),
    ),
  };
}

export function winsScreen(viewer: Viewer, entries: readonly Wins[], days: number): Screen {
  const words = viewer.words.race.leaderboard;
  return leaderboardScreen(viewer, {
    title: words.title(days),
    tables: [{ entries }],
    describe: ({ wins }) => words.wins(wins),
    empty: words.empty,
    notes: [words.rule],
  });
}

/** The boards of an attempt. Once its race has expired, they look like any other game's. */
export const raceLook: Partial<Look> = {
  title: ({ words }, { start }) => `🏁 ${bold(words.race.title(words.plain(formatSize(start))))}`,
  notes: (viewer, { game, racing }) => racing && attemptNotes(viewer, game, racing),
  finishButtons: (viewer, { racing }, usual) => {
    if (!racing) return usual;
    const mayRetry = racing.isOpen && racing.race.rules === "fewest";
    const again: Button | false = mayRetry && {
      ...joinButton(racing.race, viewer.words.race.buttons.again),
      style: "success",
    };
    return present(again, standingsButton(viewer, racing.race), ...usual);
  },
};

function attemptNotes(viewer: Viewer, { state }: Game, { race, isOpen, isLate, place }: Racing): string {
  const words = viewer.words.race;
  const until = isOpen && closing(viewer, race, viewer.now);
  if (state.status === "quit") return race.rules === "fewest" && isOpen ? words.mayRetry : words.you.gaveUp;
  if (state.status === "playing") {
    if (!isOpen) return small(words.playingOn);
    return small(dotted(state.helped ? words.you.helped : words.wonBy[race.rules], until));
  }
  return lines(
    isLate ? words.late : state.helped && words.you.helped,
    place !== undefined && (isOpen ? words.placeSoFar : words.place)(place),
    until && small(`${until} ${words.reviewLater}`),
  );
}
