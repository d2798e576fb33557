import type { Game } from "../modes/mode.js";
import { DAY_MS } from "../puzzle/days.js";
import { fail, ok } from "../puzzle/result.js";
import { countGames } from "../store/history.js";
import type { Done } from "./problems.js";
import type { Turn } from "./turn.js";

/** The first bounds how fast one player can fill the disk, and the second the work of each question that they ask. */
export const MOST_GAMES = { aDay: 1_000, unfinished: 200 };

/** At a cap the new game is refused: no old one is ended to make room. A daily always begins, to keep the streak. */
export async function roomForGame({ db, player, now }: Turn, { day }: Pick<Game, "day">): Promise<Done<undefined>> {
  if (day !== undefined) return ok(undefined);
  const { begun, unfinished } = await countGames(db, player.id, now() - DAY_MS);
  if (begun >= MOST_GAMES.aDay) return fail({ code: "too-many-games", limit: MOST_GAMES.aDay });
  if (unfinished >= MOST_GAMES.unfinished) return fail({ code: "too-many-unfinished", limit: MOST_GAMES.unfinished });
  return ok(undefined);
}
