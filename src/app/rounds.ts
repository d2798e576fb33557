import { askedAt, MAX_OPEN, type Round } from "../modes/round.js";
import type { Board } from "../puzzle/board.js";
import { fail, ok } from "../puzzle/result.js";
import { KeyedMutex } from "../runtime/keyed-mutex.js";
import { insertRound, loadRound, openNearby, type RoundKind, type RoundOf } from "../store/rounds.js";
import { rememberName } from "./names.js";
import type { Done } from "./problems.js";
import { type Session, stepOut, type Turn } from "./turn.js";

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
  turn: Turn,
  kind: Kind,
  { follows, ...venue }: Venue,
  ms: number,
  deal: (session: Session) => Promise<Done<Dealt<Kind>>>,
): Promise<Done<Dealing<RoundOf<Kind>>>> {
  const { actor, session } = turn;
  const room = await checkRoom(turn, kind, venue.channelId, follows);
  if (!room.ok) return room;
  const stepBack = await stepOut(turn);
  const opened = {
    id: actor.requestId,
    guildId: actor.guildId,
    openerId: actor.playerId,
    closesAt: askedAt(actor) + ms,
  };
  return ok(async () => {
    const dealt = await deal(session);
    if (!dealt.ok) return dealt;
    const round = { ...opened, ...venue, ...dealt.value } as RoundOf<Kind>;
    return channels.run(venue.channelId, () =>
      stepBack(async (late) => {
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
  { db, actor }: Turn,
  kind: RoundKind,
  channelId: string,
  follows?: string,
): Promise<Done<undefined>> {
  const nearby = await openNearby(db, kind, { openerId: actor.playerId, channelId }, askedAt(actor));
  const open = nearby.filter(({ id }) => id !== actor.requestId);
  // All who played are apt to press for the next one at once.
  if (follows && open.some((each) => each.follows === follows)) return fail({ code: "next-is-open" });
  if (open.filter(({ openerId }) => openerId === actor.playerId).length >= MAX_OPEN.byPlayer) {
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
