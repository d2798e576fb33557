// The image's health check. It reads the settings as the bot does, and exits with 0 only if /healthz is well.
import { isIPv6 } from "node:net";
import { loadSettings } from "../runtime/settings.js";

const { PORT, HTTP_HOST } = loadSettings(["PORT", "HTTP_HOST"]);
const response = await fetch(`http://${isIPv6(HTTP_HOST) ? `[${HTTP_HOST}]` : HTTP_HOST}:${PORT}/healthz`);
console.log(await response.text());
process.exitCode = response.ok ? 0 : 1;
