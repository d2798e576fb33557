import type { Bot } from "../bot/bot.js";
import type { Logger } from "../bot/log.js";

/** It listens from the start, since a bot answers players before it has registered its commands. */
export const signalled = new Promise<undefined>((resolve) => {
  // `on`, not `once`: npm passes on a Ctrl+C that the terminal has already sent.
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve(undefined));
});

/** Runs until a signal or a fatal close, and finishes what is in flight either way. */
export async function serve(bot: Bot, log: Logger, closeRest?: () => Promise<unknown>): Promise<void> {
  // discord.js throws outside any handler of ours on a packet that it cannot read. That should cost only that packet.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "A background task failed"));
  const failure = await Promise.race([signalled, bot.failure]);
  if (!failure) log.info("Finishing what is in flight, then stopping");
  await bot.stop();
  await closeRest?.();
  if (failure) throw failure;
  process.exit(0);
}
