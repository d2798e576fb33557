import { randomBytes } from "node:crypto";
import { Channels } from "./channels.js";
import { Faults } from "./faults.js";
import { FileStore } from "./files.js";
import { Gateway } from "./gateway.js";
import { APPLICATION_ID, GUILD_ID } from "./ids.js";
import { Journal } from "./journal.js";
import { MessageStore } from "./messages.js";
import { People } from "./people.js";
import { Registry } from "./registry.js";
import { Responses } from "./responses.js";
import type { Settings, StandInOptions } from "./types.js";

/** All the state of one stand-in. */
export interface World {
  readonly settings: Settings;
  readonly journal: Journal;
  readonly registry: Registry;
  readonly people: People;
  readonly files: FileStore;
  readonly messages: MessageStore;
  readonly responses: Responses;
  readonly channels: Channels;
  readonly gateway: Gateway;
  readonly faults: Faults;
}

/** Shaped like a real one, whose first part is the application's id. */
function newToken(): string {
  return [Buffer.from(APPLICATION_ID), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString("base64url"))
    .join(".");
}

function settle({ now = Date.now, clockOffsetMs = 0, ...options }: StandInOptions): Settings {
  const { token = newToken(), shards = 1, installTypes = [0, 1], guilds = [GUILD_ID], endpointUrl = null } = options;
  const { attachmentSizeLimit = 10 * 2 ** 20, keepFiles = true } = options;
  const { entryPoint = false, reorderSets = false, fillCountsAsEdit = false } = options;
  return {
    ...{ token, shards, installTypes, guilds, endpointUrl, attachmentSizeLimit, keepFiles },
    ...{ entryPoint, reorderSets, fillCountsAsEdit, now: () => now() + clockOffsetMs },
  };
}

export function createWorld(address: string, options: StandInOptions): World {
  const settings = settle(options);
  const journal = new Journal();
  const registry = new Registry(settings);
  const files = new FileStore(`http://${address}`, settings.now);
  const messages = new MessageStore().setMaxListeners(0);
  const responses = new Responses(messages, files, settings);
  const gateway = new Gateway(`ws://${address}`, settings, journal);
  const channels = new Channels(messages, files, settings);
  const faults = new Faults(gateway, responses, messages, channels);
  return { settings, journal, registry, people: new People(), files, messages, responses, channels, gateway, faults };
}
