import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, it } from "vitest";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

/** What each part may import, besides itself and the few files at the top of `src`. docs/architecture.md draws it. */
const ALLOWED = {
  puzzle: [],
  playground: [],
  notation: ["puzzle"],
  solver: ["puzzle", "notation"],
  store: ["puzzle", "notation"],
  uploads: ["puzzle"],
  session: ["puzzle", "notation", "solver", "store"],
  view: ["puzzle", "notation", "solver", "store", "session", "uploads"],
  library: ["puzzle", "notation", "solver", "view"],
  commands: ["puzzle", "notation", "solver", "store", "session", "uploads", "view"],
  bot: ["puzzle", "notation", "solver", "store", "session", "view", "commands"],
  cli: ["puzzle", "notation", "solver", "store", "library", "playground", "bot"],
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
  const crossing = imports.filter(({ from, to }) => from && to && from !== to);
  expect(crossing.length).toBeGreaterThan(100);
  expect(crossing.filter(({ from, to }) => !ALLOWED[from].includes(to))).toEqual([]);
});

it("the rules import nothing but each other", () => {
  expect(imports.filter(({ from, to }) => from === "puzzle" && to !== "puzzle")).toEqual([]);
});

it("the view takes only types from the session", () => {
  const users = imports.filter(({ from, to }) => from === "view" && to === "session");
  const runsSession = ({ file }) => /^import (?!type)[^;]*\/session\//m.test(readFileSync(join(ROOT, file), "utf8"));
  expect(users.filter(runsSession)).toEqual([]);
});

it.each([
  ["discord.js", ["bot", "commands"]],
  ["kysely", ["store"]],
  ["canvas", ["view"]],
])("%s stays in %j", (name, parts) => {
  expect([...new Set(imports.filter(({ target }) => target === name).map(({ from }) => from))].sort()).toEqual(parts);
});
