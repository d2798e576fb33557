import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, it } from "vitest";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

/** What each part may import, besides itself and `runtime`. docs/architecture.md draws it. */
const ALLOWED = {
  puzzle: [],
  playground: [],
  notation: ["puzzle"],
  vision: ["puzzle"],
  uploads: ["puzzle", "vision"],
  solver: ["puzzle", "notation"],
  modes: ["puzzle", "notation"],
  store: ["puzzle", "notation", "modes"],
  app: ["puzzle", "notation", "modes", "solver", "store"],
  view: ["puzzle", "notation", "modes", "solver", "app", "uploads"],
  library: ["puzzle", "notation", "solver", "uploads", "view"],
  commands: ["puzzle", "notation", "modes", "solver", "app", "uploads", "view"],
  bot: ["puzzle", "modes", "solver", "store", "app", "uploads", "view", "commands"],
  web: ["puzzle", "notation", "modes", "app", "view"],
  cli: ["puzzle", "notation", "solver", "store", "app", "uploads", "library", "playground", "bot", "web"],
};

const partOf = (path) => /^(?:src\/)?(?!src\/)([^/]+)\//.exec(path)?.[1];

const imports = ["src", "commands"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => file.endsWith(".ts"))
  .flatMap((path) => {
    const file = path.replaceAll("\\", "/");
    return ts.preProcessFile(readFileSync(join(ROOT, path), "utf8")).importedFiles.map(({ fileName }) => {
      const isOurs = fileName.startsWith(".");
      const target = isOurs ? posix.join(posix.dirname(file), fileName) : fileName;
      return { file, target, from: partOf(file), to: isOurs ? partOf(target) : undefined };
    });
  });

it("imports run one way", () => {
  const crossing = imports.filter(({ from, to }) => from && to && from !== to && to !== "runtime");
  expect(crossing.length).toBeGreaterThan(100);
  expect(crossing.filter(({ from, to }) => !ALLOWED[from].includes(to))).toEqual([]);
});

const sourceOf = (file) => readFileSync(join(ROOT, file), "utf8");
const filesOf = (...parts) => [...new Set(imports.filter(({ from }) => parts.includes(from)).map(({ file }) => file))];
const importersOf = (target) => imports.filter((each) => each.target === target).map(({ file }) => file);

it("the rules use no package and nothing of Node's", () => {
  expect(
    imports.filter(({ from, to }) => ["puzzle", "modes", "vision"].includes(from) && (!to || to === "runtime")),
  ).toEqual([]);
});

it("the view takes only types from the app and the modes", () => {
  const runsThem = (file) => /^import (?!type)[^;]*\/(app|modes)\//m.test(sourceOf(file));
  expect(filesOf("view").length).toBeGreaterThan(20);
  expect(filesOf("view").filter(runsThem)).toEqual([]);
});

it("commands and views never hold the database", () => {
  expect(filesOf("commands", "view").filter((file) => /\bdb\b/.test(sourceOf(file)))).toEqual([]);
});

it("games are written in one place", () => {
  expect(importersOf("src/store/game-writes.js")).toEqual(["src/app/games/perform.ts"]);
});

it("only the message command reads a message's text", () => {
  const readsText = /\bmessage\??\.(content|attachments|embeds)|\b(content|attachments)\b[^=\n]*} = \S*message/;
  expect(filesOf("bot").length).toBeGreaterThan(10);
  expect(filesOf("bot").filter((file) => readsText.test(sourceOf(file)))).toEqual(["src/bot/target.ts"]);
});

it.each([
  ["discord.js", ["bot", "commands"]],
  ["kysely", ["store"]],
  ["canvas", ["view"]],
])("%s stays in %j", (name, parts) => {
  expect([...new Set(imports.filter(({ target }) => target === name).map(({ from }) => from))].sort()).toEqual(parts);
});
