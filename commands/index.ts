import type { Request } from "../src/app/request.js";
import { fail } from "../src/puzzle/result.js";
import type { Press } from "../src/view/buttons.js";
import { check } from "./check.js";
import type { Audience, Command, Context, Handled, Handler, Input } from "./command.js";
import { compare } from "./compare.js";
import { daily } from "./daily.js";
import { explain } from "./explain.js";
import { goOn, offeringWayOn } from "./held.js";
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
import { solve, solveMessage } from "./solve.js";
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
  solveMessage,
];

export interface Route {
  /** For logs and metrics: one of a fixed set, whatever the request held. */
  readonly label: string;
  readonly run: Handler;
  readonly costly: boolean;
  /** Whether a double tap counts as one. */
  readonly once: boolean;
  readonly consent?: Request["consent"];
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

export function routeOf(input: Input, inServer: boolean): Route {
  const { press } = input;
  if (press?.name === "anyway" || press?.name === "instead") {
    const run: Handler = (context) => goOn(context, press.fields, (held) => routeOf(held, inServer).run);
    const consent = press.name === "anyway" ? "warned" : undefined;
    return { label: `button:${press.name}`, run, costly: true, once: true, consent, likelyAudience: "in-place" };
  }
  const route = commandRoute(input, inServer);
  // Whoever types or shows a board knows what they ask about, and is told afterwards what it has cost.
  const given = input.options.text("board") ?? input.options.upload("picture");
  return {
    ...route,
    run: offeringWayOn(route.run),
    consent: given === undefined ? undefined : "named",
  };
}

function commandRoute(input: Input, inServer: boolean): Route {
  const { press } = input;
  const command = COMMANDS.find(({ definition, buttons }) =>
    press ? buttons?.[press.name] : definition.name === input.command,
  );
  if (!command) return UNKNOWN;
  const costly = command.costly?.(input) ?? false;
  if (!press) {
    const isPublic = command.usuallyPublic && inServer && !input.options.flag("private");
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
