import { Command, CommanderError } from "commander";
import { HostError, missingBinary } from "../runtime/errors.js";
import { addAuditCommand } from "./audit.js";
import { addCheckCommand } from "./check.js";
import { addCompareCommand } from "./compare.js";
import { addDealCommand } from "./deal.js";
import { addDistancesCommand } from "./distances.js";
import { addSolveCommand } from "./solve.js";

const USAGE_ERROR = 2;

const program = new Command("slidewise")
  .description("Play and solve sliding-tile puzzles, in Discord or here.")
  .showHelpAfterError("Add --help to see how to use it.")
  .exitOverride();

// These load on demand, so that solving a board loads neither Discord nor a database.
program
  .command("start")
  .description("run the bot if DISCORD_TOKEN is set, else the playground")
  .action(async () => (await import("./start.js")).start());
program
  .command("bot")
  .description("run the bot")
  .action(async () => (await import("./bot.js")).bot());
program
  .command("playground")
  .description("play the bot on a local page, with no Discord account")
  .action(async () => (await import("./playground.js")).playground());
addSolveCommand(program);
addCheckCommand(program);
addCompareCommand(program);
addDealCommand(program);
addDistancesCommand(program);
addAuditCommand(program);
program
  .command("backup")
  .description("copy the SQLite database, even while the bot runs")
  .argument("<file>", "where to write the copy")
  .action(async (file: string) => (await import("./database.js")).backup(file));
program
  .command("copy-db")
  .description("with the bot stopped, copy the SQLite database into DATABASE_URL and check the copy")
  .action(async () => (await import("./database.js")).copyDb());

try {
  await program.parseAsync();
} catch (thrown) {
  const error = missingBinary(thrown) ?? thrown;
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
  } else if (error instanceof HostError) {
    // A failed start can leave sockets and timers that would keep the process alive.
    process.stderr.write(`slidewise: ${error.message}\n`, () => process.exit(error.exitCode));
  } else {
    throw error;
  }
}
