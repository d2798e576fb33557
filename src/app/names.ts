import { dayOf } from "../puzzle/days.js";
import { isListed, NO_SERVER, saveName } from "../store/names.js";
import { claimPlayer, holdingPlayer } from "../store/players.js";
import type { Turn } from "./turn.js";

/** Call when the player enters a ranking. Discord tells us a name only in its owner's own requests. */
export async function rememberName({ db, actor, now }: Turn): Promise<void> {
  const { guildId = NO_SERVER, playerId, requestId, name } = actor;
  await holdingPlayer(db, playerId, async (tx) => {
    await claimPlayer(tx, playerId, requestId);
    await saveName(tx, { guildId, playerId }, name, dayOf(now()));
  });
}

/** Takes up a change of name, and stores nothing about someone who only looks on. */
export async function refreshName({ db, actor: { guildId, playerId, name }, now }: Turn): Promise<void> {
  if (!guildId) return;
  const member = { guildId, playerId };
  await holdingPlayer(db, playerId, async (tx) => {
    if (await isListed(tx, member)) await saveName(tx, member, name, dayOf(now()));
  });
}
