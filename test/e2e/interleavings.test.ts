import fc from "fast-check";
import { expect, it } from "vitest";
import { startDiscord, startWorld } from "../support/bot.js";
import { ARROWS, boardIn, buttonOn, exported } from "../support/chat.js";
import { describeOnBoth } from "../support/databases.js";
import { sampled } from "../support/requirements.js";
import { searchGate } from "../support/solver.js";

// Each lies too far from the goal and from the others for a script to reach either.
const BOARDS = ["8 6 7/2 5 4/3 0 1", "0 8 7/6 5 4/3 2 1", "5 6 7/4 0 8/3 1 2"];
const STEPS = { up: -3, down: 3, left: -1, right: 1 };

/** The model shares no code with the bot. Undefined at the edge. */
function slid(position, direction) {
  const cells = position.split(/[ /]/);
  const from = cells.indexOf("0");
  const to = from + STEPS[direction];
  if (!cells[to] || (Math.abs(to - from) === 1 && Math.floor(to / 3) !== Math.floor(from / 3))) return undefined;
  [cells[from], cells[to]] = [cells[to], cells[from]];
  return [0, 3, 6].map((row) => cells.slice(row, row + 3).join(" ")).join("/");
}

const direction = fc.constantFrom(...Object.keys(STEPS));
const step = fc.oneof(
  { weight: 2, arbitrary: fc.tuple(fc.constant("begin"), fc.constantFrom(...BOARDS)) },
  { weight: 3, arbitrary: fc.tuple(fc.constant("type"), direction) },
  { weight: 4, arbitrary: fc.tuple(fc.constant("press"), direction, fc.nat()) },
  { weight: 2, arbitrary: fc.tuple(fc.constant("ask"), fc.constantFrom("/solve", "/hint")) },
  { weight: 2, arbitrary: fc.tuple(fc.constant("answer")) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("erase")) },
);

/** Plays a script as one player, and gives what the model says that the bot should hold. */
async function follow(script, player, hold, shows) {
  let held = { games: [], answers: 0 };
  const [boards, searches] = [[], []];
  const at = (position) => held.games.filter((game) => [game.start, game.position].includes(position));
  const post = (game, message) => {
    game.newest = message;
    boards.push({ game, message });
  };
  const move = (game, to) => {
    Object.assign(game, { position: to, moveCount: game.moveCount + 1 });
    held.current = game;
  };
  const steps = {
    async begin(start) {
      for (const original of at(start)) original.helped = true;
      held.current = { start, position: start, moveCount: 0, helped: false };
      held.games.push(held.current);
      post(held.current, await player.say(`/puzzle new board:${start}`));
    },
    async type(way) {
      const to = held.current && slid(held.current.position, way);
      const reply = await player.say(`/move ${way}`);
      expect(reply.ephemeral).toBe(!to);
      if (!to) return;
      move(held.current, to);
      post(held.current, reply);
    },
    // Any board will do, also one that has been deleted, as on a screen that has yet to hear of it.
    async press(way, pick) {
      if (boards.length === 0) return;
      const { game, message } = boards[pick % boards.length];
      const [shown, version] = [shows(message), shows.moves(message)];
      if (!slid(shown, way)) return;
      await player.press(message, buttonOn(message, ARROWS[way]).custom_id, { stale: true }).acknowledged;
      if (!held.games.includes(game)) return;
      if (version === game.moveCount) move(game, slid(shown, way));
      await expect.poll(() => shows(game.newest), { interval: 5 }).toBe(game.position);
    },
    async ask(line) {
      // A second search would be refused, and one on a stored plan is no search.
      if (!held.current || searches.length > 0 || held.current.planned) return;
      const { position } = held.current;
      const [reply, release] = await hold(() => player.say(line), player.id);
      searches.push({ reply, release, line, position, asked: at(position), game: held.current, before: held });
    },
    async answer() {
      const search = searches.pop();
      search?.release();
      const reply = await search?.reply;
      if (!search) return;
      expect(reply.content.includes("nothing was saved")).toBe(search.before !== held);
      if (search.before !== held) return;
      for (const game of [...search.asked, ...at(search.position)]) game.helped = true;
      search.game.planned = true;
      if (search.line === "/solve") held.answers++;
    },
    async erase() {
      await player.say("/mydata delete confirm:true");
      held = { games: [], answers: 0 };
    },
  };
  for (const [name, ...args] of [...script, ["answer"]]) await steps[name](...args);
  return held;
}

describeOnBoth("commands, presses, slow searches and deletions of several players", (newDatabase) => {
  it("leave what a simple model says, however they interleave", async () => {
    const now = Date.now();
    const { discord, bot } = await startWorld({
      database: await newDatabase(),
      discord: await startDiscord({ now: () => now }),
    });
    const hold = searchGate(bot);
    const [pictures, counts] = [new Map(), new Map()];
    discord.on("message", ({ id, content }) => counts.set(id, Number(/(\d+) move/.exec(content)?.[1])));
    const shows = Object.assign(({ id }) => pictures.get(id), { moves: ({ id }) => counts.get(id) });
    discord.on("message", (message) => boardIn(message) && pictures.set(message.id, boardIn(message)));
    const scripts = fc.array(fc.array(step, { minLength: 8, maxLength: 16 }), { minLength: 3, maxLength: 3 });
    const check = async (script) => {
      const player = discord.player();
      const { games, current, answers } = await follow(script, player, hold, shows);
      const data = await exported(player);
      const summary = ({ start, position, moveCount, helped }) => ({ start, position, moveCount, helped });
      expect(data.games.map(summary)).toEqual(games.map(summary));
      expect(data.games.findIndex(({ id }) => id === data.currentGameId)).toBe(games.indexOf(current));
      expect(data.answers).toHaveLength(answers);
    };
    await fc.assert(
      fc.asyncProperty(scripts, async (each) => void (await Promise.all(each.map(check)))),
      { seed: 10, numRuns: sampled(25), endOnFailure: true },
    );
  });
});
