import type { About, Answer } from "../../app/help/answers.js";
import { lengthIn } from "../../puzzle/moves.js";
import { bold, small } from "../markup.js";
import { drawReplay } from "../pictures/index.js";
import { type File, lines, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { asShared, pictureFile, type Staging, sceneFor, withButtons } from "./parts.js";

type Replayed = Staging & Partial<About> & Pick<Answer<"replay">, "moves" | "metric">;

function titleOf({ words }: Viewer, { moves, metric = "single" }: Replayed): string {
  return (metric === "multi" ? words.replay.multiTitle : words.replay.title)(lengthIn(metric, moves));
}

/** The animation, or a line that says why there is none. */
export async function animation(
  viewer: Viewer,
  replay: Replayed,
  spoiler: boolean,
): Promise<{ files: File[]; note?: string }> {
  const words = viewer.words.replay;
  const scene = sceneFor(viewer, replay);
  if (!scene) return { files: [], note: words.textTheme };
  const drawn = await drawReplay({
    ...scene,
    moves: replay.moves,
    metric: replay.metric,
    maxBytes: viewer.maxFileBytes,
    counter: words.counter,
  });
  if (!drawn.ok) return { files: [], note: drawn.problem.code === "replay-busy" ? words.busy : words.tooLarge };
  const file = pictureFile("replay", drawn.value, replay.board, titleOf(viewer, replay));
  return { files: [{ ...file, spoiler }], note: drawn.value.smooth ? undefined : small(words.jumps) };
}

export async function replayScreen(viewer: Viewer, answer: Answer<"replay">, shared = false): Promise<Screen> {
  const { files, note } = await animation(viewer, answer, shared || answer.live);
  const screen = { text: lines(bold(titleOf(viewer, answer)), note), files };
  if (shared) return asShared(viewer, screen);
  return files.length > 0 ? withButtons(viewer, screen, answer) : screen;
}
