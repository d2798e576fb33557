import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { scratchFolder } from "./databases.js";

export const hasCaddy = spawnSync("caddy", ["version"]).status === 0;

/** Runs `deploy/Caddyfile` as `https://localhost:port`, with a certificate of Caddy's own making. */
export async function startCaddy(port, upstreamPorts) {
  const folder = scratchFolder();
  const recipe = readFileSync(new URL("../../deploy/Caddyfile", import.meta.url), "utf8")
    .replace(/^example\.com/m, `localhost:${port}`)
    .replace("127.0.0.1:3001", upstreamPorts.map((each) => `127.0.0.1:${each}`).join(" "));
  const local = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects"];
  writeFileSync(join(folder, "Caddyfile"), `{\n${local.join("\n")}\ndefault_bind 127.0.0.1\n}\n${recipe}`);
  const caddy = spawn("caddy", ["run"], { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } });
  const ended = once(caddy, "close");
  onTestFinished(() => caddy.kill("SIGKILL") && ended);
  let log = "";
  caddy.stderr.on("data", (text) => (log += text));
  await vi.waitUntil(() => {
    if (caddy.exitCode !== null) throw new Error(`Caddy ended: ${log}`);
    return log.includes("certificate obtained successfully") && log.includes("serving initial configuration");
  }, 60_000);
}
