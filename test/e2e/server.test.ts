import { describe, expect, it } from "vitest";
import { Permission } from "../../src/playground/stand-in/index.js";
import { startWorld } from "../support/bot.js";
import { boardIn, buttonOn, exported } from "../support/chat.js";
import { describeOnBoth } from "../support/databases.js";
import { attach, showsPhoto } from "../support/photos.js";

const NEAR = "1 2 3/4 5 6/0 7 8";
const OTHER_SERVER = { guildId: "900000000000000001" };

describeOnBoth("/server photos", (newDatabase) => {
  it("keeps photo boards out of that server, also those begun elsewhere, until they are allowed again", async () => {
    const { player, discord } = await startWorld({ database: await newDatabase() });
    const admin = discord.player({ permissions: Permission.manageServer });
    const earlier = await player.say(`/puzzle new board:${NEAR}`, attach());
    const answer = await player.say("/solve animate:true");
    expect((await admin.say("/server photos allowed:false")).ephemeral).toBe(true);
    for (const reply of [await player.say("/puzzle new", attach()), await player.tap(earlier, "Whole picture")]) {
      expect([reply.content, reply.attachments.length]).toEqual([
        expect.stringContaining("does not allow photo boards"),
        0,
      ]);
    }
    expect((await exported(player)).photos).toHaveLength(1);
    for (const reply of [await player.tap(answer, "Share"), await player.tap(earlier, "⬆️")]) {
      expect(await showsPhoto(reply)).toBe(false);
    }

    const away = player.at(OTHER_SERVER);
    expect(await showsPhoto(await away.say(`/puzzle new board:${NEAR}`, attach()))).toBe(true);
    const here = await player.say("/move right");
    expect([await showsPhoto(here), here.content.includes("does not allow photos")]).toEqual([false, true]);
    expect(await showsPhoto(await away.say("/puzzle show"))).toBe(true);
    await admin.say("/server photos allowed:true");
    expect(await showsPhoto(await player.say("/puzzle show"))).toBe(true);
  });
});

describe("permissions", () => {
  it.each([
    ["an override", { commandsOpenToAll: true, permissions: Permission.manageMessages }],
    ["a user install", { userInstallOnly: true }],
    ["a DM", { guildId: null }],
  ])("are checked by the bot where %s lets anyone send /server", async (_, where) => {
    const { player, discord } = await startWorld();
    expect(() => player.type("/server photos allowed:false")).toThrow();
    expect((await discord.player(where).say("/server photos allowed:false")).content).toContain("Manage Server");
    expect(await showsPhoto(await player.say("/puzzle new", attach()))).toBe(true);
  });
});

describe("a posted board's photo", () => {
  it("comes off for a member with Manage Messages, and the board stays its player's", async () => {
    const { discord, db } = await startWorld();
    const ann = discord.player({ name: "Ann" });
    const moderator = discord.player({ name: "Mod", permissions: Permission.manageMessages });
    await ann.say("/settings convention:tile");
    const board = await ann.say(`/puzzle new board:${NEAR}`, attach());
    const refusal = await discord.player({ permissions: Permission.manageServer }).tap(board, "🚫");
    expect([refusal.ephemeral, (await exported(ann)).photos.length]).toEqual([true, 1]);

    const plain = await moderator.tap(board, "🚫");
    expect([plain.id, boardIn(plain), await showsPhoto(plain)]).toEqual([board.id, NEAR, false]);
    expect(plain.content).toMatch(/Ann.*photo was taken off/s);
    expect([buttonOn(plain, "⬅️").label, buttonOn(plain, "🚫")]).toEqual(["7", undefined]);
    expect(await showsPhoto(await ann.tap(plain, "⬅️"))).toBe(false);
    expect((await exported(ann)).photos).toEqual([]);
    expect(await db.selectFrom("players").select("id").execute()).toEqual([{ id: ann.id }]);
  });

  it("comes off for its player: under a full grid, after the finish, and once the game is deleted", async () => {
    const { player } = await startWorld();
    await player.say("/settings controls:tiles");
    const grid = await player.say("/puzzle new size:5x4", attach());
    expect(buttonOn(grid, "Whole picture")).toBeDefined();
    expect(await showsPhoto(await player.tap(grid, "🚫"))).toBe(false);

    await player.say(`/puzzle new board:${NEAR}`, attach());
    const plain = await player.tap(await player.say("/move right times:2"), "🚫");
    expect([await showsPhoto(plain), plain.content.includes("Solved")]).toEqual([false, true]);

    const orphan = await player.say("/puzzle new", attach());
    await player.say("/mydata delete confirm:true");
    expect(await player.tap(orphan, "🚫")).toMatchObject({ id: orphan.id, attachments: [] });
  });
});
