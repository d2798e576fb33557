import { expect, it } from "vitest";
import { buttonId, readButtonId } from "../../src/view/buttons.js";

const gameId = "15";
const answerId = "15";

it.each([
  ["tile:15:7", { gameId, tile: 7 }],
  ["undo:15", { gameId }],
  ["flip:15:tile", { gameId, convention: "tile" }],
  ["play:15:0:L", { gameId, version: 0, move: "L" }],
  ["step:15:12:3", { answerId, step: 12, place: 3 }],
  ["share:15:0", { answerId, step: 0 }],
  ["daily:4x4", { size: "4x4" }],
  ["erase:15", { playerId: "15" }],
  ["new", {}],
  ["slide:15:U", { gameId, move: "U" }],
  ...["hint", "resume", "photo", "another", "result", "review", "replay"].map((name) => [`${name}:15`, { gameId }]),
  ...["offer", "retry", "watch", "share"].map((name) => [`${name}:15`, { answerId }]),
])("reads and writes %s", (id, fields) => {
  const [name] = id.split(":");
  expect(readButtonId(id)).toEqual({ name, fields });
  expect(buttonId(name, fields)).toBe(id);
});

it.each(["", "constructor", "slide", "slide:15:X", "tile:15:many", "play:15::U"])("does not know %j", (id) => {
  expect(readButtonId(id)).toBeUndefined();
});
