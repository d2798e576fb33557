import type { Answer } from "../http.js";
import type { Payload } from "./compose.js";
import { DiscordError } from "./errors.js";
import { APPLICATION_ID, BOT_USER } from "./ids.js";
import { messageJson } from "./wire.js";
import type { World } from "./world.js";

export interface Call {
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
  readonly payload: Payload;
}

type Handlers = Readonly<Record<string, (world: World, call: Call) => Answer>>;

export interface Route {
  readonly template: string;
  readonly pattern: RegExp;
  /** Routes with no token or signature in the URL need the bot's. */
  readonly needsAuthorization: boolean;
  readonly handlers: Handlers;
}

const NO_CONTENT: Answer = { status: 204 };

function ok(body: unknown): Answer {
  return { status: 200, body };
}

function route(template: string, handlers: Handlers): Route {
  const source = template.replace(
    /:(\w+)/g,
    (_, name) => `(?<${name}>${/^(app|guild)$/.test(name) ? "\\d+" : "[^/]+"})`,
  );
  return {
    template,
    pattern: new RegExp(`^${source}$`),
    needsAuthorization: !/:(token|file)/.test(template),
    handlers,
  };
}

const commands: Handlers = {
  GET: ({ registry }, { params, query }) => ok(registry.list(params.guild, query.get("with_localizations") === "true")),
  PUT: ({ registry }, { params, payload }) => ok(registry.overwrite(params.guild, payload.json)),
};

const application: Handlers = {
  GET: ({ settings }) =>
    ok({
      id: APPLICATION_ID,
      name: BOT_USER.username,
      description: "",
      icon: null,
      flags: 0,
      bot: BOT_USER,
      bot_public: true,
      bot_require_code_grant: false,
      interactions_endpoint_url: settings.endpointUrl,
      integration_types_config: Object.fromEntries(settings.installTypes.map((type) => [type, {}])),
    }),
};

/** The busiest come first. */
export const ROUTES: readonly Route[] = [
  route("/interactions/:id/:token/callback", {
    POST: ({ responses }, { params, query, payload }) => {
      const describe = responses.callback(params.id, params.token, payload);
      return query.get("with_response") === "true" ? ok(describe()) : NO_CONTENT;
    },
  }),
  route("/webhooks/:app/:token/messages/:message", {
    GET: ({ responses }, { params }) => ok(messageJson(responses.read(params.token, params.message))),
    PATCH: ({ responses }, { params, payload }) =>
      ok(messageJson(responses.edit(params.token, params.message, payload))),
    DELETE: ({ responses }, { params }) => {
      responses.delete(params.token, params.message);
      return NO_CONTENT;
    },
  }),
  route("/webhooks/:app/:token", {
    POST: ({ responses }, { params, payload }) => ok(messageJson(responses.followUp(params.token, payload))),
  }),
  route("/attachments/:channel/:file/:name", {
    GET: ({ files }, { params, query }) => {
      const file = files.download(params.file, query);
      if (!file) throw new DiscordError("notFound");
      const headers = { "Content-Type": file.contentType, "Content-Security-Policy": "sandbox" };
      return { status: 200, body: file.bytes, headers };
    },
  }),
  route("/channels/:channel/messages", {
    GET: ({ channels }, { params, query }) => ok(channels.list(params.channel, query).map(messageJson)),
    POST: ({ channels }, { params, payload }) => ok(messageJson(channels.post(params.channel, payload))),
  }),
  route("/channels/:channel/messages/:message", {
    PATCH: ({ channels }, { params, payload }) =>
      ok(messageJson(channels.edit(params.channel, params.message, payload))),
  }),
  route("/guilds/:guild", { GET: ({ channels }, { params }) => ok(channels.guild(params.guild)) }),
  route("/gateway/bot", { GET: ({ gateway, settings }) => ok(gateway.describe(settings.shards)) }),
  route("/applications/:app/commands", commands),
  route("/applications/:app/guilds/:guild/commands", commands),
  route("/applications/@me", application),
  route("/oauth2/applications/@me", application),
  route("/users/@me", { GET: () => ok(BOT_USER) }),
];
