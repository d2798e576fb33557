import { deleteData, wipeTraces } from "../src/app/players/account.js";
import { type Bookmark, exportData } from "../src/app/players/export.js";
import { fail, ok } from "../src/puzzle/result.js";
import { confirmDeletionScreen, exportScreen } from "../src/view/screens/account.js";
import { type Audience, answering, type Command, type Context, type Handled, showing } from "./command.js";
import { flagOption, subcommand } from "./options.js";

export const mydata: Command = {
  definition: {
    name: "mydata",
    description: "See or delete all that we store about you",
    options: [
      subcommand("export", "Get it all as a JSON file, in private"),
      subcommand("delete", "Delete it all", flagOption("confirm", "Delete without asking again")),
    ],
  },
  costly: ({ subcommand, press }) => (subcommand ?? press?.name) === "export",
  run,
  buttons: {
    export: async (context, after) => sendExport(context, after),
    erase: async (context, { playerId }) =>
      playerId === context.viewer.playerId ? erase(context, "in-place") : fail({ code: "not-yours" }),
  },
};

async function run(context: Context): Promise<Handled> {
  const { input, viewer } = context;
  if (input.subcommand === "export") return sendExport(context);
  return input.options.flag("confirm")
    ? erase(context, "private")
    : showing("private", () => confirmDeletionScreen(viewer));
}

function sendExport({ tx, viewer }: Context, after?: Bookmark): Handled {
  return answering(
    "private",
    () => exportData(tx.session, viewer.maxFileBytes, after),
    (model) => exportScreen(viewer, model, after),
  );
}

async function erase({ tx, viewer }: Context, audience: Audience): Promise<Handled> {
  await deleteData(tx);
  const { deleted, deletedSoon } = viewer.words.data;
  return answering(
    audience,
    async () => ok(await wipeTraces(tx.session)),
    (isWiped) => ({ text: isWiped ? deleted : deletedSoon }),
  );
}
