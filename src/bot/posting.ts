import {
  type BaseInteraction,
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  PermissionFlagsBits as Permission,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Posting } from "../../commands/command.js";
import type { Lack, Need } from "../view/screens/schedule.js";

const THREADS: readonly (ChannelType | undefined)[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

const threadIds = new LRUCache<string, true>({ max: 10_000 });

/** Without its caches discord.js drops the type of an interaction's channel, so it is taken from the raw event. */
export function noteThreads(client: Client): void {
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ channel }) => {
    if (THREADS.includes(channel?.type)) threadIds.set(channel.id, true);
  });
}

/** What stands between the bot and a message of its own in the interaction's channel. */
export function readPosting(interaction: BaseInteraction): Posting {
  const { appPermissions, applicationId, guildId, authorizingIntegrationOwners } = interaction;
  const role = interaction.isChatInputCommand() ? interaction.options.getRole("role") : null;
  const needs: [Need, bigint][] = [
    ["view", Permission.ViewChannel],
    threadIds.has(interaction.channelId ?? "")
      ? ["send-in-threads", Permission.SendMessagesInThreads]
      : ["send", Permission.SendMessages],
  ];
  const lacks: [Lack, bigint][] = [
    ["attach", Permission.AttachFiles],
    ["history", Permission.ReadMessageHistory],
  ];
  if (role && (!role.mentionable || role.id === guildId)) lacks.push(["ping", Permission.MentionEveryone]);
  // The link sets the bot's role to exactly these, so it names those that are there already too.
  const all = [...needs, ...lacks].reduce((sum, [, permission]) => sum | permission, 0n);
  const grantUrl = `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${all}&guild_id=${guildId}`;
  const missingOf = <Kind>(wanted: [Kind, bigint][]): Kind[] =>
    wanted.filter(([, permission]) => !appPermissions.has(permission)).map(([kind]) => kind);
  return {
    needs: { missing: authorizingIntegrationOwners.guildId ? missingOf(needs) : ["member"], grantUrl },
    lacks: { missing: missingOf(lacks), grantUrl },
  };
}
