import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { startWorld } from "../support/bot.js";
import { scratchFolder } from "../support/databases.js";
import { launch } from "../support/process.js";

describe("slidewise backup", () => {
  it("copies a database that is being played on, with every move confirmed before it", async () => {
    const { player, database } = await startWorld();
    await player.say("/settings theme:text");
    await player.say("/puzzle new board:413706528");
    await player.say("/move path moves:UD");
    const file = join(scratchFolder(), "it's a folder", "copy.db");
    let [ended, played] = [undefined, 2];
    launch(["backup", file], { DATA_DIR: dirname(database.file) }).ended.then((result) => (ended = result));
    for (; !ended; played += 2) await player.say("/move path moves:UD");
    expect(ended.code).toBe(0);
    expect([file, dirname(file)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);

    const { discord } = await startWorld({ database: { file } });
    const { content } = await discord.player({ id: player.id }).say("/puzzle show");
    const restored = Number(/([\d,]+) moves/.exec(content)[1].replace(",", ""));
    expect(restored).toBeGreaterThanOrEqual(2);
    expect(restored).toBeLessThanOrEqual(played);
  });

  it("overwrites nothing, and says when there is nothing to copy", async () => {
    const { database } = await startWorld();
    const file = join(scratchFolder(), "copy.db");
    const missing = await launch(["backup", file]).ended;
    expect(missing).toMatchObject({ code: 2, stderr: expect.stringContaining("DATA_DIR") });
    writeFileSync(file, "older");
    expect((await launch(["backup", file], { DATA_DIR: dirname(database.file) }).ended).code).toBe(2);
    expect(readFileSync(file, "utf8")).toBe("older");
  });
});
