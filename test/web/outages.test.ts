import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { formatBoard, restoreBoard, restoreMoves } from "../../src/notation/write.js";
import { after, legalMoves, positionsAlong } from "../../src/puzzle/moves.js";
import { startDiscord, startWorld } from "../support/bot.js";
import { DESKTOP } from "../support/browser.js";
import { hasCaddy, startCaddy } from "../support/caddy.js";
import { exported, publicBoards } from "../support/chat.js";
import { describeOnPostgres, scratchFolder } from "../support/databases.js";
import { freePort } from "../support/postgres.js";
import { launchBot } from "../support/process.js";
import { seededRandom } from "../support/random.js";
import { describeWith, fullRun } from "../support/requirements.js";
import { slowLine } from "../support/slow-line.js";
import { batchOn, linkFor, visit } from "../support/web.js";
import { describeWebBoard } from "../support/web-page.js";

const FAR = "8 6 7/2 5 4/3 0 1";
const reached = (letters) => formatBoard(after(restoreBoard(FAR), restoreMoves(letters)));
const savedMoves = async (player) => (await exported(player)).games[0].log.map(({ moves }) => moves).join("");

/** With the rate limits that a host has by default, and as one process, which `kill -9` reaches with no warning. */
const launchWeb = (discord, env) => launchBot(discord, { RATE_LIMIT: "", MALLOC_MMAP_THRESHOLD_: "32768", ...env });

function wander(count) {
  const random = seededRandom(23);
  let letters = "";
  while (letters.length < count) {
    const choices = legalMoves(restoreBoard(reached(letters)));
    letters += choices[random(choices.length)];
  }
  return letters;
}

describeWebBoard("a page far from its server", (open) => {
  it("shows every key in the next frame, and loses none to kill -9", async () => {
    const [discord, port] = [await startDiscord(), await freePort()];
    const line = await slowLine(port, 150);
    onTestFinished(line.close);
    const env = { WEB_URL: `http://127.0.0.1:${line.port}`, WEB_PORT: String(port), DATA_DIR: scratchFolder() };
    const bot = await launchWeb(discord, env);
    const player = discord.player();
    await player.say(`/puzzle new board:${FAR}`);
    const tab = await open(await linkFor(player), DESKTOP);
    await tab.shows(FAR);
    // After each key, and before the next frame: the position that the tiles' own styles give.
    await tab.page.evaluate(() => {
      window.seen = [];
      addEventListener("keydown", () => {
        const cells = new Array(9).fill(0);
        for (const { style, value } of document.querySelectorAll("#board .tile")) {
          const [column, row = 0] = style.transform.match(/\d+/g).map((percent) => percent / 100);
          cells[row * 3 + column] = Number(value);
        }
        window.seen.push(cells);
      });
    });
    const letters = wander(150);
    const press = async (from, to) => {
      for (const letter of letters.slice(from, to)) await Promise.all([tab.keys(letter), sleep(1000 / 30)]);
    };

    await press(0, 45);
    await Promise.all([bot.kill("SIGKILL"), press(45, 90)]);
    await tab.says(/Offline\. Play on: \d+ moves/);
    await Promise.all([launchWeb(discord, env), press(90, 120)]);
    await expect.poll(() => tab.page.locator("#connection").innerText()).toBe("");
    await press(120, 150);

    const expected = positionsAlong(restoreBoard(FAR), restoreMoves(letters)).map(({ cells }) => [...cells]);
    expect(await tab.page.evaluate(() => window.seen)).toEqual(expected.slice(1));
    // The wander passes through its last position earlier too, so only the moves tell that all have arrived.
    await expect.poll(() => savedMoves(player), { interval: 2000 }).toBe(letters);
    expect(await player.position()).toBe(reached(letters));
  });

  it("keeps unsent moves over a reload, and gives them up if the game has moved on", async () => {
    const port = await freePort();
    const line = await slowLine(port, 0);
    onTestFinished(line.close);
    const { player } = await startWorld({ web: { port, address: () => `http://127.0.0.1:${line.port}` } });
    await player.say(`/puzzle new board:${FAR}`);
    const tab = await open(await linkFor(player), DESKTOP);
    await tab.shows(FAR);
    const address = tab.page.url();
    expect(address).not.toContain("#");

    line.cut();
    await tab.keys("UUL");
    await tab.says("3 moves will be sent");
    await tab.screenshot("offline");
    await tab.page.goto("about:blank");
    expect(await player.position()).toBe(FAR);
    line.mend();
    await tab.page.goto(address);
    await tab.shows(reached("UUL"));
    await expect.poll(() => savedMoves(player)).toBe("UUL");

    line.cut();
    await tab.keys("DD");
    await player.say("/move right");
    line.mend();
    await tab.says("moved on elsewhere");
    expect([await tab.position(), await savedMoves(player)]).toEqual([reached("UULR"), "UULR"]);
  });
});

describeOnPostgres("two processes", (newDatabase) => {
  /** Each runs one shard. The player is on the first. */
  async function startPair(WEB_URL) {
    const [discord, { url }] = [await startDiscord({ shards: 2 }), await newDatabase()];
    const ports = [await freePort(), await freePort()];
    const bots = await Promise.all(
      ports.map((port, shard) => {
        const own = { WEB_PORT: String(port), SHARD_IDS: String(shard) };
        return launchWeb(discord, { DATABASE_URL: url, SHARD_COUNT: "2", WEB_URL, ...own });
      }),
    );
    const player = discord.player().at({ guildId: String(2n ** 59n + 5n) });
    await player.say(`/puzzle new board:${FAR}`);
    return { ports, bots, player };
  }

  it("serve one game and one session, whichever a page reaches", async () => {
    const { ports, player } = await startPair("http://127.0.0.1/play");
    const link = await linkFor(player);
    const other = await visit(link, { port: ports[1] });
    await other.next("game");
    expect(await (await visit(link, { port: ports[0] })).closed).toEqual([1008, "bad-link"]);
    const own = await visit(link, { port: ports[0], secret: other.secret });
    await own.next("game");
    await player.say("/move up");
    await own.next("game");
    await other.ask(batchOn(await other.next("game"), "L"), "saved");
    expect(formatBoard((await own.next("game")).game.board)).toBe(reached("UL"));
    await expect.poll(() => publicBoards(player)).toEqual([reached("UL")]);
    await player.say("/mydata delete confirm:true");
    for (const page of [own, other]) expect(await page.closed).toEqual([1008, "deleted"]);
  });

  describeWith("Caddy", hasCaddy, "behind deploy/Caddyfile", () => {
    describeWebBoard("in a browser", (open) => {
      it.runIf(fullRun)("play over HTTPS under a path, also when one of them dies", async () => {
        const port = await freePort();
        const { ports, bots, player } = await startPair(`https://localhost:${port}/play`);
        await startCaddy(port, ports);
        const link = await linkFor(player);
        const tab = await open(link.replace("/#", "#"), { ...DESKTOP, ignoreHTTPSErrors: true });
        await tab.shows(FAR);
        await tab.keys("U");
        await expect.poll(() => player.position(), { interval: 1000 }).toBe(reached("U"));
        await bots[1].kill("SIGKILL");
        await tab.keys("L");
        await tab.page.reload();
        await tab.shows(reached("UL"));
        await expect.poll(() => player.position(), { interval: 1000 }).toBe(reached("UL"));
      });
    });
  });
});
