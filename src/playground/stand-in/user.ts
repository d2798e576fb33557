import { commandName, InputError, parseCommand, parseUnfinished } from "../common/command-line.js";
import { ComponentType } from "../common/protocol.js";
import { BLANK } from "./compose.js";
import { APPLICATION_ID, defaultChannel, GUILD_ID, snowflake } from "./ids.js";
import { checkSelection, commandData, submitData, type Uploads, usableComponent } from "./inputs.js";
import type { Origin } from "./interaction.js";
import { isVisibleTo } from "./messages.js";
import { APP_PERMISSIONS, Permission, totalPermissions } from "./people.js";
import { MESSAGE_COMMAND, SLASH_COMMAND } from "./rules/commands.js";
import { characters } from "./rules/fields.js";
import {
  type Command,
  type Context,
  type Exchange,
  InteractionType,
  type Membership,
  type Message,
  type Person,
  type Place,
  type Upload,
} from "./types.js";
import { memberJson, messageJson, ownersJson, userJson } from "./wire.js";
import type { World } from "./world.js";

const MESSAGE_LENGTH = 2000;

export interface Whereabouts {
  /** Null for a DM. By default, one server that all users share. */
  readonly guildId?: string | null;
  readonly channelId?: string;
  /** The app is installed to the user and not to this server. A DM is then one with somebody else. */
  readonly userInstallOnly?: boolean;
  /** False in a server that denies Use External Apps, which makes a user-installed app's answers private. */
  readonly externalApps?: boolean;
  /** The bot's in this channel, from now on. */
  readonly appPermissions?: bigint;
  readonly inThread?: boolean;
  readonly nick?: string;
  /** What this member has beyond everyone's permissions. */
  readonly permissions?: bigint;
  /** The server's admins have opened every command to everyone, whatever its `default_member_permissions`. */
  readonly commandsOpenToAll?: boolean;
}

/** What the user did, apart from who and where they are. */
type Act = Pick<Origin, "type"> & Partial<Pick<Origin, "command" | "message" | "opener" | "focused">>;

interface HasId {
  readonly id: string;
}

/** A person in one channel, who can do what Discord's client allows. What it would not allow throws `InputError`. */
export class User implements Place {
  readonly id: string;
  readonly name: string;
  readonly guildId: string | null;
  readonly channelId: string;
  readonly context: Context;
  // Private at run time too, so that a failed assertion does not print the whole stand-in.
  readonly #world: World;
  readonly #person: Person;
  readonly #where: Whereabouts;
  readonly #membership: Membership;

  constructor(world: World, person: Person, where: Whereabouts) {
    const { guildId = GUILD_ID, nick = null, permissions = 0n, externalApps = true } = where;
    this.#world = world;
    this.#person = person;
    this.#where = where;
    this.#membership = { nick, permissions: totalPermissions(permissions, externalApps) };
    this.id = person.id;
    this.name = person.name;
    this.guildId = guildId;
    this.context = guildId !== null ? 0 : where.userInstallOnly ? 2 : 1;
    this.channelId = where.channelId ?? defaultChannel(guildId, this.id, this.context);
    world.people.add(person, guildId, this.#membership);
    if (guildId !== null && !where.userInstallOnly) world.channels.add(this.channelId, guildId, where.appPermissions);
  }

  /** The same person elsewhere. Unless `guildId` is given it is the same server, where their nick and roles hold. */
  in(where: Whereabouts): User {
    const { guildId = this.guildId } = where;
    const left = { channelId: undefined, ...(guildId !== this.guildId && { nick: undefined, permissions: undefined }) };
    return new User(this.#world, this.#person, { ...this.#where, ...left, ...where, guildId });
  }

  /** What the client lists under Apps, in a message's menu. */
  messageCommands(): Command[] {
    return this.commands(MESSAGE_COMMAND);
  }

  commands(kind = SLASH_COMMAND): Command[] {
    const { userInstallOnly, commandsOpenToAll } = this.#where;
    const usable = this.#world.registry.usable(this.guildId, this.context, userInstallOnly ? 1 : 0, kind);
    // Discord does not say that the default binds a user install, so here it does not.
    if (this.guildId === null || userInstallOnly || commandsOpenToAll) return usable;
    return usable.filter(({ default_member_permissions: needed }) => {
      const wanted = needed === "0" ? Permission.administrator : BigInt(needed ?? 0);
      return (this.#membership.permissions & wanted) === wanted;
    });
  }

  /** Snapshots of what this user now sees in the channel, oldest first. */
  messages(): Message[] {
    const all = this.#world.messages.inChannel(this.channelId);
    return all.filter((message) => this.sees(message)).map((message) => ({ ...message }));
  }

  sees(message: Message): boolean {
    return message.channelId === this.channelId && isVisibleTo(message, this.id);
  }

  type(line: string, { files = {} }: { readonly files?: Uploads } = {}): Exchange {
    const parsed = parseCommand(line, this.commands(), files);
    const data = commandData(this.#world, this, parsed, files);
    return this.interact(data, { type: InteractionType.command, command: commandName(parsed.path) });
  }

  /** Writes an ordinary message. */
  post(content: string, uploads: readonly Upload[] = []): Message {
    if (!content.trim() && uploads.length === 0) throw new InputError("A message needs a text or a file.");
    if (characters(content) > MESSAGE_LENGTH) throw new InputError(`A message holds ${MESSAGE_LENGTH} characters.`);
    const { messages, files, settings } = this.#world;
    const { guildId, channelId, context } = this;
    const createdAt = settings.now();
    const id = snowflake(createdAt);
    return messages.add({
      ...{ ...BLANK, id, guildId, channelId, context, createdAt, editedAt: undefined, pinged: [] },
      ...{ ephemeral: false, loading: false, deleted: false, isByPerson: true },
      content: content.trim(),
      attachments: uploads.map((upload) => files.add(channelId, upload, true)),
      cause: { id, type: 0, user: this.#person, command: undefined, installer: undefined },
    });
  }

  /** Uses a message command on a message. */
  useOn(target: HasId, name: string): Exchange {
    const message = this.reach(target.id, false);
    const command = this.messageCommands().find((each) => each.name === name);
    if (!command) throw new InputError(`There is no message command ${name}.`);
    const { id, type, guild_id } = command;
    const resolved = { messages: { [message.id]: messageJson(message) } };
    const data = { id, name, type, guild_id, target_id: message.id, resolved };
    return this.interact(data, { type: InteractionType.command, command: name });
  }

  /** Asks for autocomplete on the option that the line ends in. */
  suggest(line: string): Exchange {
    const parsed = parseUnfinished(line, this.commands());
    const data = { ...commandData(this.#world, this, parsed, {}), resolved: undefined };
    return this.interact(data, { type: InteractionType.autocomplete, focused: parsed.focused });
  }

  /** `stale` presses as a client would that has not yet heard of an edit or a deletion. */
  press({ id }: HasId, customId: string, { stale = false } = {}): Exchange {
    const message = this.reach(id, stale);
    if (!stale) usableComponent(message, customId, "button");
    const data = { custom_id: customId, component_type: ComponentType.button };
    return this.interact(data, { type: InteractionType.component, message });
  }

  select({ id }: HasId, customId: string, values: readonly string[], { stale = false } = {}): Exchange {
    const message = this.reach(id, stale);
    if (!stale) checkSelection(usableComponent(message, customId, "select"), values);
    const data = { custom_id: customId, component_type: ComponentType.select, values };
    return this.interact(data, { type: InteractionType.component, message });
  }

  /** Sends a form that the bot opened for this user, with the text for each field's `custom_id`. */
  submit({ id }: HasId, typed: Readonly<Record<string, string>> = {}): Exchange {
    const opener = this.#world.responses.find(id);
    if (!opener?.form || opener.formClosed || opener.origin.user.id !== this.id) {
      throw new InputError("That form is closed, or is not yours.");
    }
    const { command, message } = opener.origin;
    return this.interact(submitData(opener.form, typed), { type: InteractionType.submit, command, message, opener });
  }

  private reach(messageId: string, stale: boolean): Message {
    const message = this.#world.messages.find(messageId);
    if (message && isVisibleTo(message, this.id) && (stale || !message.deleted)) return message;
    throw new InputError("That message is gone, or is not yours to see.");
  }

  private origin(act: Act): Origin {
    const { guildId, channelId, context } = act.message ?? act.opener?.origin.place ?? this;
    // Anyone may press the buttons under a message that somebody else's install sent.
    const installer = act.message?.cause?.installer ?? (this.#where.userInstallOnly ? this.id : undefined);
    const asMember = installer === undefined ? this.#world.channels.permissionsIn(channelId) : undefined;
    const asApp = APP_PERMISSIONS | (context === 2 ? 0n : Permission.externalEmoji);
    const appPermissions = asMember ?? this.#where.appPermissions ?? asApp;
    const forcedPrivate =
      installer !== undefined && guildId !== null && !(this.#membership.permissions & Permission.useExternalApps);
    const place = { guildId, channelId, context };
    return { command: undefined, ...act, user: this.#person, place, installer, appPermissions, forcedPrivate };
  }

  private interact(data: object, act: Act): Exchange {
    const { responses, gateway, settings } = this.#world;
    const origin = this.origin(act);
    const { guildId, channelId, context } = origin.place;
    const { interaction, token } = responses.begin(origin);
    const user = userJson(this.#person);
    const member = { ...memberJson(this.#membership), user };
    const json = JSON.stringify({
      id: interaction.id,
      application_id: APPLICATION_ID,
      type: act.type,
      token,
      version: 1,
      data,
      message: act.message && messageJson(act.message),
      channel_id: channelId,
      channel: { id: channelId, type: guildId === null ? 1 : this.#where.inThread ? 11 : 0 },
      locale: "en-US",
      context,
      app_permissions: String(origin.appPermissions),
      attachment_size_limit: settings.attachmentSizeLimit,
      entitlements: [],
      authorizing_integration_owners: ownersJson(origin.installer, guildId),
      ...(guildId === null ? { user } : { guild_id: guildId, guild_locale: "en-US", member }),
    });
    const deliver = (): boolean => !settings.endpointUrl && gateway.dispatch(guildId, "INTERACTION_CREATE", json);
    interaction.disturbed = !deliver();
    return interaction.exchange(deliver);
  }
}
