import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { expect, it } from "vitest";
import { parseSettings, SETTING_NAMES } from "../../src/runtime/settings.js";

it(".env.example lists every setting, and as it stands gives the defaults", () => {
  const text = readFileSync(new URL("../../.env.example", import.meta.url), "utf8");
  const all = parse(text.replace(/^#(?=\w+=)/gm, ""));
  expect(Object.keys(all).sort()).toEqual(SETTING_NAMES.toSorted());
  expect(parseSettings(all)).toEqual(parseSettings({}));
  // systemd and Docker let even an empty value override their own.
  expect(parse(text)).toEqual({ DISCORD_TOKEN: "" });
});

it.each([
  "a.b-c",
  " a.b-c\r",
  '"a.b-c"',
  "'a.b-c'",
  "“a.b-c”",
  "Bot a.b-c",
  "bot  a.b-c",
  '"Bot a.b-c"',
  'Bot "a.b-c"',
])("takes the token from %j", (DISCORD_TOKEN) => expect(parseSettings({ DISCORD_TOKEN }).DISCORD_TOKEN).toBe("a.b-c"));

it("reads values as people write them", () => {
  const env = { SHARD_COUNT: " 4 ", SHARD_IDS: "0, 3", PICTURES: "OFF", DISCORD_API_URL: "http://127.0.0.1:8080/api/" };
  expect(parseSettings(env)).toMatchObject({
    SHARD_COUNT: 4,
    SHARD_IDS: [0, 3],
    PICTURES: "off",
    DISCORD_API_URL: "http://127.0.0.1:8080/api",
  });
});

it.each([
  [{ PORT: "http", SOLVE_SECONDS: "-1" }, /SOLVE_SECONDS must be.*PORT must be/],
  [{ DISCORD_TOKEN: "my token" }, /^DISCORD_TOKEN must be the token alone/],
  [{ DATA_DIR: parse('A="C:\\new"').A }, /DATA_DIR must be.*without double quotes/],
  [{ SHARD_IDS: "0" }, /SHARD_IDS needs SHARD_COUNT/],
  [{ SHARD_COUNT: "2", SHARD_IDS: "1,2" }, /must be below/],
  [{ CONTACT_URL: "javascript:alert(1)" }, /CONTACT_URL must be/],
  [{ DATABASE_URL: "mysql://me:secret@localhost/db" }, /^DATABASE_URL must be (?!.*secret)/],
])("refuses %j by name", (env, message) => {
  expect(() => parseSettings(env)).toThrow(message);
});
