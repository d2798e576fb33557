import type { GameModel } from "../../app/games/play.js";
import type { Game, Origin } from "../../modes/mode.js";
import { formatBoard, formatSize } from "../../notation/write.js";
import { type Bounds, isExact } from "../../puzzle/review.js";
import { DIFFICULTIES } from "../../solver/types.js";
import { buttonId } from "../buttons.js";
import { backButtons, pad, photoOffButton, tools, usesGrid, webButton } from "../controls.js";
import { bold, small } from "../markup.js";
import { shownName } from "../names.js";
import { drawWholePhoto } from "../pictures/index.js";
import { type Button, dotted, lines, present, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { lessonButton } from "./course.js";
import { dailyLook, dailyTryLook } from "./daily.js";
import { lessonLook, retryLook } from "./lesson.js";
import type { Ending, Look } from "./look.js";
import {
  boardFiles,
  goalLine,
  pictureFile,
  replayButton,
  sceneFor,
  stagingOf,
  textBoard,
  timeAndHelp,
} from "./parts.js";
import { raceLook } from "./race.js";
import { withLink } from "./speed.js";

const plainLook: Look = {
  title: ({ words }, { start, difficulty }) => {
    const level = DIFFICULTIES.find((name) => name === difficulty);
    return dotted(bold(words.plain(formatSize(start))), level && words.game.difficulty[level]);
  },
  aim: (viewer, { goal, moveCount }) => goalLine(viewer, goal) ?? (moveCount === 0 && viewer.words.game.aim),
  lead: () => undefined,
  notes: () => undefined,
  stepButtons: ({ words }, { technique }) => [lessonButton(technique, words.course.buttons.lesson)],
  summary: (viewer, { game }) => timeAndHelp(viewer, game),
  noRecord: ({ words }) => words.finish.secondTry,
  farewell: ({ words }) => words.game.quit,
  finishButtons: (_viewer, _model, usual) => usual,
  elapsedMs: ({ game }, now) => (game.state.finishedAt ?? now) - game.startedAt,
};

const LOOKS: Partial<Record<Origin, Partial<Look>>> = {
  daily: dailyLook,
  "daily-again": dailyTryLook,
  retry: retryLook,
  lesson: lessonLook,
  race: raceLook,
  "race-again": raceLook,
};

export function lookOf({ origin }: Game): Look {
  return { ...plainLook, ...LOOKS[origin] };
}

/** The game as it stands. */
export async function gameScreen(viewer: Viewer, model: GameModel): Promise<Screen> {
  return model.game.state.status === "playing" ? liveScreen(viewer, model) : endScreen(viewer, model);
}

/** Only where the next move will bring the picture back: not at a finish, nor at the first sight of a photo. */
export function canDoWithoutPicture({ theme }: Viewer, { game, needsSearch }: GameModel): boolean {
  const isNewPhoto = game.photoId !== undefined && game.moveCount === 0;
  return theme !== "text" && game.state.status === "playing" && !isNewPhoto && !needsSearch;
}

/** For a bot that is too busy to draw. */
export async function busyScreen(viewer: Viewer, model: GameModel): Promise<Screen> {
  const screen = await liveScreen({ ...viewer, theme: "text" }, model);
  return { ...screen, text: lines(screen.text, small(viewer.words.tooBusyToDraw)) };
}

function heading(viewer: Viewer, { game, audience }: GameModel): string {
  return dotted(lookOf(game).title(viewer, game), audience === "channel" && shownName(viewer.words, viewer.name));
}

async function liveScreen(viewer: Viewer, model: GameModel): Promise<Screen> {
  const { words } = viewer;
  const { game } = model;
  const tapping = usesGrid(viewer, game.start);
  const text = lines(
    dotted(heading(viewer, model), words.moves(game.moveCount)),
    lookOf(game).aim(viewer, game),
    lookOf(game).lead(viewer, model),
    textBoard(viewer, game.state.board),
    small(tapping ? words.game.tap : words.game.arrows[viewer.convention]),
    viewer.controls === "tiles" && !tapping && small(words.game.gridTooBig),
    lookOf(game).notes(viewer, model),
    model.tookRank && words.game.tookRank[model.tookRank],
    ...(model.notices ?? []).map((notice) => small(words.game.notices[notice])),
    game.photoId !== undefined && viewer.theme === "text" && game.moveCount === 0 && small(words.game.photoHidden),
    game.photoId !== undefined && viewer.photosBarred && small(words.server.photoHidden),
    model.replacedId !== undefined && small(words.game.replaced),
  );
  const rows = [...pad(viewer, game), ...tools(viewer, model, lookOf(game).buttons?.(viewer, game) ?? [])];
  const guide = lookOf(game).guide?.(game);
  return { text, files: await boardFiles(viewer, { ...stagingOf(game), guide }), rows };
}

function againstOptimal(viewer: Viewer, model: GameModel, shortest: Bounds): string {
  const { finish } = viewer.words;
  const { moveCount, state, isForeknown } = model.game;
  if (!isExact(shortest)) return finish.between(shortest);
  if (moveCount > shortest.lower) return finish.over(shortest.lower, moveCount - shortest.lower);
  return state.restarted || isForeknown ? lookOf(model.game).noRecord(viewer, model) : finish.perfect;
}

/** Of a game that is over, or that can only be left, and is kept. */
export function endingOf(viewer: Viewer, model: GameModel): Ending {
  const { words } = viewer;
  const { game, shortest } = model;
  const look = lookOf(game);
  if (look.ending) return look.ending(viewer, model);
  const usual = present<Button>(
    anotherButton(viewer, game),
    shortest && { id: buttonId("review", { gameId: game.id }), emoji: "🔍", label: words.buttons.review },
    shortest && replayButton(viewer, buttonId("replay", { gameId: game.id })),
  );
  const common = { heading: heading(viewer, model), buttons: look.finishButtons(viewer, model, usual) };
  if (!shortest) return { ...common, summary: look.farewell(viewer, model) };
  return {
    ...common,
    result: { headline: words.finish.solved(game.moveCount), verdict: againstOptimal(viewer, model, shortest) },
    summary: lines(
      look.summary(viewer, model),
      game.followed && words.finish.followed(game.followed.moves, words.literal(formatBoard(game.followed.board))),
    ),
    notes: look.notes(viewer, model),
  };
}

export async function endScreen(viewer: Viewer, model: GameModel): Promise<Screen> {
  const { game } = model;
  const { heading, result, summary, notes, buttons } = endingOf(viewer, model);
  if (!result) return { text: lines(heading, summary, notes), rows: row(...buttons) };
  const cheer = `🎉 ${bold(result.headline)} ${result.verdict}`;
  const web = webButton(viewer, { to: "resume", id: game.id });
  const screen = {
    text: lines(heading, cheer, summary, textBoard(viewer, game.state.board), notes),
    files: await boardFiles(viewer, { ...stagingOf(game), lastMoves: [] }),
    rows: [...row(...buttons), ...row(photoOffButton(viewer, model), ...backButtons(viewer, model), web)],
  };
  return withLink(viewer, screen, await viewer.loadLink(game));
}

function anotherButton({ words }: Viewer, game: Game): Button {
  return { id: buttonId("another", { gameId: game.id }), label: words.buttons.another, style: "primary" };
}

export async function wholePhotoScreen(viewer: Viewer, { goal, photoId }: Game): Promise<Screen> {
  const scene = sceneFor(viewer, { board: goal, goal, photoId });
  const text = viewer.words.game.wholePhoto;
  return { text, files: scene ? [pictureFile("picture", await drawWholePhoto(scene), goal, text)] : [] };
}
