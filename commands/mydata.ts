import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { deleteData, exportData } from "../src/app/account.js";
import { fail, ok, type Result } from "../src/puzzle/result.js";
import type { Problem } from "../src/view/problems.js";
import type { File } from "../src/view/screen.js";
import { confirmDeletionScreen } from "../src/view/screens/account.js";
import { type Audience, answering, type Command, type Context, type Handled, showing } from "./command.js";
import { flagOption, subcommand } from "./options.js";

export const mydata: Command = {
  definition: {
    name: "mydata",
    description: "See or delete all that we store about you",
    options: [
      subcommand("export", "Get it all as one JSON file, in private"),
      subcommand("delete", "Delete it all", flagOption("confirm", "Delete without asking again")),
    ],
  },
  costly: ({ subcommand }) => subcommand === "export",
  run,
  buttons: {
    erase: async (context, { playerId }) =>
      playerId === context.viewer.playerId ? erase(context, "in-place") : fail({ code: "not-yours" }),
  },
};

async function run(context: Context): Promise<Handled> {
  const { request, viewer } = context;
  if (request.subcommand === "export") {
    return answering(
      "private",
      () => exportFile(context),
      (file) => ({ text: viewer.words.data.exported, files: [file] }),
    );
  }
  return request.options.flag("confirm")
    ? erase(context, "private")
    : showing("private", () => confirmDeletionScreen(viewer));
}

/** Plain JSON, or compressed where that is the only way to fit the upload limit. */
async function exportFile({ turn, viewer }: Context): Promise<Result<File, Problem>> {
  const json = Buffer.from(JSON.stringify(await exportData(turn.session), null, 1));
  if (json.length <= viewer.maxFileBytes) return ok({ name: "slidewise-data.json", bytes: json });
  const bytes = await promisify(gzip)(json);
  return bytes.length <= viewer.maxFileBytes
    ? ok({ name: "slidewise-data.json.gz", bytes })
    : fail({ code: "export-too-large" });
}

async function erase({ turn, viewer }: Context, audience: Audience): Promise<Handled> {
  await deleteData(turn);
  return showing(audience, () => ({ text: viewer.words.data.deleted }));
}
