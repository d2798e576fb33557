import { RESTJSONErrorCodes as Errors } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Draw } from "../../commands/command.js";
import type { Screen } from "../view/screen.js";
import { hasCode } from "./responder.js";

const UPLOADS_LIMITED = 400_001;
/** Sending the same files again would fail the same way. */
const REFUSALS = [
  UPLOADS_LIMITED,
  Errors.ExplicitContentCannotBeSentToTheDesiredRecipient,
  Errors.MessageWasBlockedByAutomaticModeration,
  Errors.RequestEntityTooLarge,
  Errors.FileUploadedExceedsMaximumSize,
];

/** What a viewer becomes once Discord has refused a file. */
export const IN_TEXT = { theme: "text", picturesRefused: true } as const;

export const DEFAULT_FILE_BYTES = 10 * 2 ** 20;

export function isRefusedUpload(error: unknown): boolean {
  return hasCode(error, ...REFUSALS);
}

/** The servers where Discord has lately limited uploads. It blocks a bot that keeps being refused. */
export function limitedServers(): LRUCache<string, true> {
  return new LRUCache({ max: 10_000, ttl: 10 * 60_000 });
}

/** Sends one request's screens, and does without their files if Discord refuses those. */
export class Attachments {
  /** True from the first refusal. */
  areRefused = false;
  /** Makes the request's screens draw in the text theme from then on. */
  onRefusal?: () => void;

  constructor(
    private readonly limited: LRUCache<string, true>,
    private readonly serverId: string | undefined,
  ) {}

  /** Tries the screen as it is, then drawn again in text, and last without what files even that has. */
  async send(draw: Draw, send: (screen: Screen) => Promise<unknown>): Promise<void> {
    const screen = await draw();
    if (await this.isTaken(screen, send)) return;
    if (this.areRefused) {
      await send({ ...screen, files: [] });
    } else {
      this.areRefused = true;
      this.onRefusal?.();
      await this.send(draw, send);
    }
  }

  private async isTaken(screen: Screen, send: (screen: Screen) => Promise<unknown>): Promise<boolean> {
    const { limited, serverId } = this;
    const uploads = !screen.keepsFiles && Boolean(screen.files?.length);
    if (uploads && serverId && limited.has(serverId)) return false;
    try {
      await send(screen);
      return true;
    } catch (error) {
      if (!uploads || !isRefusedUpload(error)) throw error;
      if (serverId && hasCode(error, UPLOADS_LIMITED)) limited.set(serverId, true);
      return false;
    }
  }
}
