import { type DestinationStream, type Logger, pino } from "pino";
import { PinoPretty } from "pino-pretty";
import { messageOf } from "../runtime/errors.js";

export type { Logger };

/** Interaction tokens travel in these paths. */
const TOKEN_IN_PATH = /(\/(?:interactions|webhooks)\/\d+\/)[^\s/"?]+/g;

/** A discord.js error also holds the request's address and body, so only these fields are logged. */
function describeError(error: unknown): object {
  const { name, code, status, stack } = Object(error) as Record<string, unknown>;
  return { type: name, message: messageOf(error), code, status, stack };
}

/** JSON lines, or readable ones on a terminal. `secrets` never reach the output, whatever is logged. */
export function createLogger(level: string, secrets: readonly string[] = [], output?: DestinationStream): Logger {
  const hide = (line: string): string =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, "[hidden]"), line.replace(TOKEN_IN_PATH, "$1[hidden]"));
  const options = {
    level,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
    serializers: { err: describeError },
    hooks: { streamWrite: hide },
  };
  return pino(options, output ?? (process.stdout.isTTY ? PinoPretty({ sync: true }) : standardOutput()));
}

/** A log that cannot be written, as on a full disk, must not stop the games. */
function standardOutput(): DestinationStream {
  return pino.destination({ sync: true, maxLength: 2 ** 20 }).on("error", () => {});
}
