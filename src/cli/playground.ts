import { join } from "node:path";
import { startBot } from "../bot/bot.js";
import { createLogger } from "../bot/log.js";
import { browsableHost, startPlayground } from "../playground/index.js";
import { startStandIn } from "../playground/stand-in/index.js";
import { listenError } from "../runtime/errors.js";
import { loadSettings } from "../runtime/settings.js";
import { serve } from "./serve.js";
import { webBoard } from "./web.js";

const DEFAULT_PORT = 3000;
const SUGGESTIONS = ["/puzzle new", "/puzzle web", "/hint", "/solve animate:true", "/explain", "/daily", "/help"];

export async function playground(): Promise<void> {
  const settings = loadSettings();
  const { PORT: port = DEFAULT_PORT, HTTP_HOST: host } = settings;
  const discord = await startStandIn();
  const log = createLogger(settings.LOG_LEVEL, [discord.token]);
  // The same bot, with nothing of a real deployment: not its token, server, shards, database or web board.
  const isDeployed = settings.DISCORD_TOKEN !== undefined && settings.WEB_URL?.startsWith("https:");
  const forWeb = isDeployed ? { ...settings, WEB_URL: undefined, WEB_PORT: undefined } : settings;
  const bot = await startBot({
    token: discord.token,
    settings: {
      ...settings,
      DISCORD_API_URL: discord.apiUrl,
      DISCORD_GUILD_ID: undefined,
      SHARD_COUNT: undefined,
      PORT: undefined,
    },
    database: { file: join(settings.DATA_DIR, "playground.db") },
    log,
    web: webBoard(forWeb, log, browsableHost(host)),
  });
  const page = await startPlayground({ port, host, discord, suggestions: SUGGESTIONS }).catch((error) => {
    throw listenError(error, host, port);
  });
  console.log(
    `\nThe playground is at ${page.url}\nIt is not Discord. To run the bot there, set DISCORD_TOKEN in .env.\n`,
  );
  await serve(bot, log, () => Promise.all([page.close(), discord.close()]));
}
