import { statsOf } from "../src/app/players/stats.js";
import { ok } from "../src/puzzle/result.js";
import { statsScreen } from "../src/view/screens/stats.js";
import { answering, type Command } from "./command.js";

export const stats: Command = {
  definition: { name: "stats", description: "Your games, bests, streaks and efficiency, shown only to you" },
  costly: () => true,
  run: async ({ tx, viewer }) =>
    answering(
      "private",
      async () => ok(await statsOf(tx.session)),
      (model) => statsScreen(viewer, model),
    ),
};
