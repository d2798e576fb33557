import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import { solve } from "../../src/index.js";
import { opposite } from "../../src/puzzle/moves.js";
import { PROTOCOL } from "../../src/web/protocol.js";
import { buttonsOf } from "./chat.js";

/** The address behind a message's link button. */
export function linkIn(message) {
  const url = buttonsOf(message).find((button) => button.url)?.url;
  if (!url) throw new Error(`There is no link under: ${message.content}`);
  return url;
}

export async function linkFor(player) {
  return linkIn(await player.say("/puzzle web"));
}

export function newSecret() {
  return randomBytes(32).toString("hex");
}

/** A WebSocket to the page at `address`, with no browser. `port` reaches a process other than the one that it names. */
export async function openSocket(address, { port = undefined, origin = new URL(address).origin } = {}) {
  const url = Object.assign(new URL("socket", address), { protocol: "ws:" }, port && { port });
  const socket = new WebSocket(url, { origin });
  const [heard, unread] = [[], []];
  const arrivals = new EventEmitter();
  socket.on("message", (data, isBinary) => {
    heard.push(isBinary ? { type: "photo", bytes: data } : JSON.parse(String(data)));
    unread.push(heard.at(-1));
    arrivals.emit("any");
  });
  /** Resolves to the code and the reason. */
  const closed = new Promise((resolve) => socket.on("close", (code, reason) => resolve([code, String(reason)])));
  void closed.then(() => arrivals.emit("any"));
  await once(socket, "open");
  const page = {
    socket,
    heard,
    unread,
    closed,
    send: (message) => socket.send(JSON.stringify(message)),
    /** Takes the oldest unread message of this type, when there is one. */
    async next(type) {
      for (;;) {
        const index = unread.findIndex((message) => message.type === type);
        if (index >= 0) return unread.splice(index, 1)[0];
        if (socket.readyState === WebSocket.CLOSED) throw new Error(`No "${type}" came, but ${await closed}`);
        await once(arrivals, "any");
      }
    },
    /** Sends a message, and gives the answer of this type. */
    ask(message, type) {
      page.send(message);
      return page.next(type);
    },
  };
  return page;
}

/** Opens a link as its page would. `hello` overrides what the page would say. */
export async function visit(link, { port = undefined, ...hello } = {}) {
  const page = await openSocket(link, { port });
  const said = { secret: newSecret(), link: new URL(link).hash.slice(1) || undefined, ...hello };
  page.send({ type: "hello", protocol: PROTOCOL, ...said });
  return Object.assign(page, { secret: said.secret });
}

/** Types a command that begins a game, and opens that game. `shown` is the page's first `game` message. */
export async function playOnPage(player, line, options = undefined) {
  const message = await player.say(line, options);
  const link = await linkFor(player);
  const page = await visit(link);
  return { message, link, page, shown: await page.next("game") };
}

/** One command for each of the blank's letters, made on a `game` message's snapshot. */
export function batchOn({ serial, game }, letters, gap = 100) {
  return { type: "moves", serial, version: game.version, commands: [...letters].map((moves) => ({ moves, gap })) };
}

/** For a `game` message's board, as an outside solver would find it. Each `wasted` adds two moves. */
export async function shortestFor({ game }, wasted = 0) {
  const { moves } = await solve(game.board, { goal: game.goal });
  return (moves[0] + opposite(moves[0])).repeat(wasted) + moves;
}
