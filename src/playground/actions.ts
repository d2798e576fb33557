import type { IncomingMessage } from "node:http";
import { type Outcome, UPLOAD_BYTES, UPLOAD_TOO_LARGE, VALUE_PREFIX } from "./common/chat.js";
import { InputError } from "./common/command-line.js";
import { type Form, parseForm } from "./form.js";
import { readBody } from "./http.js";
import type { Exchange, User } from "./stand-in/index.js";
import { Callback } from "./stand-in/responses.js";

const FIELD_BYTES = 256 * 1024;
/** A quick player presses again before the page has heard of the last edit, as on Discord. */
const STALE = { stale: true };

interface Action {
  readonly limit: number;
  readonly tooLarge: string;
  /** Gives no exchange if the bot does not hear of it. */
  start(user: User, form: Form): Exchange | undefined;
}

/** An action that has no files. */
function plain(start: (user: User, fields: Form["fields"]) => Exchange): Action {
  return { limit: FIELD_BYTES, tooLarge: "That is too much text.", start: (user, { fields }) => start(user, fields) };
}

function idIn(fields: Form["fields"], name: string): { id: string } {
  return { id: fields.get(name) ?? "" };
}

function valuesIn(fields: Form["fields"]): Record<string, string> {
  const named = [...fields].filter(([name]) => name.startsWith(VALUE_PREFIX));
  return Object.fromEntries(named.map(([name, value]) => [name.slice(VALUE_PREFIX.length), value]));
}

export const ACTIONS: ReadonlyMap<string, Action> = new Map<string, Action>([
  [
    "/command",
    {
      limit: UPLOAD_BYTES + FIELD_BYTES,
      tooLarge: UPLOAD_TOO_LARGE,
      start: (user, { fields, files }) => user.type(fields.get("line") ?? "", { files: Object.fromEntries(files) }),
    },
  ],
  [
    "/post",
    {
      limit: UPLOAD_BYTES + FIELD_BYTES,
      tooLarge: UPLOAD_TOO_LARGE,
      start: (user, { fields, files }) => void user.post(fields.get("line") ?? "", [...files.values()]),
    },
  ],
  ["/use", plain((user, fields) => user.useOn(idIn(fields, "message"), fields.get("command") ?? ""))],
  ["/suggest", plain((user, fields) => user.suggest(fields.get("line") ?? ""))],
  ["/press", plain((user, fields) => user.press(idIn(fields, "message"), fields.get("button") ?? "", STALE))],
  [
    "/select",
    plain((user, fields) =>
      user.select(idIn(fields, "message"), fields.get("menu") ?? "", Object.values(valuesIn(fields)), STALE),
    ),
  ],
  ["/submit", plain((user, fields) => user.submit(idIn(fields, "form"), valuesIn(fields)))],
]);

export function problem(status: number, error: string): Response {
  return Response.json({ error }, { status });
}

async function outcomeOf(exchange: Exchange | undefined): Promise<Outcome> {
  if (!exchange) return {};
  const { type } = await exchange.acknowledged;
  if (type === Callback.modal) return { form: await exchange.form() };
  return type === Callback.suggest ? { choices: await exchange.choices() } : {};
}

/** Answers once the bot has acknowledged, or has missed its deadline. */
export async function perform(action: Action, user: User, request: IncomingMessage): Promise<Response> {
  const body = await readBody(request, action.limit);
  if (!body) return problem(413, action.tooLarge);
  const type = request.headers["content-type"] ?? "";
  const form = type.startsWith("multipart/form-data") ? await parseForm(type, body) : undefined;
  if (!form) return problem(400, "Send a multipart form.");
  try {
    return await outcomeOf(action.start(user, form)).then(
      (outcome) => Response.json(outcome),
      () => problem(504, "The application did not respond"),
    );
  } catch (error) {
    if (error instanceof InputError) return problem(400, error.message);
    throw error;
  }
}
