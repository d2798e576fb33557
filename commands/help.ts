import { KEEP_DAYS } from "../src/app/account.js";
import { helpScreen } from "../src/view/screens/account.js";
import { type Command, showing } from "./command.js";

export const help: Command = {
  definition: { name: "help", description: "How to play, and what we store" },
  run: async ({ viewer, settings }) =>
    showing("private", () => helpScreen(viewer, KEEP_DAYS.unsolvedGames, settings.CONTACT_URL)),
};
