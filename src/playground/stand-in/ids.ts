import { randomInt } from "node:crypto";
import type { Context } from "./types.js";

const EPOCH = 1_420_070_400_000;
const COUNTER_BITS = 22;
/** Ids made before this moment would have fewer than 17 digits. */
const EARLIEST = EPOCH + 2 ** 32;

// These are fixed, so that what a bot has stored about them still holds after a restart.
export const APPLICATION_ID = "1100000000000000001";
export const GUILD_ID = "1100000000000000002";
const CHANNEL_ID = "1100000000000000003";

export const BOT_USER = { id: APPLICATION_ID, username: "Slidewise", discriminator: "0", avatar: null, bot: true };

// A random start keeps ids apart between processes whose clocks stand at the same moment.
let counter = randomInt(2 ** (COUNTER_BITS - 1));

export function snowflake(time: number): string {
  counter = (counter + 1) % 2 ** COUNTER_BITS;
  return String((BigInt(Math.floor(Math.max(time, EARLIEST)) - EPOCH) << BigInt(COUNTER_BITS)) | BigInt(counter));
}

export function shardOf(guildId: string | null, shardCount: number): number {
  return guildId === null ? 0 : Number((BigInt(guildId) >> BigInt(COUNTER_BITS)) % BigInt(shardCount));
}

/** The channel that a user is in when none is named: one for each server, and for each user a DM of either kind. */
export function defaultChannel(guildId: string | null, userId: string, context: Context): string {
  return guildId === GUILD_ID ? CHANNEL_ID : String(BigInt(guildId ?? userId) + (context === 2 ? 2n : 1n) * 2n ** 50n);
}
