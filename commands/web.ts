import { findGame } from "../src/app/games/perform.js";
import { createLink, WEB_SESSIONS } from "../src/app/players/web-sessions.js";
import { fail } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { linkScreen } from "../src/view/screens/web.js";
import { type Context, type Handled, showing } from "./command.js";
import { besideRace } from "./race.js";

/** A private link to the web board. `opens` is the id of the button that the page presses first. */
export async function webLink({ tx, viewer, settings }: Context, opens?: string): Promise<Handled> {
  if (!settings.WEB_URL) return fail({ code: "web-off" });
  // In the fragment, which a browser sends to no server, so no log or link scanner ever sees it.
  const url = `${settings.WEB_URL}#${await createLink(tx, opens)}`;
  return showing("private", () => linkScreen(viewer, url, WEB_SESSIONS.linkMs));
}

export async function linkFromButton(context: Context, { to, id }: Fields<"web">): Promise<Handled> {
  const game = to === "resume" ? await findGame(context.tx, id) : undefined;
  if (game?.ok === false) return game;
  const link = await webLink(context, `${to}:${id}`);
  // A page brings no token to edit the card with, so this press must.
  return to === "join" ? besideRace(context, id, link) : link;
}
