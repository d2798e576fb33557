import {
  type APIInteractionDataResolvedGuildMember,
  type BaseInteraction,
  type GuildMember,
  InteractionContextType,
  PermissionFlagsBits,
  type User,
} from "discord.js";
import type { Sender } from "../../commands/command.js";

/** discord.js gives a `GuildMember` in a server that has the bot, and Discord's own JSON in any other. */
type Member = GuildMember | Pick<APIInteractionDataResolvedGuildMember, "nick">;

/** As Discord shows it: the nickname in this server, else the global name, else the username. */
function displayName(user: User, member: Member | null): string {
  const nickname = member && ("nickname" in member ? member.nickname : member.nick);
  return nickname ?? user.displayName;
}

export function readMember(
  interaction: BaseInteraction,
): Pick<Sender, "may" | "inOwnDm" | "isForcedPrivate"> & { name: string } {
  // Not `member.permissions`, which throws in a server whose roles we have never been sent.
  const has = (permission: bigint): boolean => interaction.memberPermissions?.has(permission) ?? false;
  const isUserInstall = interaction.inGuild() && !interaction.authorizingIntegrationOwners.guildId;
  return {
    name: displayName(interaction.user, interaction.member),
    may: {
      manageServer: has(PermissionFlagsBits.ManageGuild),
      manageMessages: has(PermissionFlagsBits.ManageMessages),
    },
    inOwnDm: interaction.context === InteractionContextType.BotDM,
    isForcedPrivate: isUserInstall && !has(PermissionFlagsBits.UseExternalApps),
  };
}
