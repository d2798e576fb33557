import { PermissionFlagsBits } from "discord.js";
import { allowPhotos, takePhotoOff } from "../src/app/servers.js";
import { ok } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { preferencesOf } from "../src/view/viewer.js";
import { redraw } from "./board.js";
import { type Command, type Context, type Handled, showing } from "./command.js";
import { flagOption, required, subcommand } from "./options.js";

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
    ],
  },
  run,
  buttons: { "photo-off": photoOff },
};

async function run({ request, turn, viewer: { words } }: Context): Promise<Handled> {
  const allowed = request.options.flag("allowed");
  const saved = await allowPhotos(turn, allowed);
  const text = allowed ? words.server.photosAllowed : words.server.photosBarred;
  return saved.ok ? showing("private", () => ({ text })) : saved;
}

async function photoOff(context: Context, { gameId, playerId }: Fields<"photo-off">): Promise<Handled> {
  const { request, turn, viewer } = context;
  const finish = async (): Promise<Handled> => {
    const board = await takePhotoOff(turn.session, gameId, playerId);
    if (!board.ok) return board;
    if (!board.value) return showing("in-place", () => ({ text: viewer.words.game.notices.photoRemoved }));
    // Whoever pressed, the board keeps its player's name, language and arrows.
    const name = playerId === viewer.playerId ? viewer.name : (request.posterName ?? "");
    const theirs = { ...viewer, ...preferencesOf(board.value.choices), playerId, name };
    return redraw({ ...context, viewer: theirs }, ok(board.value.model));
  };
  return ok({ audience: "in-place", finish });
}
