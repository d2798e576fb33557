import { KEEP_DAYS } from "../src/app/players/account.js";
import { helpScreen } from "../src/view/screens/help.js";
import { type Audience, type Command, type Context, type Handled, showing } from "./command.js";

export const help: Command = {
  definition: { name: "help", description: "How to play, and what we store" },
  run: async (context) => page(context, "private"),
  buttons: { topic: async (context, { topic }) => page(context, "in-place", topic) },
};

function page({ viewer, settings }: Context, audience: Audience, topic?: string): Handled {
  const host = { idleDays: KEEP_DAYS.unsolvedGames, contactUrl: settings.CONTACT_URL };
  return showing(audience, () => helpScreen(viewer, host, topic));
}
