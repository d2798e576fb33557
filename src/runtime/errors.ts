/** A failure that the host can act on. Its message is shown as one line, with no stack trace. */
export class HostError extends Error {
  readonly exitCode: number = 1;
}

/** Starting again cannot help until a setting changes, which exit status 2 tells a service manager. */
export class SettingsError extends HostError {
  override readonly exitCode = 2;
}

export function messageOf(error: unknown): string {
  // A refused connection to a name with several addresses comes with an empty message.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export function listenError(error: unknown, host: string, port: number, setting = "PORT"): HostError {
  // A port that is taken may come free, and an address may come up with the network.
  const Failure = /^(EACCES|ENOTFOUND|EINVAL)$/.test(Object(error).code) ? SettingsError : HostError;
  return new Failure(`Cannot listen on ${host}:${port} (${messageOf(error)}). Choose another ${setting} or HTTP_HOST.`);
}

/** The packages that load a native binary, and how to get one that fits. */
const REMEDIES: Record<string, string> = {
  "better-sqlite3":
    "Run `npm rebuild better-sqlite3 --ignore-scripts=false`; before Node 22 that needs Python, make and a C++ compiler.",
  canvas: "Install again on this machine, with `npm ci --include=optional`.",
  sharp: "Install again on this machine, with `npm ci --include=optional`.",
};

/** What Node says, then what better-sqlite3's loader and sharp's say in its place. */
const LOAD_FAILURE =
  /MODULE_NOT_FOUND|ERR_DLOPEN_|Could not locate the bindings file|Could not load the "sharp" module/;

/** One line in place of a loader's page of paths, if that is what the error is. */
export function missingBinary(error: unknown): SettingsError | undefined {
  const { code, message, stack = "" } = Object(error) as NodeJS.ErrnoException;
  const name = Object.keys(REMEDIES).find((each) => stack.replaceAll("\\", "/").includes(`node_modules/${each}`));
  if (!name || !LOAD_FAILURE.test(`${code} ${message}`)) return undefined;
  const machine = `Node ${process.versions.node} on ${process.platform}-${process.arch}`;
  return new SettingsError(`${name} has no working binary for ${machine}. ${REMEDIES[name]}`);
}
