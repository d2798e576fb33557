import { isDeepStrictEqual } from "node:util";
import { DiscordError, refuse } from "./errors.js";
import { APPLICATION_ID, snowflake } from "./ids.js";
import { checkCommands, type Definition, ENTRY_POINT, SLASH_COMMAND } from "./rules/commands.js";
import type { Command, Context, InstallType, Settings } from "./types.js";

const DAY_MS = 86_400_000;
const DAILY_CREATES = 200;
const SETS = ["contexts", "integration_types"];
/** What Discord adds to an app when its Activity is turned on. */
const LAUNCH = { type: ENTRY_POINT, name: "launch", description: "Launch an activity", handler: 2 };

/** Drops what Discord leaves out of its answers: false, null and empty lists. */
function compact(value: object): Pick<Command, "name" | "options"> {
  const isBlank = (field: unknown): boolean =>
    field === false || field === null || (Array.isArray(field) && !field.length);
  return JSON.parse(JSON.stringify(value, (_key, field) => (isBlank(field) ? undefined : field)));
}

function hasEntryPoint(commands: readonly Command[]): boolean {
  return commands.some(({ type }) => type === ENTRY_POINT);
}

/** The registered commands. A scope is a server's id, or undefined for the global list. */
export class Registry {
  private readonly scopes = new Map<string | undefined, readonly Command[]>();
  private readonly createTimes = new Map<string | undefined, readonly number[]>();

  constructor(private readonly settings: Settings) {
    if (settings.entryPoint) this.overwrite(undefined, [LAUNCH]);
  }

  get all(): Command[] {
    return [...this.scopes.values()].flat();
  }

  list(scope: string | undefined, withTranslations: boolean): readonly unknown[] {
    const listed = (key: string, field: unknown): unknown => {
      if (key.endsWith("_localizations") && !withTranslations) return undefined;
      return this.settings.reorderSets && SETS.includes(key) && Array.isArray(field) ? [...field].reverse() : field;
    };
    return JSON.parse(JSON.stringify(this.scopes.get(scope) ?? [], listed));
  }

  /** The commands of one kind that the client offers in a place. One that is on both lists shows twice. */
  usable(guildId: string | null, context: Context, install: InstallType, kind = SLASH_COMMAND): Command[] {
    const local = guildId !== null && install === 0 ? (this.scopes.get(guildId) ?? []) : [];
    const global = (this.scopes.get(undefined) ?? []).filter(
      (command) => command.integration_types?.includes(install) && (command.contexts?.includes(context) ?? true),
    );
    return [...local, ...global].filter(({ type }) => type === kind);
  }

  overwrite(scope: string | undefined, body: unknown): readonly Command[] {
    const before = this.scopes.get(scope) ?? [];
    const { installTypes, now } = this.settings;
    const commands = checkCommands(body, installTypes).map((definition) => this.fill(definition, scope, before));
    if (hasEntryPoint(before) && !hasEntryPoint(commands)) throw new DiscordError("entryPointRemoved");
    if (hasEntryPoint(commands) && !(this.settings.entryPoint && scope === undefined)) {
      refuse([], "APPLICATION_COMMAND_INVALID", "An Entry Point command is global, and needs an Activity");
    }
    const creates = commands.filter(({ id }) => !before.some((old) => old.id === id)).map(() => now());
    const today = [...(this.createTimes.get(scope) ?? []), ...creates].filter((time) => time > now() - DAY_MS);
    if (today.length > DAILY_CREATES) throw new DiscordError("tooManyCreates");
    this.createTimes.set(scope, today);
    this.scopes.set(scope, commands);
    return commands;
  }

  /** A command keeps its id for as long as its name stays, and its version for as long as nothing changes. */
  private fill(definition: Definition, scope: string | undefined, before: readonly Command[]): Command {
    const { contexts, integration_types, dm_permission, ...rest } = definition;
    const type = definition.type ?? SLASH_COMMAND;
    const reach = {
      dm_permission: dm_permission ?? true,
      contexts: contexts ?? null,
      integration_types: integration_types ?? this.settings.installTypes,
    };
    const old = before.find((command) => command.name === definition.name && command.type === type);
    const command: Command = {
      id: old?.id ?? snowflake(this.settings.now()),
      application_id: APPLICATION_ID,
      version: old?.version ?? "",
      ...compact(rest),
      type,
      description: definition.description ?? "",
      default_member_permissions: definition.default_member_permissions?.toString() ?? null,
      nsfw: definition.nsfw ?? false,
      ...(scope === undefined ? reach : { guild_id: scope }),
    };
    return old && isDeepStrictEqual(old, command) ? old : { ...command, version: snowflake(this.settings.now()) };
  }
}
