import { RESTJSONErrorCodes as Errors } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Draw } from "../../commands/command.js";
import type { Screen } from "../view/screen.js";
import type { Viewer } from "../view/viewer.js";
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

/** What a viewer becomes once Discord has refused a file, or the bot is too busy to draw one. */
const IN_TEXT = { theme: "text", picturesRefused: true } as const;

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
  /** Why the request does without files, once it does. */
  whyNone?: "filesRefused" | "tooBusyToDraw";
  /** The request's own, which its screens are drawn for. */
  viewer?: Viewer;

  constructor(
    private readonly limited: LRUCache<string, true>,
    private readonly serverId: string | undefined,
  ) {}

  /** Tries the screen as it is, then drawn again in text, and last without what files even that has. */
  async send(draw: Draw, send: (screen: Screen) => Promise<unknown>): Promise<void> {
    const screen = await draw();
    if (await this.isTaken(screen, send)) return;
    if (this.whyNone) {
      await send({ ...screen, files: [] });
    } else {
      this.turnToText("filesRefused");
      await this.send(draw, send);
    }
  }

  /** Call before drawing. False if the player has chosen the text theme: they lose nothing, and are told nothing. */
  spareDrawing(): boolean {
    if (this.viewer?.theme === "text") return false;
    this.turnToText("tooBusyToDraw");
    return true;
  }

  private turnToText(why: Attachments["whyNone"]): void {
    this.whyNone = why;
    if (this.viewer) Object.assign(this.viewer, IN_TEXT);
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
