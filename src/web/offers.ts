// The chat's buttons that lead to a board, as the page presses them. A link names one of these as what it opens.
import { todayHere } from "../app/daily/calendar.js";
import { freshDaily, openDaily, storedDaily } from "../app/daily/daily.js";
import { anotherGame, restartGame } from "../app/games/begin.js";
import { type GameModel, play } from "../app/games/play.js";
import { openDrill } from "../app/lessons/lessons.js";
import type { Done } from "../app/problems.js";
import type { Session, Transaction } from "../app/request.js";
import { joinRace } from "../app/rounds/races.js";
import { DAILY_SIZES } from "../modes/daily.js";
import { formatSize } from "../notation/write.js";
import { fail } from "../puzzle/result.js";
import { type ButtonName, type Fields, type Press, readButtonId } from "../view/buttons.js";

export type Opening = (tx: Transaction) => Promise<Done<GameModel>>;

/** Slow work comes first, and gives what is then to be done in a transaction. */
type Offer<Name extends ButtonName> = (fields: Fields<Name>, session: Session) => Opening | Promise<Opening>;

const OFFERS: { readonly [Name in ButtonName]?: Offer<Name> } = {
  resume: (fields) => (tx) => play(tx, fields.gameId, { kind: "show" }),
  leave: (fields) => (tx) => play(tx, fields.gameId, { kind: "quit" }),
  another: (fields) => (tx) => anotherGame(tx, fields.gameId),
  "try-again": (fields) => (tx) => restartGame(tx, fields.gameId),
  drill: (fields) => (tx) => openDrill(tx, fields.lesson),
  join: (fields) => (tx) => joinRace(tx, fields.raceId),
  async daily(fields, session) {
    const size = DAILY_SIZES.find((each) => formatSize(each) === fields.size);
    if (!size) return async () => fail({ code: "game-gone" });
    const today = await todayHere(session);
    const stored = await storedDaily(session, today, size);
    if (stored) return (tx) => openDaily(tx, stored);
    const dealt = await freshDaily(session, today, size);
    return async (tx) => (dealt.ok ? openDaily(tx, dealt.value) : dealt);
  },
};

export function canOffer(id: string): boolean {
  return Object.hasOwn(OFFERS, id.split(":")[0]);
}

export async function openingOf(id: string, session: Session): Promise<Opening> {
  const press = readButtonId(id);
  // The table's type pairs each name with its fields, which an index by a union cannot show.
  const offer = press && (OFFERS[press.name] as (fields: Press["fields"], session: Session) => Opening | undefined);
  return offer?.(press?.fields ?? {}, session) ?? (async () => fail({ code: "game-gone" }));
}
