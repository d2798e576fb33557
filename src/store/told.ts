import { formatBoard, formatMoves, restoreBoard, restoreMoves } from "../notation/write.js";
import { cellCount, type Puzzle, type Size } from "../puzzle/board.js";
import { NEARNESS, type Nearness, type Told } from "../puzzle/following.js";
import type { Database, Writer } from "./schema.js";

/** For each number of cells. It bounds the work of judging a finish. */
const MAX_TOLD_PER_SIZE = 100;

/** Where there is no room, those that were near a ranked board stay longest, so other questions cannot push them out. */
export async function saveTold(
  db: Writer,
  { key, at, playerId }: { key: string; at: number; playerId: string },
  { board, goal, moves }: Told,
  nearness: Nearness,
): Promise<void> {
  const cells = cellCount(board);
  const way = { board: formatBoard(board), goal: formatBoard(goal), moves: formatMoves(moves) };
  await db
    .insertInto("told")
    .values({ id: key, player_id: playerId, cells, near: NEARNESS.indexOf(nearness), at, ...way })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const kept = db.selectFrom("told").select("id").where("player_id", "=", playerId).where("cells", "=", cells);
  await db
    .deleteFrom("told")
    .where("player_id", "=", playerId)
    .where("cells", "=", cells)
    .where("id", "not in", kept.orderBy("near", "desc").orderBy("at", "desc").orderBy("id").limit(MAX_TOLD_PER_SIZE))
    .execute();
}

/** Whether an answer that is still kept was about this very puzzle. */
export async function wasTold(db: Database, playerId: string, { board, goal }: Puzzle): Promise<boolean> {
  const answer = await db
    .selectFrom("told")
    .select("id")
    .where("player_id", "=", playerId)
    .where("board", "=", formatBoard(board))
    .where("goal", "=", formatBoard(goal))
    .limit(1)
    .executeTakeFirst();
  return answer !== undefined;
}

/** The earliest first. */
export async function loadTold(
  db: Database,
  playerId: string,
  size: Size,
  since: number,
): Promise<(Told & { nearness: Nearness })[]> {
  const rows = await db
    .selectFrom("told")
    .select(["board", "goal", "moves", "near"])
    .where("player_id", "=", playerId)
    .where("cells", "=", cellCount(size))
    .where("at", ">=", since)
    .orderBy("at")
    .execute();
  return rows.map((row) => ({
    board: restoreBoard(row.board),
    goal: restoreBoard(row.goal),
    moves: restoreMoves(row.moves),
    nearness: NEARNESS[row.near],
  }));
}
