import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, it } from "vitest";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

const sourceOf = (file) => readFileSync(join(ROOT, file), "utf8");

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

it("each folder imports just what the architecture page says", () => {
  const rows = sourceOf("docs/architecture.md").matchAll(/^\| `(?:src\/)?(\w+)` \|.*\|(.*)\|$/gm);
  const said = [...rows].map(([, part, cell]) => [part, (cell.match(/\w+/g) ?? []).sort()]);
  const crossing = imports.filter(({ from, to }) => to && from !== to);
  const targetsOf = (part) => [...new Set(crossing.filter(({ from }) => from === part).map(({ to }) => to))].sort();
  const found = imports.flatMap(({ from }) => (from ? [from] : []));
  expect(Object.fromEntries([...new Set(found)].map((part) => [part, targetsOf(part)]))).toEqual(
    Object.fromEntries(said),
  );
});

it("no file imports itself by way of others", () => {
  const [circles, cleared] = [[], new Set()];
  const follow = (file, trail) => {
    if (trail.includes(file)) return circles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    if (cleared.has(file)) return;
    for (const { target } of imports.filter((each) => each.file === file))
      follow(target.replace(/\.js$/, ".ts"), [...trail, file]);
    cleared.add(file);
  };
  follow("src/cli/launch.ts", []);
  expect(cleared).toContain("src/store/games.ts");
  for (const { file } of imports) follow(file, []);
  expect(circles).toEqual([]);
});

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

it("no front end holds the database", () => {
  expect(filesOf("commands", "view", "bot", "web").filter((file) => /\bdb\b/.test(sourceOf(file)))).toEqual([]);
});

it("games are written in one place", () => {
  expect(importersOf("src/store/game-writes.js")).toEqual(["src/app/games/current.ts", "src/app/games/perform.ts"]);
  expect(sourceOf("src/app/games/current.ts")).toContain('import { touchGame } from "../../store/game-writes.js"');
});

it("only a mode's own files ask whether a game is theirs", () => {
  const asks = (file) => /\b(origin [!=]== "|game\.(raceId|day|lesson) [!=]==)/.test(sourceOf(file));
  const askers = filesOf("app", "view", "commands", "bot", "web").filter(asks);
  expect(askers).not.toEqual([]);
  expect(askers.filter((file) => !/race|daily|lesson/.test(file))).toEqual([]);
});

it("only the message command reads a message's text", () => {
  const readsText =
    /\bmessage\??\.(content|attachments(?!\.size)|embeds)|\b(content|attachments)\b[^=\n]*} = \S*message/;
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
