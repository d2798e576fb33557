import { setFlagsFromString } from "node:v8";
import { startBot } from "../bot/bot.js";
import { createLogger } from "../bot/log.js";
import { misnamedEnvFile } from "../runtime/env-file.js";
import { SettingsError } from "../runtime/errors.js";
import { loadSettings } from "../runtime/settings.js";
import { sqliteFile } from "../store/sqlite-files.js";
import { serve, signalled } from "./serve.js";

export async function bot(): Promise<void> {
  const settings = loadSettings();
  const { DISCORD_TOKEN: token, DATABASE_URL: url } = settings;
  if (!token) {
    throw new SettingsError(
      `DISCORD_TOKEN is not set. ${misnamedEnvFile() ?? "Put it in .env, or try the bot without one: slidewise playground"}`,
    );
  }
  // Left to itself, V8 lets garbage grow to several times the live heap, which a 512 MB host has no room for.
  setFlagsFromString("--heap-growing-percent=30");
  const log = createLogger(settings.LOG_LEVEL, url ? [token, url] : [token]);
  const database = url ? { url } : { file: sqliteFile(settings.DATA_DIR) };
  // A bot with no web board need not hold its code in memory.
  const web = settings.WEB_URL ? (await import("./web.js")).webBoard(settings, log) : undefined;
  await serve(await startBot({ token, settings, database, log, web, invite: true, stopAsked: signalled }), log);
}
