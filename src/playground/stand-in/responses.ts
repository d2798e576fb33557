import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { allowedFlags, BLANK, type Contents, compose, type Payload } from "./compose.js";
import { DiscordError, refuse } from "./errors.js";
import type { FileStore } from "./files.js";
import { snowflake } from "./ids.js";
import { Interaction, type Origin } from "./interaction.js";
import type { MessageStore } from "./messages.js";
import { Permission } from "./people.js";
import { checkSuggestions } from "./rules/commands.js";
import { modal } from "./rules/components.js";
import { checked } from "./rules/fields.js";
import { Flag, messageBody } from "./rules/message.js";
import { InteractionType, type Message, type Settings } from "./types.js";
import { messageJson } from "./wire.js";

const KEPT_INTERACTIONS = 20_000;
const USER_INSTALL_FOLLOW_UPS = 5;
export const Callback = { reply: 4, deferReply: 5, deferUpdate: 6, update: 7, suggest: 8, modal: 9 } as const;
const callbackBody = z.object({ type: z.literal(Object.values(Callback)), data: z.unknown().optional() });

function allows({ type, message }: Origin, callback: number): boolean {
  if (type === InteractionType.autocomplete) return callback === Callback.suggest;
  if (callback === Callback.modal) return type !== InteractionType.submit;
  if (callback === Callback.update || callback === Callback.deferUpdate) return message !== undefined;
  return callback !== Callback.suggest;
}

/** All that a bot can do with an interaction's token. */
export class Responses {
  private readonly tokenPrefix = randomBytes(24).toString("base64url");
  private readonly interactions = new LRUCache<string, Interaction>({
    max: KEPT_INTERACTIONS,
    dispose: (interaction) => interaction.end("The stand-in no longer holds this interaction"),
  });

  constructor(
    private readonly messages: MessageStore,
    private readonly files: FileStore,
    private readonly settings: Settings,
  ) {}

  begin(origin: Origin): { interaction: Interaction; token: string } {
    const interaction = new Interaction(snowflake(this.settings.now()), origin, this.settings.now);
    this.interactions.set(interaction.id, interaction);
    return { interaction, token: this.tokenPrefix + interaction.id };
  }

  find(id: string): Interaction | undefined {
    return this.interactions.peek(id);
  }

  byToken(token: string): Interaction | undefined {
    return token.startsWith(this.tokenPrefix) ? this.find(token.slice(this.tokenPrefix.length)) : undefined;
  }

  close(): void {
    this.interactions.clear();
  }

  /** The first response. Gives a function for the answer to `with_response=true`, which most callers do not want. */
  callback(id: string, token: string, request: Payload): () => object {
    const interaction = this.byToken(token);
    if (interaction?.id !== id) throw new DiscordError("unknownInteraction");
    interaction.age();
    if (interaction.state !== "waiting") {
      const kind = interaction.state === "acknowledged" ? "alreadyAcknowledged" : "unknownInteraction";
      throw new DiscordError(kind, { excused: interaction.disturbed });
    }
    const { type, data } = checked(callbackBody, request.json);
    const message = this.respond(interaction, type, { json: data ?? {}, files: request.files, at: ["data"] });
    interaction.original = message;
    interaction.acknowledge(type);
    if (message && type !== Callback.deferUpdate) interaction.touched(message, false);
    const shown = type === Callback.reply || type === Callback.update ? message : undefined;
    return () => ({
      interaction: {
        id,
        type: interaction.origin.type,
        response_message_id: message?.id,
        response_message_loading: message?.loading,
        response_message_ephemeral: message?.ephemeral,
      },
      resource: { type, message: shown && messageJson(shown) },
    });
  }

  followUp(token: string, payload: Payload): Message {
    const interaction = this.webhook(token);
    const { original } = interaction;
    if (original?.loading && !original.deleted) {
      // Straight after a deferral it fills the loading message, and its own wish for privacy is lost.
      const contents = this.compose(interaction, payload);
      const flags = (contents.flags & ~Flag.ephemeral) | (original.flags & Flag.ephemeral);
      interaction.touched(this.change(original, { ...contents, flags }), true);
      return original;
    }
    if (interaction.origin.installer && interaction.followUps >= USER_INSTALL_FOLLOW_UPS) {
      throw new DiscordError("tooManyFollowUps");
    }
    const message = this.create(interaction, this.compose(interaction, payload));
    interaction.followUps++;
    interaction.touched(message, false);
    return message;
  }

  read(token: string, messageId: string): Message {
    return this.ownMessage(this.webhook(token), messageId);
  }

  edit(token: string, messageId: string, payload: Payload): Message {
    const interaction = this.webhook(token);
    const message = this.ownMessage(interaction, messageId);
    const wasLoading = message.loading;
    interaction.touched(this.apply(interaction, message, payload), wasLoading);
    return message;
  }

  delete(token: string, messageId: string): void {
    const interaction = this.webhook(token);
    this.messages.delete(this.ownMessage(interaction, messageId));
    interaction.pickAnswer();
  }

  private respond(interaction: Interaction, type: number, payload: Payload): Message | undefined {
    const { message, focused } = interaction.origin;
    if (!allows(interaction.origin, type)) refuse(["type"], "BASE_TYPE_CHOICES", "Not a response to this interaction");
    if (type === Callback.reply) return this.create(interaction, this.compose(interaction, payload));
    if (type === Callback.deferReply) {
      const flags = allowedFlags(checked(messageBody, payload.json, payload.at).flags ?? 0, Flag.ephemeral, payload.at);
      return this.create(interaction, { ...BLANK, flags: flags | Flag.loading });
    }
    if (type === Callback.update) return this.apply(interaction, this.standing(interaction, message), payload);
    if (type === Callback.deferUpdate) return message;
    if (focused) interaction.choices = checkSuggestions(payload.json, focused.type, payload.at);
    else interaction.form = { id: interaction.id, ...checked(modal, payload.json, payload.at) };
    return undefined;
  }

  private webhook(token: string): Interaction {
    const interaction = this.byToken(token);
    // A token of ours with no interaction was dropped to make room, which the bot could not know.
    if (!interaction) throw new DiscordError("invalidWebhookToken", { excused: token.startsWith(this.tokenPrefix) });
    interaction.age();
    // A form or a list of suggestions leaves no message to follow up.
    if (interaction.state === "acknowledged" && interaction.original) return interaction;
    const kind = interaction.state === "expired" ? "invalidWebhookToken" : "unknownWebhook";
    throw new DiscordError(kind, { excused: interaction.disturbed });
  }

  private ownMessage(interaction: Interaction, id: string): Message {
    const { original, messages } = interaction;
    const isOriginal = id === "@original" || id === original?.id;
    return this.standing(interaction, isOriginal ? original : messages.find((message) => message.id === id));
  }

  private standing(interaction: Interaction, message: Message | undefined): Message {
    if (message && !message.deleted) return message;
    // A press may cross with the deletion of its message, which no bot can rule out.
    const wasPressed = message === interaction.origin.message;
    const excused = interaction.disturbed || (message && (wasPressed || this.messages.wasModerated(message)));
    throw new DiscordError("unknownMessage", { excused });
  }

  private compose({ origin }: Interaction, payload: Payload, before?: Message): Contents {
    const contents = compose(payload, before, (file) =>
      this.files.add(origin.place.channelId, file, this.settings.keepFiles),
    );
    if (origin.appPermissions & Permission.mentionEveryone) return contents;
    return { ...contents, mentions: contents.mentions.filter((id) => id !== "everyone") };
  }

  private apply(interaction: Interaction, message: Message, payload: Payload): Message {
    return this.change(message, this.compose(interaction, payload, message));
  }

  private change(message: Message, contents: Contents): Message {
    const editedAt = message.loading && !this.settings.fillCountsAsEdit ? undefined : this.settings.now();
    return this.messages.change(message, { ...contents, loading: false, editedAt });
  }

  private create({ id, origin }: Interaction, contents: Contents): Message {
    const flags = contents.flags | (origin.forcedPrivate ? Flag.ephemeral : 0);
    const { type, user, command, installer } = origin;
    const createdAt = this.settings.now();
    return this.messages.add({
      id: snowflake(createdAt),
      ...origin.place,
      ...contents,
      flags,
      pinged: flags & (Flag.ephemeral | Flag.silent) ? [] : contents.mentions,
      ephemeral: Boolean(flags & Flag.ephemeral),
      loading: Boolean(flags & Flag.loading),
      deleted: false,
      createdAt,
      editedAt: undefined,
      cause: { id, type, user, command, installer },
    });
  }
}
