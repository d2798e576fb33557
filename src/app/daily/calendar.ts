import { LRUCache } from "lru-cache";
import type { Day } from "../../puzzle/days.js";
import { dayIn, endOfDayIn, UTC, type Zone } from "../../puzzle/zones.js";
import { entriesOf, storedClose } from "../../store/daily-entries.js";
import { loadSchedule, zonesInUse, zonesOfPlayer } from "../../store/schedules.js";
import type { App, Session } from "../request.js";

// A board belongs to a date. What date it is, and when that ends, depends on where one asks.

export async function zoneHere({ db, request }: Session): Promise<Zone> {
  return (await loadSchedule(db, request.serverId))?.zone ?? UTC;
}

export async function todayHere(session: Session): Promise<Day> {
  return dayIn(await zoneHere(session), session.request.at);
}

/** The earliest date that it still is here or in a server of the player's. Their streak lives by that. */
export async function todayOfPlayer(session: Session): Promise<Day> {
  const { playerId, at } = session.request;
  const zones = [await zoneHere(session), ...(await zonesOfPlayer(session.db, playerId))];
  return Math.min(...zones.map((zone) => dayIn(zone, at)));
}

/** The server's midnight, unless the date was played and closed here before a change of zone brought it back. */
export async function closeHere(session: Session, day: Day): Promise<number> {
  const { serverId } = session.request;
  const stored = serverId === undefined ? undefined : await storedClose(session.db, serverId, day);
  return stored ?? endOfDayIn(await zoneHere(session), day);
}

/** Until then some server of the player's ranks a finish. */
export async function closeForPlayer(session: Session, day: Day): Promise<number> {
  const entries = await entriesOf(session.db, session.request.playerId, day);
  return entries.length > 0 ? Math.max(...entries.map(({ closesAt }) => closesAt)) : closeHere(session, day);
}

/** Every question asks for a seal, and hundreds of zones would take milliseconds. */
const midnights = new LRUCache<string, number, [Zone, Day]>({
  max: 2_000,
  memoMethod: (_key, _stale, { context }) => endOfDayIn(...context),
});

/** When the date has ended in every zone in use. Until then somebody may still be ranked on its boards. */
export async function sealOf({ db }: App, day: Day): Promise<number> {
  return Math.max(...(await zonesInUse(db)).map((zone) => midnights.memo(`${zone} ${day}`, { context: [zone, day] })));
}
