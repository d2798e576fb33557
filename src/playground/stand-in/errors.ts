const ERRORS = {
  unauthorized: [401, 0, "401: Unauthorized"],
  forbidden: [403, 0, "403: Forbidden"],
  notFound: [404, 0, "404: Not Found"],
  methodNotAllowed: [405, 0, "405: Method Not Allowed"],
  unknownApplication: [404, 10002, "Unknown Application"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownGuild: [404, 10004, "Unknown Guild"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  tooManyCreates: [400, 30034, "Max number of daily application command creates has been reached (200)"],
  tooLarge: [413, 40005, "Request entity too large"],
  alreadyAcknowledged: [400, 40060, "Interaction has already been acknowledged."],
  tooManyFollowUps: [400, 40094, "This interaction has hit the maximum number of follow up messages"],
  missingAccess: [403, 50001, "Missing Access"],
  missingPermissions: [403, 50013, "Missing Permissions"],
  emptyMessage: [400, 50006, "Cannot send an empty message"],
  invalidWebhookToken: [401, 50027, "Invalid Webhook Token"],
  invalidBody: [400, 50035, "Invalid Form Body"],
  invalidJson: [400, 50109, "The request body contains invalid JSON."],
  entryPointRemoved: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation."],
} as const;

export interface FieldErrors {
  [field: string]: FieldErrors | { code: string; message: string }[];
}

export class DiscordError extends Error {
  readonly status: number;
  readonly code: number;
  readonly errors?: FieldErrors;
  /** It follows from an injected fault, so the bot is not to blame. */
  readonly excused: boolean;

  constructor(kind: keyof typeof ERRORS, details: { errors?: FieldErrors; excused?: boolean } = {}) {
    const [status, code, message] = ERRORS[kind];
    super(message);
    this.status = status;
    this.code = code;
    this.errors = details.errors;
    this.excused = details.excused ?? false;
  }
}

export function errorText(code: number): string | undefined {
  return Object.values(ERRORS).find((error) => error[1] === code)?.[2];
}

export type Path = readonly PropertyKey[];

export interface Flaw {
  readonly path: Path;
  readonly code: string;
  readonly message: string;
}

/** Error 50035, whose `errors` nest by field down to `_errors`. */
export function invalidBody(flaws: readonly Flaw[]): DiscordError {
  const errors: FieldErrors = Object.create(null);
  for (const { path, code, message } of flaws) {
    let node = errors;
    for (const key of path.map(String)) {
      node[key] ??= Object.create(null);
      node = node[key] as FieldErrors;
    }
    node._errors = [...(Array.isArray(node._errors) ? node._errors : []), { code, message }];
  }
  return new DiscordError("invalidBody", { errors });
}

export function refuse(path: Path, code: string, message: string): never {
  throw invalidBody([{ path, code, message }]);
}
