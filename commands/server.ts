import { PermissionFlagsBits } from "discord.js";
import { allowPhotos, takePhotoOff } from "../src/app/players/servers.js";
import { fail, ok } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { preferencesOf } from "../src/view/viewer.js";
import { redraw } from "./board.js";
import { type Command, type Context, type Handled, showing } from "./command.js";
import { flagOption, required, subcommand } from "./options.js";
import { DAILY_BUTTONS, DAILY_SUBCOMMAND, serverDaily } from "./server-daily.js";

export const server: Command = {
  definition: {
    name: "server",
    description: "Settings for this server",
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    options: [
      subcommand(
        "photos",
        "Allow photo boards in this server, or keep them out",
        required(flagOption("allowed", "Whether photo boards may be shown here")),
      ),
      DAILY_SUBCOMMAND,
    ],
  },
  run,
  buttons: { "photo-off": photoOff, ...DAILY_BUTTONS },
};

/** Discord hides the command from most members, but admins can override that, and a user install ignores it. */
async function run(context: Context): Promise<Handled> {
  const { input, sender, tx } = context;
  const { words } = context.viewer;
  const { serverId } = tx.request;
  if (serverId === undefined || !sender.may.manageServer) return fail({ code: "needs-manage-server" });
  if (input.subcommand === "daily") return serverDaily(context, serverId);
  const allowed = input.options.flag("allowed");
  await allowPhotos(tx, serverId, allowed);
  return showing("private", () => ({ text: allowed ? words.server.photosAllowed : words.server.photosBarred }));
}

async function photoOff(context: Context, { gameId, playerId }: Fields<"photo-off">): Promise<Handled> {
  const { input, sender, tx, viewer } = context;
  if (playerId !== viewer.playerId && !sender.may.manageMessages) return fail({ code: "not-your-photo" });
  const finish = async (): Promise<Handled> => {
    const board = await takePhotoOff(tx.session, gameId, playerId);
    if (!board.ok) return board;
    if (!board.value) return showing("in-place", () => ({ text: viewer.words.game.notices.photoRemoved }));
    // Whoever pressed, the board keeps its player's name, language and arrows.
    const name = playerId === viewer.playerId ? viewer.name : (input.posterName ?? "");
    const theirs = { ...viewer, ...preferencesOf(board.value.choices), playerId, name };
    return redraw({ ...context, viewer: theirs }, ok(board.value.model));
  };
  return ok({ audience: "in-place", finish });
}
