import { misnamedEnvFile } from "../runtime/env-file.js";
import { loadSettings } from "../runtime/settings.js";

export async function start(): Promise<void> {
  // Whoever has written settings wants the bot, which will say why it has none.
  if (loadSettings().DISCORD_TOKEN || misnamedEnvFile()) return (await import("./bot.js")).bot();
  return (await import("./playground.js")).playground();
}
