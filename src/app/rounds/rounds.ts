import { isOpen, MAX_OPEN, type Round } from "../../modes/round.js";
import type { Board } from "../../puzzle/board.js";
import { fail, ok } from "../../puzzle/result.js";
import { KeyedMutex } from "../../runtime/keyed-mutex.js";
import {
  insertRound,
  loadRound,
  lockRound,
  noteHelp,
  openNearby,
  type RoundKind,
  type RoundOf,
} from "../../store/rounds.js";
import { rememberName } from "../players/account.js";
import type { Done } from "../problems.js";
import { claimPlayer, type Session, suspend, type Transaction } from "../request.js";

/** Where a card goes. `follows` is the round whose button asks for this one. */
export interface Venue extends Pick<Round, "channelId" | "unseen" | "choices"> {
  readonly follows?: string;
}

/** A round that has been allowed, and has yet to be dealt. That is slow work, since its board may need a proof. */
export type Dealing<Value> = () => Promise<Done<Value>>;

type Dealt<Kind extends RoundKind> = Omit<RoundOf<Kind>, keyof Round> & { readonly board: Board };

/** One process serves all of a channel, so this is enough to keep two openers from taking its last place. */
const channels = new KeyedMutex();

export async function openRound<Kind extends RoundKind>(
  tx: Transaction,
  kind: Kind,
  { follows, ...venue }: Venue,
  ms: number,
  deal: (session: Session) => Promise<Done<Dealt<Kind>>>,
): Promise<Done<Dealing<RoundOf<Kind>>>> {
  const { request, session } = tx;
  const room = await checkRoom(tx, kind, venue.channelId, follows);
  if (!room.ok) return room;
  const resume = await suspend(tx);
  const opened = {
    id: request.key,
    serverId: request.serverId,
    openerId: request.playerId,
    openedAt: request.at,
    closesAt: request.at + ms,
  };
  return ok(async () => {
    const dealt = await deal(session);
    if (!dealt.ok) return dealt;
    const round = { ...opened, ...venue, ...dealt.value } as RoundOf<Kind>;
    return channels.run(venue.channelId, () =>
      resume(async (late) => {
        const stillRoom = await checkRoom(late, kind, venue.channelId, follows);
        if (!stillRoom.ok) return stillRoom;
        await insertRound(late.db, round, follows);
        await rememberName(late);
        return findRound(late, kind, round.id);
      }),
    );
  });
}

async function checkRoom(
  { db, request }: Transaction,
  kind: RoundKind,
  channelId: string,
  follows?: string,
): Promise<Done<undefined>> {
  const nearby = await openNearby(db, kind, { openerId: request.playerId, channelId }, request.at);
  const open = nearby.filter(({ id }) => id !== request.key);
  // All who played are apt to press for the next one at once.
  if (follows && open.some((each) => each.follows === follows)) return fail({ code: "next-is-open" });
  if (open.filter(({ openerId }) => openerId === request.playerId).length >= MAX_OPEN.byPlayer) {
    return fail({ code: "too-many-opened", kind, limit: MAX_OPEN.byPlayer });
  }
  const isFull = open.filter((each) => each.channelId === channelId).length >= MAX_OPEN.inChannel;
  return isFull ? fail({ code: "channel-full", kind, limit: MAX_OPEN.inChannel }) : ok(undefined);
}

export async function findRound<Kind extends RoundKind>(
  { db }: Session,
  kind: Kind,
  id: string,
): Promise<Done<RoundOf<Kind>>> {
  const round = await loadRound(db, kind, id);
  return round ? ok(round) : fail({ code: "round-gone" });
}

/** For a request that may join the round or end it, and so must not cross with another that does. */
export async function holdRound<Kind extends RoundKind>(
  { db }: Transaction,
  kind: Kind,
  id: string,
): Promise<Done<RoundOf<Kind>>> {
  const round = await lockRound(db, kind, id);
  return round ? ok(round) : fail({ code: "round-gone" });
}

/** A round that has closed during the search keeps its results. */
export async function markEntry(tx: Transaction, kind: RoundKind, id: string): Promise<void> {
  const round = await loadRound(tx.db, kind, id);
  if (!round || !isOpen(round, tx.request.at)) return;
  await claimPlayer(tx);
  await noteHelp(tx.db, id, tx.player.id);
  tx.announce("round", id);
}

/** Small boards recur by chance, and nobody wants a warning about a round in a server that they have never seen. */
export function isHere({ request }: Session, { serverId }: Round): boolean {
  return serverId === request.serverId;
}
