import { once } from "node:events";
import type { Region } from "sharp";
import type { Board, Size } from "../puzzle/board.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import { Semaphore } from "../runtime/semaphore.js";
import { startThread } from "../runtime/thread.js";
import type { Box, Pixels } from "../vision/pixels.js";
import type { Reading, ReadingProblem } from "../vision/reading.js";
import { decode, type PictureFile } from "./decode.js";
import { LIMITS, type UploadProblem } from "./limits.js";
import { storedCopy } from "./prepare.js";

/** A board as it was read from a picture. */
export interface Sighting {
  readonly board: Board;
  /** Only for picture tiles: where they belong, and the part of the whole that they show, as photos are stored. */
  readonly pieces?: { readonly goal: Board; readonly photo: Buffer };
}

export type ScreenshotProblem = UploadProblem | ReadingProblem<Sighting> | WholeRefused;

/** The second picture, the finished image, could not be taken. */
interface WholeRefused {
  readonly code: "whole-refused";
  readonly cause: UploadProblem;
}

/** A phone's screenshot is read at its own size, and so are the small digits of a desktop's. */
const PICTURE_PIXELS = 2_700_000;
const WHOLE_PIXELS = 800_000;
const LONGEST_SIDE = 8192;
const READING_BYTES = 96 * 2 ** 20;
/** A small heap is collected sooner. The reader bounds what it keeps to well under this. */
const HEAP = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 64 };

/** Pixels wait for no memory but their own reading's. */
const readings = new Semaphore(1);

/** Finds the board in a picture, on a thread of its own. `whole` is the finished image of picture tiles. */
export function readScreenshot(
  [pictureFile, wholeFile]: readonly PictureFile[],
  memory = new Semaphore(Infinity),
): Promise<Result<Sighting, ScreenshotProblem>> {
  return readings.lend(1, async (): Promise<Result<Sighting, ScreenshotProblem>> => {
    const whole = wholeFile && (await pixelsOf(wholeFile, WHOLE_PIXELS, memory));
    if (whole && !whole.ok) return fail({ code: "whole-refused", cause: whole.problem });
    const picture = await pixelsOf(pictureFile, PICTURE_PIXELS, memory);
    if (!picture.ok) return picture;
    const read = await memory.lend(READING_BYTES, () => readOnThread(picture.value, whole?.value));
    if (!read) return fail({ code: "upload-too-slow", seconds: LIMITS.readingSeconds });
    if (read.ok) return ok(await sightingOf(read.value, whole?.value));
    const { problem } = read;
    return fail("guess" in problem ? { ...problem, guess: await sightingOf(problem.guess, whole?.value) } : problem);
  });
}

function pixelsOf(file: PictureFile, most: number, memory: Semaphore): Promise<Result<Pixels, UploadProblem>> {
  const shrunk = ({ width, height }: Size): Size => {
    const scale = Math.min(1, Math.sqrt(most / (width * height)), LONGEST_SIDE / Math.max(width, height));
    return { width: Math.ceil(scale * width), height: Math.ceil(scale * height) };
  };
  return decode(file, memory, {
    side: (size) => Math.min(shrunk(size).width, shrunk(size).height),
    use: async (image, size) => {
      const { width, height } = shrunk(size);
      return { width, height, data: await image.resize(width, height, { fit: "fill" }).raw().toBuffer() };
    },
  });
}

/** Undefined if it takes too long, or too much memory. */
async function readOnThread(picture: Pixels, whole?: Pixels): Promise<Result<Reading, ReadingProblem> | undefined> {
  const options = { workerData: { picture, whole }, resourceLimits: HEAP };
  const thread = startThread("./reading-thread", import.meta.url, options);
  const signal = AbortSignal.timeout(LIMITS.readingSeconds * 1000);
  try {
    return (await once(thread, "message", { signal }))[0];
  } catch (error) {
    if (signal.aborted || (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") return undefined;
    throw error;
  } finally {
    await thread.terminate();
  }
}

async function sightingOf({ board, pieces }: Reading, whole?: Pixels): Promise<Sighting> {
  if (!pieces || !whole) return { board };
  return { board, pieces: { goal: pieces.goal, photo: await storedCopy(whole, regionOf(pieces.frame, whole), board) } };
}

/** In whole pixels, and within the picture. */
function regionOf(frame: Box, { width, height }: Size): Region {
  const [left, top] = [Math.max(0, Math.round(frame.x)), Math.max(0, Math.round(frame.y))];
  const right = Math.min(width, Math.round(frame.x + frame.width));
  const bottom = Math.min(height, Math.round(frame.y + frame.height));
  return { left, top, width: right - left, height: bottom - top };
}
