import { loadPhoto } from "../store/photos.js";
import { type Choices, deletePlayer, saveChoices } from "../store/players.js";
import type { Session, Turn } from "./turn.js";

export { KEEP_DAYS } from "../store/expiry.js";
export type { Choices };

export function choose({ db, actor }: Turn, changes: Choices): Promise<Choices> {
  return saveChoices(db, actor.playerId, actor.requestId, changes);
}

export function deleteData({ db, actor }: Turn): Promise<void> {
  return deletePlayer(db, actor.playerId);
}

export function photoBytes({ db }: Session, id: string): Promise<Buffer | undefined> {
  return loadPhoto(db, id);
}
