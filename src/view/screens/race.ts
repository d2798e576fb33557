import type { Racing } from "../../app/rounds/race-effects.js";
import type { Placing, RaceModel, RaceTerms, StandingsModel, Wins } from "../../app/rounds/standings.js";
import type { Game, Shortest } from "../../modes/mode.js";
import type { RacerOutcome } from "../../modes/race.js";
import { formatMoves, formatSize } from "../../notation/write.js";
import { namedGoal } from "../../puzzle/goals.js";
import { DIFFICULTIES } from "../../solver/types.js";
import { buttonId } from "../buttons.js";
import { webButton } from "../controls.js";
import { bold, code, deadline, mention, small, stopwatch } from "../markup.js";
import { type ShowName, withNames } from "../names.js";
import { type Button, dotted, type File, lines, present, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { leaderboardScreen } from "./leaderboard.js";
import type { Look } from "./look.js";
import { boardFiles, textBoard, timeAndHelp } from "./parts.js";
import { animation } from "./replay.js";

const MEDALS = ["🥇", "🥈", "🥉"];
/** More letters than this go in a file, so that a 10x10's card still fits its message. */
const MOST_LETTERS = 300;

type Result = NonNullable<RaceModel["result"]>;

function title({ words }: Viewer, { size, difficulty, isDuel }: RaceTerms): string {
  const level = DIFFICULTIES.find((name) => name === difficulty);
  const name = (isDuel ? words.race.duel : words.race.title)(words.plain(formatSize(size)));
  return dotted(name, level && words.game.difficulty[level]);
}

function closing({ words }: Viewer, { closesAt }: RaceTerms, now: number): string {
  return words.race.closes(...deadline(closesAt, now));
}

export async function raceCard(viewer: Viewer, model: RaceModel): Promise<Screen> {
  if (!model.ending) return openCard(viewer, model);
  return model.result ? closedCard(viewer, model, model.result) : calledOffCard(viewer, model);
}

/** It shows nothing of the board. */
function openCard(viewer: Viewer, model: RaceModel): Screen {
  const { words } = viewer;
  const { race } = model;
  const invited = race.isAccepted ? undefined : race.opponentId;
  const text = withNames(words, (show) =>
    lines(
      `### 🏁 ${title(viewer, race)}`,
      invited
        ? words.race.challenge(show(model.openerName), words.plain(mention(invited)))
        : versus(viewer, model, show),
      words.race.rules[race.rules],
      closing(viewer, race, viewer.now),
      race.isDuel && race.rules === "fastest" && small(words.race.closesEarly),
      ...placeLines(viewer, model, model.placings, show),
      headcount(viewer, model),
      small(words.race.noHelp),
      race.unseen ? `⚠️ ${words.race.unseen}` : race.serverId && !model.countsForWins && small(words.race.tooEasy),
    ),
  );
  return { text, rows: openButtons(viewer, model), pings: invited };
}

/** Until a duel is accepted, its two players have a row each. */
function openButtons(viewer: Viewer, { race, waysToCallOff }: RaceModel): Button[][] {
  const labels = viewer.words.race.buttons;
  const callOff = (way: "declined" | "withdrawn", label: string): Button | false =>
    waysToCallOff.includes(way) && { id: buttonId("call-off", { raceId: race.id, side: way }), emoji: "✖️", label };
  const join = (label: string): Button => ({ ...joinButton(race, label), style: "success" });
  const web = webButton(viewer, { to: "join", id: race.id });
  if (!race.isDuel || race.isAccepted) {
    const label = race.isDuel ? labels.play : labels.join;
    return row(join(label), web, standingsButton(viewer, race), callOff("withdrawn", labels.cancel));
  }
  return [
    ...row(join(labels.accept), callOff("declined", labels.decline), standingsButton(viewer, race), web),
    ...row(joinButton(race, labels.challengerPlays, "opener"), callOff("withdrawn", labels.withdraw)),
  ];
}

function calledOffCard(viewer: Viewer, model: RaceModel): Screen {
  const text = withNames(viewer.words, (show) =>
    lines(`### 🏁 ${title(viewer, model.race)}`, whyOff(viewer, model, show)),
  );
  return { text, rows: row(model.race.isDuel && rematchButton(viewer, model.race)) };
}

function whyOff({ words }: Viewer, { race, ending, openerName, opponentName }: RaceModel, show: ShowName): string {
  const { off } = words.race;
  if (!race.isDuel) return off.cancelled;
  if (ending === "declined") return off.declined(opponentName && show(opponentName));
  if (ending === "withdrawn") return off.withdrawn(openerName && show(openerName));
  return ending === "unanswered" ? off.unanswered : off.calledOff;
}

async function closedCard(viewer: Viewer, model: RaceModel, result: Result): Promise<Screen> {
  const { words } = viewer;
  const { race, placings } = model;
  const { board, shortest } = result;
  const replay = await replayOf(viewer, result);
  const text = withNames(words, (show) =>
    lines(
      `### 🏁 ${dotted(title(viewer, race), words.race.closed)}`,
      versus(viewer, model, show),
      ...placeLines(viewer, model, placings, show),
      placings.length === 0 ? words.race.noWinner : !placings[0].playerId && words.race.winnerLeft,
      shortest.lower === shortest.upper ? words.game.par(shortest.lower) : words.race.bound(shortest.lower),
      small(dotted(words.race.wonBy[race.rules], headcount(viewer, model))),
      result.winningMoves && race.serverId && whyNoWin(viewer, model),
      textBoard(viewer, board),
      replay.text,
    ),
  );
  return { text, files: replay.files, rows: row(rematchButton(viewer, race), standingsButton(viewer, race)) };
}

function rematchButton({ words }: Viewer, { id }: RaceTerms): Button {
  return { id: buttonId("rematch", { raceId: id }), emoji: "🔁", label: words.race.buttons.rematch, style: "primary" };
}

/** The winner's moves as an animation. Where there can be none, the board and the moves in letters. */
async function replayOf(
  viewer: Viewer,
  { board, winningMoves: moves }: Result,
): Promise<{ files: File[]; text?: string }> {
  const { words, convention } = viewer;
  const puzzle = { board, goal: namedGoal("standard", board) };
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

/** The place of someone who has deleted their data is passed over. */
function placeLines(viewer: Viewer, model: RaceModel, placings: readonly Placing[], show: ShowName): string[] {
  const shown = placings.filter(({ playerId }) => playerId !== undefined);
  return [
    ...shown.map((placing) => placeLine(viewer, model, placing, show)),
    ...present(shown.some(({ isTimed }) => isTimed) && small(viewer.words.race.onPage)),
  ];
}

function placeLine(viewer: Viewer, model: RaceModel, placing: Placing, show: ShowName): string {
  const place = (model.result && MEDALS[placing.place - 1]) || bold(viewer.words.leaderboard.place(placing.place));
  return `${place} ${dotted(show(placing.name), scoreOf(viewer, model, placing))}`;
}

/** The measure that decides comes first. */
export function scoreOf(viewer: Viewer, { race, result }: RaceModel, placing: Placing): string {
  const { words } = viewer;
  const time = words.plain(stopwatch(placing.ms));
  const moves = result ? againstShortest(viewer, placing.moves, result.shortest) : words.moves(placing.moves);
  return dotted(...(race.rules === "fastest" ? [time, moves] : [moves, time]), placing.isTimed && "🎮");
}

function againstShortest({ words }: Viewer, moves: number, { lower, upper }: Shortest): string {
  const extra = (lower === upper ? words.race.overOptimal : words.race.overBound)(moves - lower);
  return `${words.moves(moves)} (${extra})`;
}

/** Only the ranked are named: nobody is shown up for asking for a hint. */
function headcount({ words }: Viewer, { race, counts }: RaceModel): string | false {
  const phrases = Object.entries(words.race.count).map(([outcome, phrase]) => {
    const count = counts[outcome as RacerOutcome];
    return count !== undefined && phrase(count);
  });
  return dotted(...phrases) || (race.joined === 0 && words.race.nobody);
}

function joinButton({ id }: RaceTerms, label: string, side?: string): Button {
  return { id: buttonId("join", { raceId: id, side }), emoji: "🏁", label };
}

function standingsButton({ words }: Viewer, { id }: RaceTerms): Button {
  return { id: buttonId("standings", { raceId: id }), emoji: "📊", label: words.race.buttons.standings };
}

/** A page of the ranked, and the reader's own place if it is on another. */
export function listedPlacings({ placings, own }: StandingsModel): Placing[] {
  const isElsewhere = own?.placing && !placings.some(({ place }) => place === own.placing?.place);
  return present(...placings, isElsewhere && own.placing).sort((a, b) => a.place - b.place);
}

/** With no `show`, it names nobody. */
export function standingsSummary(viewer: Viewer, model: RaceModel, show?: ShowName): string | false {
  if (!model.ending || model.result) return headcount(viewer, model);
  return show ? whyOff(viewer, model, show) : viewer.words.race.off[model.race.isDuel ? "calledOff" : "cancelled"];
}

export function standingsScreen(viewer: Viewer, model: StandingsModel): Screen {
  const { words } = viewer;
  const { race, ending, own, page, hasMore } = model;
  const text = withNames(words, (show) =>
    lines(
      `### 📊 ${dotted(title(viewer, race), ending ? words.race.closed : words.race.soFar)}`,
      ...placeLines(viewer, model, listedPlacings(model), show),
      standingsSummary(viewer, model, show),
      own && own.outcome !== "ranked" && words.race.you[own.outcome],
      !ending && small(closing(viewer, race, viewer.now)),
    ),
  );
  const pageButton = (to: number, label: string): Button => ({
    id: buttonId("standings", { raceId: race.id, page: to }),
    label,
  });
  return {
    text,
    rows: row(
      page > 0 && pageButton(page - 1, words.buttons.previousStep),
      hasMore && pageButton(page + 1, words.buttons.nextStep),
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
  summary: (viewer, { game, racing }) => timeAndHelp(viewer, game, racing?.ms),
  elapsedMs: ({ game, racing }, now) =>
    racing?.ms ?? (game.state.finishedAt ?? now) - (racing?.clockFrom ?? game.startedAt),
  noRecord: ({ words }, { game }) =>
    game.state.restarted || game.origin === "race-again" ? words.finish.secondTry : words.race.afterReplay,
  farewell: (viewer, { game, racing }) => (racing ? attemptNotes(viewer, game, racing) : viewer.words.game.quit),
  finishButtons: (viewer, { racing }, usual) => {
    if (!racing) return usual;
    const again: Button | false = racing.mayRetry && {
      ...joinButton(racing.race, viewer.words.race.buttons.again),
      style: "success",
    };
    return present(again, standingsButton(viewer, racing.race), ...usual);
  },
};

function attemptNotes(viewer: Viewer, { state }: Game, racing: Racing): string {
  const words = viewer.words.race;
  const { race, ending, outcome, mayRetry, isLate, place } = racing;
  const until = !ending && closing(viewer, race, viewer.now);
  if (state.status === "playing") {
    if (ending) return small(outcome === "void" ? words.playingOnOff : words.playingOn);
    return small(dotted(state.helped ? words.you.helped : words.wonBy[race.rules], until));
  }
  const placed = place !== undefined && (ending ? words.place : words.placeSoFar)(place);
  if (outcome === "void") return words.you.void;
  if (state.status === "quit") {
    const isSettled = outcome !== "ranked" && outcome !== "racing";
    return lines(mayRetry ? words.mayRetry : words.ended, isSettled && words.you[outcome], placed);
  }
  return lines(
    isLate ? words.late : state.helped && words.you.helped,
    placed,
    until && small(`${until} ${words.reviewLater}`),
  );
}
