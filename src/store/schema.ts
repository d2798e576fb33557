import type { Generated, Kysely, Transaction } from "kysely";
import type { Origin } from "../modes/mode.js";
import type { RaceRules } from "../modes/race.js";
import type { EarlyEnding } from "../modes/round.js";
import type { Halt } from "../modes/schedule.js";
import type { Action, Help, Status } from "../puzzle/game.js";
import type { Lesson } from "../puzzle/method/course.js";
import type { Move } from "../puzzle/moves.js";

/** Both databases hold the same values: flags are 0 or 1, times are milliseconds since 1970, boards are our notation. */
type Flag = 0 | 1;

export interface PlayerRow {
  id: string;
  /** JSON, so that a new setting needs no migration. */
  preferences: string;
  /** The request that made the row. It tells a player who deleted their data and came back from one who stayed. */
  first_request: string;
  current_game_id: string | null;
  /** The request that last chose the current game, and its time. */
  current_request: string;
  current_at: number;
  /** The game that becomes current again when a drill ends. */
  interrupted_game_id: string | null;
  /** The drill that gave the current game back, until that game is shown again. */
  ended_drill_id: string | null;
  streak: number;
  streak_day: number;
  best_streak: number;
  /** They have been offered the coach, or have begun a drill. */
  met_coach: Flag;
}

export interface GameRow {
  /** The key of the request that made it. */
  id: string;
  player_id: string;
  origin: Origin;
  size: string;
  start: string;
  goal: string;
  difficulty: string | null;
  private: Flag;
  day: number | null;
  lesson: Lesson | null;
  sealed_until: number;
  photo_id: string | null;
  /** Its photo was dropped, which the player is told on coming back to it. */
  lost_photo: Flag;
  started_at: number;
  /** When it last became the current game, or had an action. */
  touched_at: number;
  // These four, and all from `position` on, derive from the log and are written with it. `GameState` explains them.
  status: Status;
  moves: number;
  helped: Flag;
  finished_at: number | null;
  // What is known of the shortest solution from the start.
  lower_bound: number;
  upper_bound: number | null;
  plan_board: string | null;
  plan_moves: string | null;
  plan_bound: number | null;
  // Both are JSON.
  given_step: string | null;
  followed: string | null;
  race_id: string | null;
  foreknown: Flag;
  appraised: Flag;
  position: string;
  version: number;
  log_length: number;
  all_moves: number;
  restarted: Flag;
  timed: Flag;
  help_here: Help | null;
  last_kind: Action["kind"] | null;
  last_moves: string;
  path: string;
  undo_stack: string;
}

export interface ActionRow {
  game_id: string;
  /** The place in the log, from 0. */
  seq: number;
  kind: Action["kind"];
  moves: string;
  at: number;
  request_id: string;
  /** JSON. */
  times: string | null;
}

/** A race or a quiz. */
export interface RoundRow {
  id: string;
  kind: "race" | "quiz";
  guild_id: string | null;
  channel_id: string;
  opener_id: string | null;
  board: string;
  puzzle_key: string;
  opened_at: number;
  closes_at: number;
  ending: EarlyEnding | null;
  /** The round whose Rematch or Next button opened it. */
  follows: string | null;
  /** JSON of what never changes and no query needs. */
  details: string;
  /** JSON of the opener's settings, until they delete their data. */
  choices: string;
  // The rest are for races.
  rules: RaceRules | null;
  opponent_id: string | null;
  /** Whether its board is hard enough for a win to count. */
  counts: Flag;
  joined: number;
  accepted: Flag;
}

/** A player's part in a round. A racer's attempts are in `games`. */
export interface EntryRow {
  round_id: string;
  player_id: string;
  helped: Flag;
  /** When they joined or answered. Null if all they have done is ask for help. */
  joined_at: number | null;
  /** When they were first shown the race's board. */
  seen_at: number | null;
  /** Their answer to the quiz. */
  move: Move | null;
  /** The key of the request by which they joined the race. */
  seat: string | null;
  attempts: Generated<number>;
  /** The latest attempt, and its status as of the close. */
  game_id: string | null;
  status: Status | null;
  /** Whether they have a finish. */
  ranked: Generated<Flag>;
}

/** A racer's best ranked attempt. It outlives a deletion with nothing that names them, so that no place changes. */
export interface FinishRow {
  round_id: string;
  seat: string;
  player_id: string | null;
  game_id: string | null;
  /** Finishes rank by these three, and then by `seat`. */
  score: number;
  tie: number;
  finished_at: number;
  moves: number;
  ms: number;
  timed: Flag;
}

/** A link to the web board. Once a browser has used it, it is that browser's session. */
export interface WebSessionRow {
  /** Both are SHA-256. The second is null while the link is unused. */
  link_hash: string;
  secret_hash: string | null;
  player_id: string;
  /** What the player was called where they asked for it. The page enters rankings in their name there. */
  name: string;
  guild_id: string | null;
  /** What the page shows first, if not the current game. */
  opens: string | null;
  created_at: number;
  expires_at: number;
}

/** A server's zone and its card of the day. `Schedule` explains the columns. */
export interface ScheduleRow {
  guild_id: string;
  zone: string;
  minute: number;
  channel_id: string;
  role_id: string | null;
  /** JSON, as is `card`. */
  choices: string;
  may_attach: Flag;
  halt: Halt | null;
  due_day: number;
  due_at: number;
  posted_day: number;
  card: string | null;
  changes: number;
  busy_until: number;
  /** It derives from the others, so that one index finds the next chore. */
  wake_at: number;
  played_day: number;
  streak: number;
  streak_day: number;
  best_streak: number;
}

export interface Tables {
  schema_version: { version: number };
  players: PlayerRow;
  games: GameRow;
  actions: ActionRow;
  rounds: RoundRow;
  entries: EntryRow;
  finishes: FinishRow;
  web_sessions: WebSessionRow;
  /** Only those that have chosen something. */
  servers: { id: string; photos: Flag };
  schedules: ScheduleRow;
  /** One with `kept_until` belongs to no game: it is the finished image of another app's picture tiles. */
  photos: { id: string; player_id: string; bytes: Buffer; created_at: number; kept_until: number | null };
  answers: { id: string; player_id: string; content: string; created_at: number };
  /** The moves that answers gave, which a ranked game may turn out to follow. `near` is an index into `NEARNESS`. */
  told: {
    id: string;
    player_id: string;
    cells: number;
    near: number;
    at: number;
    board: string;
    goal: string;
    moves: string;
  };
  dailies: { day: number; size: string; board: string; optimal: number };
  /** The servers in which a player ran /daily on a day, and when that day's rankings are final there. */
  daily_entries: { guild_id: string; day: number; player_id: string; closes_at: number };
  /** What a server calls a player whom it ranks, as last seen on `day`. */
  member_names: { player_id: string; guild_id: string; name: string; day: number };
  /** Help that a player asked for on a day's board, perhaps before starting it. */
  daily_peeks: { player_id: string; day: number; size: string };
}

export type Database = Kysely<Tables>;
/** Every query that writes takes this, so nothing can be written outside a transaction. */
export type Writer = Transaction<Tables>;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}
