import { deleteData } from "../src/app/account.js";
import { type Bookmark, exportData } from "../src/app/export.js";
import { fail } from "../src/puzzle/result.js";
import { confirmDeletionScreen } from "../src/view/screens/account.js";
import { exportScreen } from "../src/view/screens/export.js";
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
  const { request, viewer } = context;
  if (request.subcommand === "export") return sendExport(context);
  return request.options.flag("confirm")
    ? erase(context, "private")
    : showing("private", () => confirmDeletionScreen(viewer));
}

function sendExport({ turn, viewer }: Context, after?: Bookmark): Handled {
  return answering(
    "private",
    () => exportData(turn.session, viewer.maxFileBytes, after),
    (model) => exportScreen(viewer, model, after),
  );
}

async function erase({ turn, viewer }: Context, audience: Audience): Promise<Handled> {
  await deleteData(turn);
  return showing(audience, () => ({ text: viewer.words.data.deleted }));
}
