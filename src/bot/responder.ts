import {
  DiscordAPIError,
  RESTJSONErrorCodes as Errors,
  InteractionResponseType,
  type InteractionWebhook,
  MessageFlags,
  Routes,
} from "discord.js";
import pLimit from "p-limit";
import type { Audience } from "../../commands/command.js";
import { withDirection } from "../view/markup.js";
import type { Screen } from "../view/screen.js";
import { timeOfId } from "./ages.js";
import { modalOf, payloadOf } from "./payload.js";
import type { Interaction } from "./request.js";

/** An upload counts against the first response's 3 s, so a larger one follows an acknowledgement. */
const MAX_DIRECT_BYTES = 64 * 1024;
const ORIGINAL = "@original";

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** Nothing more can be sent for the interaction. */
export function isDeadToken(error: unknown): boolean {
  return hasCode(error, Errors.UnknownInteraction, Errors.UnknownWebhook, Errors.InvalidWebhookToken);
}

function flagsFor(audience: Audience): MessageFlags.Ephemeral | undefined {
  return audience === "private" ? MessageFlags.Ephemeral : undefined;
}

/** One private line as the whole answer. In an overload most requests get this, so it goes the cheapest way. */
export async function sendOnly({ client, id, token }: Interaction, text: string): Promise<void> {
  const data = { content: withDirection(text), flags: MessageFlags.Ephemeral };
  const body = { type: InteractionResponseType.ChannelMessageWithSource, data };
  await client.rest.post(Routes.interactionCallback(id, token), { body, auth: false }).catch((error) => {
    // An earlier try had got through, though its answer was lost.
    if (!hasCode(error, Errors.InteractionHasAlreadyBeenAcknowledged)) throw error;
  });
}

export interface SentMessage {
  edit(screen: Screen): Promise<unknown>;
  delete(): Promise<void>;
}

/** Holds only the token, so that keeping it does not keep the whole interaction. */
function sentMessage(webhook: InteractionWebhook, id: string): SentMessage {
  return { edit: (screen) => webhook.editMessage(id, payloadOf(screen)), delete: () => webhook.deleteMessage(id) };
}

/** All that is sent for one interaction. Its requests go one at a time, so it is never acknowledged twice. */
export class Responder {
  /** The message that the next edit goes to, and who sees it. */
  private target?: { readonly audience: Audience; readonly messageId: string };
  private firstTried?: Audience;
  private answered = false;
  /** True from when the loading message is deleted until a follow-up has taken its place. */
  private isVacant = false;
  private sentFiles?: boolean;
  private deadToken?: unknown;
  private readonly oneAtATime = pLimit(1);

  constructor(
    private readonly interaction: Interaction,
    private readonly onLate: () => void,
  ) {}

  acknowledge(audience: Audience): Promise<void> {
    return this.withToken(() => this.defer(audience));
  }

  /** Sends the reply, or replaces the one already sent. */
  show(audience: Audience, screen: Screen): Promise<void> {
    return this.withToken(async () => {
      await this.send(audience, screen);
      this.answered = true;
      this.sentFiles = Boolean(screen.files?.length);
    });
  }

  /** Says something in private, leaving any reply as it is. */
  tell(screen: Screen): Promise<void> {
    return this.withToken(async () => {
      await (this.answered ? this.followUp("private", screen) : this.send("private", screen));
      this.answered = true;
    });
  }

  /** Fills a private reply that is still loading. */
  showProgress(screen: Screen): Promise<void> {
    return this.withToken(async () => {
      if (!this.answered && this.target?.audience === "private") await this.send("private", screen);
    });
  }

  /** The reply, to change later. */
  sent(): SentMessage {
    return sentMessage(this.interaction.webhook, this.target?.messageId ?? ORIGINAL);
  }

  /** Whether the reply has a file, or before there is one, the message that was pressed. */
  hasFiles(): boolean {
    const { interaction } = this;
    return this.sentFiles ?? ("message" in interaction && Boolean(interaction.message?.attachments.size));
  }

  /** When the reply appeared, by Discord's clock. A follow-up's id holds that, and for any other we must ask. */
  async shownAt(): Promise<number> {
    const { messageId = ORIGINAL } = this.target ?? {};
    if (messageId !== ORIGINAL) return timeOfId(messageId);
    const message = await this.interaction.webhook.fetchMessage(ORIGINAL);
    return message.editedTimestamp ?? message.createdTimestamp;
  }

  private withToken(request: () => Promise<void>): Promise<void> {
    return this.oneAtATime(async () => {
      // Discord blocks a bot that keeps using dead tokens.
      if (this.deadToken) throw this.deadToken;
      await request().catch((error) => {
        if (isDeadToken(error)) this.deadToken = error;
        throw error;
      });
    });
  }

  private async send(audience: Audience, screen: Screen): Promise<void> {
    const { interaction } = this;
    const bytes = (screen.files ?? []).reduce((sum, file) => sum + file.bytes.length, 0);
    if (bytes > MAX_DIRECT_BYTES) await this.defer(audience);
    if (!this.target && screen.form && interaction.isButton()) {
      await this.respond(audience, interaction.showModal(modalOf(screen.form)));
    } else if (!this.target) {
      const payload = payloadOf(screen);
      const inPlace = audience === "in-place" && !interaction.isCommand();
      const callback = inPlace
        ? interaction.update(payload)
        : interaction.reply({ ...payload, flags: flagsFor(audience) });
      if (!(await this.respond(audience, callback))) await this.send(audience, screen);
    } else if (this.target.audience === audience && !this.isVacant && (this.answered || !screen.pings)) {
      await interaction.webhook.editMessage(this.target.messageId, payloadOf(screen));
    } else {
      // No edit can change who sees a reply, or ping anyone, so the loading message makes way for a new one.
      if (this.target.audience !== "in-place" && !this.isVacant) {
        await this.sent().delete().catch(ignoreMissing);
        this.isVacant = true;
      }
      this.target = { audience, messageId: await this.followUp(audience, screen) };
      this.isVacant = false;
    }
  }

  private async followUp(audience: Audience, screen: Screen): Promise<string> {
    return (await this.interaction.webhook.send({ ...payloadOf(screen), flags: flagsFor(audience) })).id;
  }

  private async defer(audience: Audience): Promise<void> {
    const { interaction } = this;
    if (this.target) return;
    const inPlace = audience === "in-place" && !interaction.isCommand();
    await this.respond(
      audience,
      inPlace ? interaction.deferUpdate() : interaction.deferReply({ flags: flagsFor(audience) }),
    );
  }

  /** False if an earlier try had got through, though its answer was lost. What that one showed is unknown. */
  private async respond(audience: Audience, callback: Promise<unknown>): Promise<boolean> {
    this.firstTried ??= audience;
    try {
      await callback;
      this.target = { audience, messageId: ORIGINAL };
      return true;
    } catch (error) {
      if (hasCode(error, Errors.UnknownInteraction)) this.onLate();
      if (!hasCode(error, Errors.InteractionHasAlreadyBeenAcknowledged)) throw error;
      this.target = { audience: this.firstTried, messageId: ORIGINAL };
      return false;
    }
  }
}

export function ignoreMissing(error: unknown): void {
  if (!hasCode(error, Errors.UnknownMessage)) throw error;
}
