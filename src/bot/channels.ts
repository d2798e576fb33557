import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIAllowedMentions,
  type APIMessage,
  ComponentType,
  DiscordAPIError,
  RESTJSONErrorCodes as Errors,
  type REST,
  type RequestData,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import { LEASE_MS, type Refusal } from "../modes/schedule.js";
import type { Screen } from "../view/screen.js";
import { payloadOf } from "./payload.js";
import { hasCode } from "./responder.js";

/** Each poster sends one request, and the next no sooner than this after its answer. */
export const REST_MS = 1_000;
const PAGE = 100;

/** Undefined for a fault that may pass, or that is not the channel's, such as a token that has been reset. */
export function refusalIn(error: unknown): Refusal | undefined {
  if (hasCode(error, Errors.UnknownChannel, Errors.UnknownGuild)) return "channel-gone";
  const closed = [Errors.InvalidActionOnArchivedThread, Errors.ThreadLocked];
  if (hasCode(error, Errors.MissingAccess, Errors.MissingPermissions, ...closed)) return "channel-shut";
  const passing = [
    Errors.GeneralError,
    Errors.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
    Errors.CloudflareIsBlockingYourRequest,
  ];
  return error instanceof DiscordAPIError && Number(error.code) > 0 && !hasCode(error, ...passing)
    ? "refused"
    : undefined;
}

/** One chore's requests, which go by the bot's own token and so count toward its global rate. */
export class Channels {
  /** Nothing is sent once another process may have taken the chore over. */
  private readonly signal = AbortSignal.timeout(LEASE_MS * 0.75);
  private hasSent = false;

  constructor(private readonly rest: REST) {}

  /** Discord answers a repeat of the `nonce` within a few minutes with the first message, and posts nothing. */
  async post(channelId: string, screen: Screen, nonce: string, pings: APIAllowedMentions): Promise<string> {
    const files = screen.files ?? [];
    const body = {
      ...bodyOf(screen),
      attachments: files.map(({ description }, id) => ({ id: String(id), description })),
      allowed_mentions: pings,
      nonce,
      enforce_nonce: true,
    };
    const uploads = files.map(({ name, bytes }) => ({ name, data: bytes }));
    return (await this.send<APIMessage>("post", Routes.channelMessages(channelId), { body, files: uploads })).id;
  }

  /** It uploads nothing. */
  async edit(channelId: string, messageId: string, screen: Screen): Promise<void> {
    const body = {
      ...bodyOf(screen),
      allowed_mentions: { parse: [] },
      attachments: screen.keepsFiles ? undefined : [],
    };
    await this.send("patch", Routes.channelMessage(channelId, messageId), { body });
  }

  /** Looks for a message of the bot's with this button, posted soon after `since`. */
  async find(
    channelId: string,
    botId: string,
    buttonId: string,
    since: number,
  ): Promise<{ id: string } | "absent" | "unknown"> {
    const list = (query: Record<string, string>): Promise<APIMessage[]> =>
      this.send("get", Routes.channelMessages(channelId), { query: new URLSearchParams(query) });
    try {
      const page = await list({ after: String(SnowflakeUtil.generate({ timestamp: since })), limit: String(PAGE) });
      const found = page.find((each) => each.author.id === botId && hasButton(each, buttonId));
      if (found) return found;
      // Without Read Message History, every list is empty.
      const isReadable = page.length > 0 || (await list({ limit: "1" })).length > 0;
      return isReadable && page.length < PAGE ? "absent" : "unknown";
    } catch (error) {
      if (error instanceof DiscordAPIError) return "unknown";
      throw error;
    }
  }

  /** With no intents the gateway never says that the bot was removed, so it has to ask. */
  async isInServer(serverId: string): Promise<boolean> {
    try {
      await this.send("get", Routes.guild(serverId), {});
      return true;
    } catch (error) {
      if (hasCode(error, Errors.UnknownGuild, Errors.MissingAccess)) return false;
      throw error;
    }
  }

  private async send<Answer>(
    method: "get" | "post" | "patch",
    route: `/${string}`,
    data: RequestData,
  ): Promise<Answer> {
    if (this.hasSent) await sleep(REST_MS);
    this.hasSent = true;
    return (await this.rest[method](route, { ...data, signal: this.signal })) as Answer;
  }
}

function bodyOf(screen: Screen): object {
  const { content, components } = payloadOf(screen);
  return { content, components };
}

function hasButton({ components = [] }: APIMessage, id: string): boolean {
  const buttons = components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));
  return buttons.some((button) => "custom_id" in button && button.custom_id === id);
}
