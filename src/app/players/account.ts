import { setTimeout as sleep } from "node:timers/promises";
import { dayOf } from "../../puzzle/days.js";
import { emptyLog, erasePlayer, finishErasing } from "../../store/erase.js";
import { isListed, NO_SERVER, saveName } from "../../store/names.js";
import { loadPhoto } from "../../store/photos.js";
import type { Choices } from "../../store/players.js";
import { leaveRounds } from "../../store/rounds.js";
import { leaveCards } from "../daily/news.js";
import { type App, changePlayer, claimPlayer, type Transaction } from "../request.js";

export { KEEP_DAYS } from "../../store/expiry.js";
export type { Choices };

/** How long a deletion's reply waits for a backup or a health scan to stop reading. */
const PATIENCE_MS = 5_000;
const WIPE_EVERY_MS = 100;

export async function choose(tx: Transaction, changes: Choices): Promise<Choices> {
  await changePlayer(tx, { choices: { ...tx.player.choices, ...changes } });
  return tx.player.choices;
}

/** Call when the player enters a ranking. We learn a name only from its owner's own requests. */
export async function rememberName(tx: Transaction): Promise<void> {
  const { serverId = NO_SERVER, playerId, name, at } = tx.request;
  await claimPlayer(tx);
  await saveName(tx.db, { serverId, playerId }, name, dayOf(at));
}

/** Takes up a change of name, and stores nothing about someone who only looks on. */
export async function refreshName(tx: Transaction): Promise<void> {
  const { serverId, playerId } = tx.request;
  if (serverId && (await isListed(tx.db, { serverId, playerId }))) await rememberName(tx);
}

/** Call `wipeTraces` after the commit. */
export async function deleteData(tx: Transaction): Promise<void> {
  for (const id of await leaveRounds(tx.db, tx.player.id)) tx.announce("round", id);
  await leaveCards(tx);
  await erasePlayer(tx.db, tx.player.id);
  tx.announce("player", tx.player.id);
}

/**
 * False if some of what was deleted is still in the database's files. It goes on trying, and if it fails, the hourly
 * upkeep does the rest and reports any fault.
 */
export function wipeTraces({ db }: App): Promise<boolean> {
  const wipe = async (): Promise<boolean> => {
    await finishErasing(db);
    while (!(await emptyLog(db))) await sleep(WIPE_EVERY_MS, undefined, { ref: false });
    return true;
  };
  return Promise.race([wipe().catch(() => false), sleep(PATIENCE_MS, false, { ref: false })]);
}

export function photoBytes({ db }: App, id: string): Promise<Buffer | undefined> {
  return loadPhoto(db, id);
}
