import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { PLAYERS } from "../../src/playground/common/chat.js";
import { isForeign } from "../../src/playground/http.js";
import { startPlayground } from "../../src/playground/index.js";
import { file, setUp, statusOf } from "./support.js";

async function start() {
  const world = await setUp();
  const playground = await startPlayground({ port: 0, host: "127.0.0.1", discord: world.discord });
  onTestFinished(() => playground.close());
  return { ...world, url: playground.url };
}

it.each([
  ["127.0.0.1", "localhost:3000", undefined, false],
  ["127.0.0.1", "[::1]:3000", "http://[::1]:3000", false],
  ["127.0.0.1", "192.0.2.1:3000", undefined, true],
  ["127.0.0.1", "127.0.0.1.other.invalid", undefined, true],
  ["127.0.0.1", undefined, undefined, true],
  ["127.0.0.1", "localhost:3000", "http://localhost:3001", true],
  ["127.0.0.1", "localhost:3000", "null", true],
  ["0.0.0.0", "192.0.2.1:8080", "http://192.0.2.1:8080", false],
  ["0.0.0.0", "192.0.2.1:8080", "http://192.0.2.2:8080", true],
  ["0.0.0.0", "other.invalid:8080", "http://other.invalid:8080", true],
  ["mine.invalid", "mine.invalid:8080", undefined, false],
])("bound to %s, Host %s with Origin %s is foreign: %s", (bound, host, origin, foreign) => {
  expect(isForeign({ headers: { host, origin } }, bound)).toBe(foreign);
});

describe("both servers", () => {
  it.each([{ host: "other.invalid" }, { origin: "http://other.invalid" }])("refuse %j", async (headers) => {
    const { url, discord } = await start();
    const authorization = `Bot ${discord.token}`;
    expect(await statusOf(url, headers)).toBe(403);
    expect(await statusOf(`${url}/command?player=${PLAYERS[0].id}`, headers, "POST")).toBe(403);
    expect(await statusOf(`${discord.apiUrl}/v10/users/@me`, { authorization })).toBe(200);
    expect(await statusOf(`${discord.apiUrl}/v10/users/@me`, { authorization, ...headers })).toBe(403);
    const [error] = await once(new WebSocket(`ws://${new URL(discord.apiUrl).host}?v=10`, { headers }), "error");
    expect(error.message).toContain("403");
  });
});

describe("the stand-in", () => {
  it.each([
    [50109, "application/json", "{"],
    [50035, "text/plain", "{}"],
    [50035, "multipart/form-data", "no boundary"],
    [
      50035,
      "multipart/form-data; boundary=b",
      '--b\r\nContent-Disposition: form-data; name="f"; filename="a"\r\n\r\ncut',
    ],
    [50035, "multipart/form-data; boundary=b", "no parts"],
  ])("answers %i to a malformed %s", async (code, type, body) => {
    const { discord, ping } = await setUp();
    const { id, token } = (await ping()).interaction;
    const url = `${discord.apiUrl}/v10/interactions/${id}/${token}/callback`;
    const response = await fetch(url, { method: "POST", headers: { "content-type": type }, body });
    expect(await response.json()).toMatchObject({ code });
  });

  it("refuses what it does not know", async () => {
    const { discord, client } = await setUp();
    await expect(client.rest.get("/channels/1/pins")).rejects.toMatchObject({ status: 404 });
    await expect(client.rest.delete("/gateway/bot")).rejects.toMatchObject({ status: 405 });
    await expect(client.rest.get("/applications/1/commands")).rejects.toMatchObject({ code: 10002 });
    expect(discord.refusals).toHaveLength(3);
  });
});

describe("the page's server", () => {
  it("rejects a busy port", async () => {
    const { url, discord } = await start();
    const second = startPlayground({ port: Number(new URL(url).port), host: "127.0.0.1", discord });
    await expect(second).rejects.toMatchObject({ code: "EADDRINUSE" });
  });

  it("serves its own files under a strict policy, and no others", async () => {
    const { url } = await start();
    expect((await fetch(url)).headers.get("content-security-policy")).toContain("default-src 'none'");
    for (const path of ["/page/none.js", "/page/main.ts", "/page/tsconfig.json", "/page/..%2findex.js", "/files/1/a"]) {
      expect(await statusOf(url + path)).toBe(404);
    }
  });

  it("never lets a bot's file run as a page", async () => {
    const { url, post } = await start();
    const [{ id }] = (await post({ files: [file("a.html")] })).message.attachments;
    const { headers } = await fetch(`${url}/files/${id}/a.html`);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-disposition": "attachment",
      "x-content-type-options": "nosniff",
    });
  });

  it("names what is wrong with a request", async () => {
    const { url } = await start();
    const answer = async (path, fields, player = PLAYERS[0].id) => {
      const body = new FormData();
      for (const [name, value] of Object.entries(fields)) body.append(name, value);
      const response = await fetch(`${url}${path}?player=${player}`, { method: "POST", body });
      return `${response.status} ${(await response.json()).error}`;
    };
    expect(await answer("/command", { line: "/ping" }, "1")).toBe("400 There is no such player.");
    expect(await answer("/command", { line: "/order" })).toBe("400 /order needs one of: tea, cake.");
    expect(await answer("/press", { message: "1", button: "a" })).toMatch(/^400 That message is gone/);
    expect(await answer("/press", { button: "x".repeat(300_000) })).toMatch(/^413/);
    expect(await answer("/command", { photo: new Blob([Buffer.alloc(51 * 2 ** 20)]) })).toMatch(/^413 .*50 MB/);
  });
});
