import { formatBoard, formatSize } from "../../notation/write.js";
import { endOfDay, formatDay } from "../../puzzle/days.js";
import { otherConvention } from "../../puzzle/moves.js";
import { type Bounds, isExact } from "../../puzzle/review.js";
import type { WaysBack } from "../../session/begin.js";
import { DIFFICULTIES } from "../../solver/types.js";
import type { SavedGame } from "../../store/games.js";
import { backButtons, pad, tools, usesGrid } from "../controls.js";
import { bold, clock, grid, mention, small, timestamp } from "../markup.js";
import { drawWholePhoto } from "../pictures/index.js";
import { buttonId, dotted, lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { boardFiles, goalLine, pictureFile, positionLine, replayButton, type Staging, sceneFor } from "./parts.js";

export function stagingOf({ standing, goal, photoId }: SavedGame): Staging {
  return { board: standing.board, goal, lastMoves: standing.lastMoves, photoId };
}

/** What the text theme shows in place of the picture. */
export function textBoard(viewer: Viewer, { standing: { board } }: SavedGame): string | undefined {
  return viewer.theme === "text" ? lines(positionLine(viewer, board), grid(board)) : undefined;
}

export function gameTitle({ words }: Viewer, game: SavedGame): string {
  const size = words.plain(formatSize(game.start));
  if (game.day !== undefined) return bold(words.game.daily(size, words.plain(formatDay(game.day))));
  const difficulty = DIFFICULTIES.find((name) => name === game.difficulty);
  return dotted(bold(size), difficulty && words.game.difficulty[difficulty]);
}

function heading(viewer: Viewer, game: SavedGame): string {
  return dotted(gameTitle(viewer, game), !game.private && mention(game.playerId));
}

function nextDaily({ words, now }: Viewer, { day }: SavedGame): string | undefined {
  if (day === undefined || endOfDay(day) <= now) return undefined;
  return small(words.game.nextDaily(timestamp(endOfDay(day), "t"), timestamp(endOfDay(day), "R")));
}

/** `optimal` is the verdict on the last move, in a game that is being coached. */
export async function liveScreen(
  viewer: Viewer,
  game: SavedGame,
  { optimal, ...waysBack }: WaysBack & { optimal?: boolean } = {},
): Promise<Screen> {
  const { words } = viewer;
  const { moveCount, path, helped } = game.standing;
  const tapping = usesGrid(viewer, game.start);
  const text = lines(
    dotted(heading(viewer, game), words.moves(moveCount)),
    goalLine(viewer, game.goal) ?? (moveCount === 0 && words.game.aim),
    game.origin === "retry" && path.length === 0 && words.game.retry,
    optimal !== undefined && (optimal ? words.game.optimalMove : words.game.lostMove),
    textBoard(viewer, game),
    small(tapping ? words.game.tap : words.game.arrows[viewer.convention]),
    viewer.controls === "tiles" && !tapping && small(words.game.gridTooBig),
    game.day !== undefined && small(dotted(words.game.par(game.shortest.lower), helped && words.game.unranked)),
    nextDaily(viewer, game),
    waysBack.replacedId !== undefined && small(words.game.replaced),
  );
  const rows = [...pad(viewer, game), ...tools(viewer, game, waysBack)];
  return { text, files: await boardFiles(viewer, stagingOf(game)), rows };
}

/** Whether a message's text shows the game as it stands, with no arrows left from the other convention. */
export function isUpToDate({ words, convention }: Viewer, { standing }: SavedGame, shown: string): boolean {
  const other = otherConvention(convention);
  const oldArrows = [words.game.arrows[other], words.convention[other]].some((line) => shown.includes(line));
  return standing.status === "playing" && shown.includes(formatBoard(standing.board)) && !oldArrows;
}

export function timeAndHelp({ words }: Viewer, { standing, startedAt }: SavedGame): string {
  const time = words.plain(clock((standing.finishedAt ?? startedAt) - startedAt));
  return dotted(words.finish.time(time), standing.helped ? words.finish.helped : words.finish.unhelped);
}

function againstOptimal({ words: { finish } }: Viewer, moves: number, shortest: Bounds): string {
  if (!isExact(shortest)) return finish.between(shortest);
  return moves === shortest.lower ? finish.perfect : finish.over(shortest.lower, moves - shortest.lower);
}

/** `streak` is given for a daily. */
export async function solvedScreen(
  viewer: Viewer,
  game: SavedGame,
  shortest: Bounds,
  { streak, ...waysBack }: WaysBack & { streak?: number },
): Promise<Screen> {
  const { words } = viewer;
  const { moveCount, helped } = game.standing;
  const isDaily = game.day !== undefined;
  const text = lines(
    heading(viewer, game),
    `🎉 ${bold(words.finish.solved(moveCount))} ${againstOptimal(viewer, moveCount, shortest)}`,
    dotted(timeAndHelp(viewer, game), streak !== undefined && words.finish.streak(streak)),
    textBoard(viewer, game),
    isDaily && helped && small(words.game.unranked),
    nextDaily(viewer, game),
  );
  const rows = row(
    isDaily && { id: buttonId("result", game.id), emoji: "📣", label: words.buttons.shareResult, style: "success" },
    { id: buttonId("another", game.id), label: words.buttons.another, style: "primary" },
    { id: buttonId("review", game.id), emoji: "🔍", label: words.buttons.review },
    replayButton(viewer, buttonId("replay", game.id)),
  ).concat(row(...backButtons(viewer, waysBack)));
  return { text, files: await boardFiles(viewer, { ...stagingOf(game), lastMoves: [] }), rows };
}

export function quitScreen(viewer: Viewer, game: SavedGame): Screen {
  const { words } = viewer;
  return {
    text: lines(heading(viewer, game), game.standing.status === "quit" ? words.game.quit : words.game.leftDaily),
    rows: row({ id: buttonId("another", game.id), label: words.buttons.another, style: "primary" }),
  };
}

export async function wholePhotoScreen(viewer: Viewer, { goal, photoId }: SavedGame): Promise<Screen | undefined> {
  const scene = sceneFor(viewer, { board: goal, goal, photoId });
  if (!scene?.photo) return undefined;
  const text = viewer.words.game.wholePhoto;
  return { text, files: [pictureFile("picture", await drawWholePhoto(scene), goal, text)] };
}
