import { once } from "node:events";
import { request } from "node:http";
import { Client, Events, Routes } from "discord.js";
import { onTestFinished } from "vitest";
import { startStandIn } from "../../src/playground/stand-in/index.js";

export const option = (type, name, extra = {}) => ({ type, name, description: `About ${name}`, ...extra });
export const command = (name, extra = {}) => ({ name, description: `About ${name}`, ...extra });
export const button = (id, extra = {}) => ({ type: 2, style: 2, label: id, custom_id: id, ...extra });
export const row = (...components) => ({ type: 1, components });
export const select = (id, values, extra = {}) => ({
  type: 3,
  custom_id: id,
  options: values.map((value) => ({ label: value.toUpperCase(), value })),
  ...extra,
});
export const field = (id, extra = {}) => ({
  type: 18,
  label: `Your ${id}`,
  component: { type: 4, custom_id: id, style: 1, ...extra },
});
export const modal = (...components) => ({ custom_id: "form", title: "A form", components });
export const file = (name, extra = {}) => ({ name, attachment: Buffer.from(`bytes of ${name}`), ...extra });
export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const choices = ["small", "large"].map((value) => ({ name: `A ${value} one`, value }));

export const COMMANDS = [
  command("ping"),
  command("order", {
    options: [
      option(1, "tea", {
        options: [
          option(3, "note", { required: true, max_length: 20 }),
          option(3, "size", { choices }),
          option(4, "cups", { min_value: 1, max_value: 9, autocomplete: true }),
          option(5, "milk"),
          option(11, "photo"),
        ],
      }),
      option(2, "cake", { options: [option(1, "slice", { options: [option(10, "weight"), option(6, "for")] })] }),
    ],
  }),
];

/** A real discord.js client that does nothing until a test tells it to. */
export async function connect(discord, options = {}) {
  const client = new Client({ intents: [], ...options, rest: { ...options.rest, api: discord.apiUrl } });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(options.token ?? discord.token)]);
  return client;
}

/** The clock stands still unless a test moves it, so a busy machine misses no deadline. */
export async function setUp(options = {}, clientOptions = {}) {
  const clock = { time: Date.now() };
  const discord = await startStandIn({ now: () => clock.time, ...options });
  onTestFinished(() => discord.close());
  const client = await connect(discord, clientOptions);
  const register = (body) => client.rest.put(Routes.applicationCommands(discord.applicationId), { body });
  await register(COMMANDS);
  const user = discord.user();
  /** Pairs an exchange with the interaction that the bot gets for it. */
  const receive = async (exchange) => ({ exchange, interaction: (await once(client, Events.InteractionCreate))[0] });
  const ping = (who = user) => receive(who.type("/ping"));
  /** A reply to `/ping`. */
  const post = async (reply, who = user) => {
    const { exchange, interaction } = await ping(who);
    await interaction.reply(reply);
    return { exchange, interaction, message: await exchange.answered };
  };
  return { clock, discord, client, user, register, receive, ping, post };
}

/** A first response that discord.js's own methods would not send. */
export const callback = ({ client, id, token }, body) =>
  client.rest.post(Routes.interactionCallback(id, token), { body, auth: false });

/** The `path: CODE` of each flaw in the nested `errors` of a refused request. */
export async function flawsOf(promise) {
  const error = await promise.then(
    () => new Error("The request was accepted"),
    (thrown) => thrown,
  );
  if (error.code !== 50035 || error.status !== 400) throw error;
  const walk = (node, path) =>
    Object.entries(node).flatMap(([key, value]) =>
      key === "_errors" ? value.map(({ code }) => `${path.join(".")}: ${code}`) : walk(value, [...path, key]),
    );
  return walk(error.rawError.errors, []);
}

/** Unlike `fetch`, this can set `Host`. */
export function statusOf(url, headers, method = "GET") {
  return new Promise((resolve, reject) => {
    request(url, { headers, method }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}
