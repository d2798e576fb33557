import { DAY_MS } from "../../puzzle/days.js";
import { ok } from "../../puzzle/result.js";
import { KEEP_DAYS } from "../../store/expiry.js";
import { insertPieces, latestPieces } from "../../store/photos.js";
import type { Done } from "../problems.js";
import { claimPlayer, type Transaction } from "../request.js";
import { ownAnswer, type Reading } from "./answers.js";

/** Keeps the finished image of picture tiles, in place of the player's last one, and gives its id. */
export async function keepPieces(tx: Transaction, photo: Buffer): Promise<string> {
  const { playerId, key, at } = tx.request;
  await claimPlayer(tx);
  await insertPieces(tx.db, playerId, key, photo, at, at + KEEP_DAYS.pieces * DAY_MS);
  return key;
}

/** The finished image that the player gave last, if it is still kept. */
export function ownPieces({ db, request }: Transaction): Promise<{ id: string; bytes: Buffer } | undefined> {
  return latestPieces(db, request.playerId, request.at);
}

/** The board of one of the player's answers, and how they wanted it solved. */
export async function ownReading(tx: Transaction, answerId: string): Promise<Done<Reading>> {
  const found = await ownAnswer(tx, answerId, "reading", "solution");
  if (!found.ok) return found;
  const { board, goal, convention, metric, animate, pictured, photoId } = found.value;
  const draft = found.value.kind === "reading" ? found.value.draft : undefined;
  const hasPieces = pictured === "pieces" && photoId === (await ownPieces(tx))?.id;
  return ok({ board, goal, convention, metric, animate, pictured, draft, photoId: hasPieces ? photoId : undefined });
}
