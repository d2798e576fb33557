import { fail } from "../src/puzzle/result.js";
import type { Press } from "../src/view/buttons.js";
import { check } from "./check.js";
import type { Audience, Command, Context, Handled, Handler, Request } from "./command.js";
import { compare } from "./compare.js";
import { daily } from "./daily.js";
import { explain } from "./explain.js";
import { goOn, holding } from "./held.js";
import { help } from "./help.js";
import { hint } from "./hint.js";
import { leaderboard } from "./leaderboard.js";
import { learn } from "./learn.js";
import { move } from "./move.js";
import { mydata } from "./mydata.js";
import { puzzle } from "./puzzle.js";
import { quiz } from "./quiz.js";
import { race } from "./race.js";
import { review } from "./review.js";
import { server } from "./server.js";
import { settings } from "./settings.js";
import { solve } from "./solve.js";
import { stats } from "./stats.js";

/** The only list of commands. */
export const COMMANDS: readonly Command[] = [
  puzzle,
  move,
  hint,
  solve,
  check,
  explain,
  compare,
  review,
  learn,
  daily,
  race,
  quiz,
  leaderboard,
  stats,
  settings,
  server,
  mydata,
  help,
];

export interface Route {
  /** For logs and metrics: one of a fixed set, whatever the request held. */
  readonly label: string;
  readonly run: Handler;
  readonly costly: boolean;
  /** Whether a double tap counts as one. */
  readonly once: boolean;
  /** Whether it may end the player's rank without a warning. */
  readonly mayTakeRank?: boolean;
  /** How to acknowledge if the handler has not yet said who may see the reply. */
  readonly likelyAudience: Audience;
}

const UNKNOWN: Route = {
  label: "unknown",
  run: async () => fail({ code: "unknown-request" }),
  costly: false,
  once: false,
  likelyAudience: "private",
};

export function routeOf(request: Request, inServer: boolean): Route {
  const { press } = request;
  if (press?.name === "anyway" || press?.name === "instead") {
    const run: Handler = (context) => goOn(context, press.fields.answerId, (held) => routeOf(held, inServer).run);
    const mayTakeRank = press.name === "anyway";
    return { label: `button:${press.name}`, run, costly: true, once: true, mayTakeRank, likelyAudience: "in-place" };
  }
  const route = commandRoute(request, inServer);
  // Whoever types a board knows what they ask about, and is told afterwards what it has cost.
  return { ...route, run: holding(route.run), mayTakeRank: request.options.text("board") !== undefined };
}

function commandRoute(request: Request, inServer: boolean): Route {
  const { press } = request;
  const command = COMMANDS.find(({ definition, buttons }) =>
    press ? buttons?.[press.name] : definition.name === request.command,
  );
  if (!command) return UNKNOWN;
  const costly = command.costly?.(request) ?? false;
  if (!press) {
    const isPublic = command.usuallyPublic && inServer && !request.options.flag("private");
    const likelyAudience = isPublic ? "channel" : "private";
    return { label: command.definition.name, run: command.run, costly, once: false, likelyAudience };
  }
  // The table's type pairs each name with its fields, which an index by a union cannot show.
  const run = command.buttons?.[press.name] as (context: Context, fields: Press["fields"]) => Promise<Handled>;
  return {
    label: `button:${press.name}`,
    run: (context) => run(context, press.fields),
    costly,
    once: command.once?.includes(press.name) ?? false,
    // Acknowledging a press in place shows nothing, so any reply can follow it.
    likelyAudience: "in-place",
  };
}
