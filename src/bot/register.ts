import { isDeepStrictEqual } from "node:util";
import {
  type APIApplication,
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  type APIApplicationCommandOptionChoice,
  ApplicationCommandType,
  InteractionContextType as Contexts,
  ApplicationIntegrationType as Installs,
  type REST,
  Routes,
} from "discord.js";
import type { Definition } from "../../commands/command.js";

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type Field = KeysOf<Definition | APIApplicationCommandOption | APIApplicationCommandOptionChoice>;
type Comparison = "value" | "set" | "list" | "unused";

/**
 * How each field of a command, an option or a choice is compared. The type checker refuses one that is left out.
 * Any other field is Discord's own, such as an id or a version.
 */
const FIELDS: Record<string, Comparison> = {
  type: "value",
  name: "value",
  name_localizations: "value",
  description: "value",
  description_localizations: "value",
  default_member_permissions: "value",
  nsfw: "value",
  required: "value",
  autocomplete: "value",
  min_value: "value",
  max_value: "value",
  min_length: "value",
  max_length: "value",
  value: "value",
  contexts: "set",
  integration_types: "set",
  channel_types: "set",
  file_types: "set",
  options: "list",
  choices: "list",
  // Discord has retired these, and fills them in by itself.
  dm_permission: "unused",
  default_permission: "unused",
} satisfies Record<Field, Comparison>;

/** Discord leaves out what is false or empty, so we do too. */
function isBlank(value: unknown): boolean {
  return (
    value === false || value === "" || value == null || (typeof value === "object" && Object.keys(value).length === 0)
  );
}

function essence(definition: object): object {
  const fields = Object.entries(definition).flatMap(([field, value]) => {
    const kind = FIELDS[field] ?? "unused";
    if (kind === "unused" || isBlank(value)) return [];
    return [[field, kind === "list" ? value.map(essence) : kind === "set" ? new Set(value) : value]];
  });
  return Object.fromEntries(fields);
}

/** Discord refuses an install type that the application has not enabled. */
export function installTypes({ integration_types_config: config }: APIApplication): Installs[] {
  const enabled = [Installs.GuildInstall, Installs.UserInstall].filter((type) => config && type in config);
  return enabled.length > 0 ? enabled : [Installs.GuildInstall];
}

/** Where global commands can be used. */
function reachOf(application: APIApplication): Pick<Definition, "contexts" | "integration_types"> {
  const installs = installTypes(application);
  const otherDms = installs.includes(Installs.UserInstall) ? [Contexts.PrivateChannel] : [];
  return { integration_types: installs, contexts: [Contexts.Guild, Contexts.BotDM, ...otherDms] };
}

/** The application's global list of commands, or its list in one server. The two are separate. */
export class CommandList {
  private readonly route: `/${string}`;

  constructor(
    private readonly rest: REST,
    private readonly application: APIApplication,
    private readonly guildId?: string,
  ) {
    this.route = guildId
      ? Routes.applicationGuildCommands(application.id, guildId)
      : Routes.applicationCommands(application.id);
  }

  async fetch(): Promise<APIApplicationCommand[]> {
    const query = new URLSearchParams({ with_localizations: "true" });
    return (await this.rest.get(this.route, { query })) as APIApplicationCommand[];
  }

  /** Overwrites the list only if it differs, and says whether it did. */
  async replace(definitions: readonly Definition[]): Promise<boolean> {
    const registered = await this.fetch();
    const reach = this.guildId ? {} : reachOf(this.application);
    const wanted = [
      ...definitions.map((definition) => ({ type: ApplicationCommandType.ChatInput, ...definition, ...reach })),
      // Discord adds this one to an application that has an Activity, and refuses a list without it.
      ...registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint),
    ];
    // A server's commands have no reach of their own, whatever Discord reports for them.
    const ignored = this.guildId ? { contexts: null, integration_types: null } : {};
    const asSet = (commands: readonly object[]): Set<object> =>
      new Set(commands.map((command) => essence({ ...command, ...ignored })));
    if (isDeepStrictEqual(asSet(registered), asSet(wanted))) return false;
    await this.rest.put(this.route, { body: wanted });
    return true;
  }
}
