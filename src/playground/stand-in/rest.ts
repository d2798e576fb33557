import type { IncomingMessage } from "node:http";
import { unescape as decode } from "node:querystring";
import { type Answer, isForeign } from "../http.js";
import { DiscordError } from "./errors.js";
import { failureAnswer, rateLimited } from "./faults.js";
import { APPLICATION_ID } from "./ids.js";
import { readPayload } from "./payload.js";
import { type Call, ROUTES, type Route } from "./routes.js";
import type { World } from "./world.js";

export const HOST = "127.0.0.1";
const API_PREFIX = "/api/v10/";
const REQUESTS_A_SECOND = 50;

interface Target extends Omit<Call, "payload"> {
  readonly method: string;
  readonly path: string;
  readonly route: Route | undefined;
}

function locate({ method = "GET", url = "/" }: IncomingMessage): Target {
  const [rawPath, search] = url.split("?", 2);
  const inApi = rawPath.startsWith(API_PREFIX);
  const path = decode(inApi ? rawPath.slice(API_PREFIX.length - 1) : rawPath);
  const route =
    inApi === path.startsWith("/attachments/") ? undefined : ROUTES.find(({ pattern }) => pattern.test(path));
  return { method, path, route, params: route?.pattern.exec(path)?.groups ?? {}, query: new URLSearchParams(search) };
}

/** Takes a request through the guards, any injected fault and its route, and keeps the journal. */
export class Rest {
  private window = { start: 0, requests: 0 };

  constructor(private readonly world: World) {}

  async answer(request: IncomingMessage): Promise<Answer> {
    const target = locate(request);
    const answer = await this.withFaults(request, target).catch((error) => this.refusal(target, error));
    const { method, path, route } = target;
    this.world.journal.served({ method, path, status: answer.status }, route?.template ?? "unknown");
    return answer;
  }

  private async withFaults(request: IncomingMessage, target: Target): Promise<Answer> {
    if (isForeign(request, HOST)) throw new DiscordError("forbidden");
    const { faults, responses, settings } = this.world;
    const payload = await readPayload(request, settings.attachmentSizeLimit);
    const line = `${target.method} ${target.path}`;
    const delay = faults.delays.spring(line);
    const failure = faults.failures.spring(line, ({ withFiles }) => !withFiles || payload.files.size > 0);
    const interaction = delay || failure ? responses.byToken(target.params.token ?? "") : undefined;
    if (interaction) interaction.disturbed = true;
    if (delay && !delay.afterApplying) await delay.wait();
    if (failure && !failure.afterApplying) return failureAnswer(failure);
    const answer = this.apply(request, target, { ...target, payload });
    if (delay?.afterApplying) await delay.wait();
    return failure ? failureAnswer(failure) : answer;
  }

  private apply(request: IncomingMessage, { method, route, params }: Target, call: Call): Answer {
    if (!route) throw new DiscordError("notFound");
    const handler = route.handlers[method];
    if (!handler) throw new DiscordError("methodNotAllowed");
    if (route.needsAuthorization) {
      if (request.headers.authorization !== `Bot ${this.world.settings.token}`) throw new DiscordError("unauthorized");
      const wait = this.secondsToWait();
      if (wait > 0) return rateLimited(wait, true);
    }
    if (params.app !== undefined && params.app !== APPLICATION_ID) {
      throw new DiscordError(params.token ? "unknownWebhook" : "unknownApplication");
    }
    return handler(this.world, call);
  }

  /** The global budget runs on real time, because a client waits in real time. */
  private secondsToWait(): number {
    const time = performance.now();
    if (time >= this.window.start + 1000) this.window = { start: time, requests: 0 };
    return ++this.window.requests > REQUESTS_A_SECOND ? Math.ceil(this.window.start + 1000 - time) / 1000 : 0;
  }

  private refusal({ method, path }: Target, error: unknown): Answer {
    const { journal } = this.world;
    if (error instanceof DiscordError) {
      const { status, code, message, errors } = error;
      if (!error.excused) journal.refused({ method, path, status, code, message, errors });
      return { status, body: { message, code, errors } };
    }
    // A sender that died halfway did no wrong. Anything else is our own bug, and must not pass unseen.
    const aborted = error instanceof Error && "code" in error && error.code === "ECONNRESET";
    if (!aborted) journal.refused({ method, path, status: 500, code: 0, message: String(error) });
    return { status: 500, body: { message: "500: Internal Server Error", code: 0 } };
  }
}
