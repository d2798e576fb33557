import { GuildMember, PermissionFlagsBits } from "discord.js";
import { describe, expect, it } from "vitest";
import { command, setUp } from "./support.js";

const { ManageGuild, Administrator } = PermissionFlagsBits;
const ELSEWHERE = "1300000000000000001";

describe("a member", () => {
  it("is a GuildMember in a server that READY listed, and raw JSON elsewhere", async () => {
    const { discord, ping } = await setUp();
    const user = discord.user({ name: "Global", username: "plain", nick: "Nick" });
    const { interaction } = await ping(user);
    expect(interaction.member).toBeInstanceOf(GuildMember);
    expect(interaction.member.displayName).toBe("Nick");
    expect(() => interaction.member.permissions).toThrow();
    expect(interaction.user).toMatchObject({ globalName: "Global", username: "plain" });
    const { member } = (await ping(user.in({ guildId: ELSEWHERE }))).interaction;
    expect([member.nick, member.displayName]).toEqual([null, undefined]);
  });

  it("may have no global name", async () => {
    const { discord, ping } = await setUp();
    const { interaction } = await ping(discord.user({ username: "plain", globalName: null }));
    expect(interaction.user).toMatchObject({ globalName: null, displayName: "plain" });
  });

  it("has permissions, all of them as an administrator and none in a DM", async () => {
    const { user, ping } = await setUp();
    const manages = async (where) =>
      (await ping(user.in(where))).interaction.memberPermissions?.has(ManageGuild, false);
    expect(await manages({})).toBe(false);
    expect(await manages({ permissions: ManageGuild })).toBe(true);
    expect(await manages({ permissions: Administrator })).toBe(true);
    expect(await manages({ guildId: null })).toBe(undefined);
  });

  it.each([
    [{}, []],
    [{ permissions: ManageGuild }, ["manage"]],
    [{ permissions: Administrator }, ["manage", "admin"]],
    [{ commandsOpenToAll: true }, ["manage", "admin"]],
    [{ userInstallOnly: true }, ["manage", "admin"]],
  ])("is offered commands by their default permissions (%#)", async (where, offered) => {
    const { discord, register } = await setUp();
    const needing = (name, permissions) => command(name, { default_member_permissions: permissions });
    await register([needing("manage", "32"), needing("admin", "0")]);
    const commands = discord.user(where).commands();
    expect(commands.map(({ name }) => name)).toEqual(offered);
  });
});

it("a user option resolves the user, and the member if they are one", async () => {
  const { discord, user, receive } = await setUp();
  const pick = async (text) => (await receive(user.type(`/order cake slice for:${text}`))).interaction.options;
  const [member, outsider] = [discord.user({ name: "In Here", nick: "Nick" }), discord.user({ guildId: ELSEWHERE })];
  expect((await pick("@in here")).getMember("for")).toMatchObject({ id: member.id, nickname: "Nick" });
  const options = await pick(`<@${outsider.id}>`);
  expect([options.getUser("for").globalName, options.getMember("for")]).toEqual([outsider.name, null]);
  expect((await pick(discord.applicationId)).getUser("for").bot).toBe(true);
  await expect(pick("@nobody")).rejects.toThrow("no user nobody");
});
