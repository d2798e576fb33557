import { resolve } from "node:path";
import { populate } from "dotenv";
import { z } from "zod";
import { readEnvFile } from "./env-file.js";
import { SettingsError } from "./errors.js";

const whole = (min: number, max: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(min).max(max));
// Between double quotes, dotenv reads the \n of C:\new as a line end.
const path = z
  .string()
  .regex(/^[^\r\n]+$/)
  .transform((text) => resolve(text));
const FOLDER = "a folder's path; write a Windows path without double quotes";
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;
const webAddress = z.url({ protocol: /^https?$/ });

/** Docker's --env-file and Windows' `set` leave a value's quotes in it, and a word processor curls them. */
function unquoted(value = ""): string {
  return value.trim().replace(/^["'“‘]\s*(.*?)\s*["'”’]$/s, "$1");
}

/** Each description ends the sentence "NAME must be …". */
const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => unquoted(token.replace(/^Bot\s+/i, "")))
    .pipe(z.string().regex(/^[!-~]+$/))
    .optional()
    .describe("the token alone, as the Developer Portal shows it under Bot"),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{17,20}$/)
    .optional()
    .describe("a server's id, 17 to 20 digits"),
  DISCORD_API_URL: webAddress
    .transform((url) => url.replace(/\/+$/, ""))
    .optional()
    .describe("an address such as http://127.0.0.1:8080/api"),
  DATA_DIR: path.prefault("./data").describe(FOLDER),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//)
    .optional()
    .describe("an address such as postgres://user:password@host/database"),
  CACHE_DIR: path.optional().describe(FOLDER),
  SOLVE_SECONDS: z.coerce.number().positive().max(600).default(5).describe("a number of seconds above 0, at most 600"),
  RATE_LIMIT: whole(0, 1_000_000).default(600).describe("a whole number of actions a minute, or 0 for no limit"),
  SHARD_COUNT: whole(1, 100_000).optional().describe("a whole number from 1"),
  SHARD_IDS: z
    .string()
    .transform((list) => list.split(",").map((id) => id.trim()))
    .pipe(z.array(whole(0, 100_000)))
    .optional()
    .describe("shard numbers with commas between them, such as 0,1"),
  PORT: whole(0, 65_535).optional().describe("a port number up to 65535"),
  WEB_URL: webAddress
    .max(400)
    .transform((text) => new URL(text))
    .refine(({ protocol, hostname }) => protocol === "https:" || LOOPBACK.test(hostname))
    .refine(({ username, password, search, hash }) => !(username || password || search || hash))
    .transform(({ origin, pathname }) => origin + pathname.replace(/\/*$/, "/"))
    .optional()
    .describe("an address such as https://example.com/play, with no ? or #; only a loopback host may use http"),
  WEB_PORT: whole(0, 65_535).optional().describe("a port number up to 65535"),
  HTTP_HOST: z.string().default("127.0.0.1"),
  PICTURES: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["on", "off"]))
    .default("on")
    .describe("on or off"),
  CONTACT_URL: z
    .url({ protocol: /^(https?|mailto)$/ })
    .max(300)
    .optional()
    .describe("a web or mailto: address of at most 300 characters"),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["trace", "debug", "info", "warn", "error", "fatal", "silent"]))
    .default("info")
    .describe("trace, debug, info, warn, error, fatal or silent"),
});

export type Settings = Readonly<z.output<typeof schema>>;
type Name = keyof Settings;
type Environment = Readonly<Record<string, string | undefined>>;

export const SETTING_NAMES = Object.keys(schema.shape) as Name[];

/** Names every wrong setting at once. Values stay out of the message, since some are secrets. */
export function parseSettings(environment: Environment, names: readonly Name[] = SETTING_NAMES): Settings {
  const given = names.map((name) => [name, unquoted(environment[name]) || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const wrong = new Set(parsed.error.issues.map((issue) => issue.path[0] as Name));
    throw new SettingsError([...wrong].map((name) => `${name} must be ${schema.shape[name].description}.`).join(" "));
  }
  const { SHARD_IDS, SHARD_COUNT = 0 } = parsed.data;
  if (SHARD_IDS?.some((id) => id >= SHARD_COUNT)) {
    throw new SettingsError("SHARD_IDS needs SHARD_COUNT, and each id must be below it: shards count from 0.");
  }
  return parsed.data;
}

export function loadSettings(names?: readonly Name[]): Settings {
  const fault = loadEnvironment();
  if (fault) throw new SettingsError(fault);
  return parseSettings(process.env, names);
}

/** Solving a board should not fail over a setting, or a line of `.env`, that only the bot needs. */
export function loadSolverSettings(): { cacheDir?: string; solveSeconds: number } {
  loadEnvironment();
  const settings = parseSettings(process.env, ["CACHE_DIR", "SOLVE_SECONDS"]);
  return { cacheDir: settings.CACHE_DIR, solveSeconds: settings.SOLVE_SECONDS };
}

/** Adds `.env` to the environment, and gives its fault, if it has one. */
function loadEnvironment(): string | undefined {
  const { values, fault } = readEnvFile(SETTING_NAMES);
  // An empty value means unset, so it must not hide .env; and discord.js reads SHARD_COUNT for itself.
  tidyEnvironment();
  populate(process.env, values);
  tidyEnvironment();
  // The unit and the image have defaults of their own, which an empty value must not undo.
  for (const name of SETTING_NAMES) {
    const fallback = process.env[`SLIDEWISE_DEFAULT_${name}`];
    if (fallback) process.env[name] ??= fallback;
  }
  return fault;
}

function tidyEnvironment(): void {
  for (const name of SETTING_NAMES) {
    const value = unquoted(process.env[name]);
    if (value) process.env[name] = value;
    else delete process.env[name];
  }
}
