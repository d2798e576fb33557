import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { fail, ok } from "../../puzzle/result.js";
import { FairQueue } from "../../runtime/fair-queue.js";
import { exportGames, exportPlayer } from "../../store/export.js";
import type { Bookmark } from "../../store/history.js";
import type { Done } from "../problems.js";
import type { Session } from "../request.js";

/** However much a server allows. It bounds the memory of one export. */
const MAX_FILE_BYTES = 10 * 2 ** 20;
/** The text is compressed a piece of about this length at a time, so that it is never in memory whole. */
const PIECE_LENGTH = 2 ** 18;
const ENDING = "\n]}\n";
const ENDING_BYTES = 32;

const exports = new FairQueue({ atOnce: 3, inAll: 32, perOwner: 1 });

export type { Bookmark };

/** One JSON file. */
export interface ExportModel {
  readonly bytes: Buffer;
  /** Only where that is the way to fit the upload limit. */
  readonly isCompressed: boolean;
  /** Its last game, if later ones had no room. */
  readonly last?: Bookmark;
}

/** All that we hold on the player, or only their games `after` one. */
export async function exportData(session: Session, maxBytes: number, after?: Bookmark): Promise<Done<ExportModel>> {
  const packing = (): Promise<Done<ExportModel>> => pack(session, Math.min(maxBytes, MAX_FILE_BYTES), after);
  return exports.join(session.request.playerId, packing) ?? fail({ code: "export-busy" });
}

/** Gzip files joined end to end are one gzip file, so its size is known exactly after each piece. */
async function pack(session: Session, maxBytes: number, after?: Bookmark): Promise<Done<ExportModel>> {
  const packed: Buffer[] = [];
  let [room, plainBytes] = [maxBytes - ENDING_BYTES, ENDING.length];
  let last: Bookmark | undefined;
  const close = async (): Promise<Buffer> => Buffer.concat([...packed, await promisify(gzip)(ENDING)]);
  for await (const piece of piecesOf(session, Math.min(PIECE_LENGTH, maxBytes), after)) {
    const bytes = await promisify(gzip)(piece.text);
    room -= bytes.length;
    if (room < 0)
      return last ? ok({ bytes: await close(), isCompressed: true, last }) : fail({ code: "export-too-large" });
    packed.push(bytes);
    plainBytes += Buffer.byteLength(piece.text);
    last = piece.last;
  }
  const [bytes, isCompressed] = [await close(), plainBytes > maxBytes];
  return ok({ bytes: isCompressed ? bytes : await promisify(gunzip)(bytes), isCompressed });
}

/** The file's text but for its ending, which may follow any piece. */
async function* piecesOf(
  { db, request: { playerId } }: Session,
  length: number,
  after?: Bookmark,
): AsyncGenerator<{ text: string; last?: Bookmark }> {
  const others = after ? { playerId } : await exportPlayer(db, playerId);
  let text = `${JSON.stringify(others, null, 1).slice(0, -"\n}".length)},\n "games": [`;
  let last: Bookmark | undefined;
  for await (const { bookmark, game } of exportGames(db, playerId, after)) {
    if (text.length >= length) {
      yield { text, last };
      text = "";
    }
    text += `${last ? "," : ""}\n${JSON.stringify(game, null, 1)}`;
    last = bookmark;
  }
  yield { text, last };
}
