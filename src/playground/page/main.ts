import { type ChatState, type Outcome, PLAYERS, VALUE_PREFIX } from "../common/chat.js";
import { Composer } from "./composer.js";
import { openForm } from "./dialog.js";
import { byId, h, onClick } from "./dom.js";
import { Log } from "./log.js";
import { refreshRelativeTimes } from "./time.js";

const log = new Log(
  (message, id, values) =>
    values ? act("/select", { message, menu: id, ...asFields(values) }) : act("/press", { message, button: id }),
  (message, command) => log.follow(player().name, command, act("/use", { message, command })),
);
const composer = new Composer(
  ({ name, line, files }) => log.follow(player().name, name, act("/command", { ...files, line })),
  (line) => post("/suggest", { line }),
  (line, files) => post("/post", { ...files, line }),
);
let feed: EventSource | undefined;

function picked(group: string): string {
  return document.querySelector<HTMLInputElement>(`input[name=${group}]:checked`)?.value ?? "";
}

function player(): (typeof PLAYERS)[number] {
  return PLAYERS.find(({ id }) => id === picked("player")) ?? PLAYERS[0];
}

function seat(): URLSearchParams {
  return new URLSearchParams({ player: player().id, place: picked("place") });
}

type Fields = Readonly<Record<string, string | File>>;

function asFields(values: readonly string[] | Readonly<Record<string, string>>): Fields {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [VALUE_PREFIX + key, value]));
}

async function post(path: string, fields: Fields): Promise<Outcome> {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  try {
    return await (await fetch(`${path}?${seat()}`, { method: "POST", body })).json();
  } catch {
    return { error: "The playground cannot be reached. Is it still running?" };
  }
}

/** Posts something that the bot may answer with a form. */
async function act(path: string, fields: Fields): Promise<Outcome> {
  const outcome = await post(path, fields);
  const { form } = outcome;
  if (form) openForm(form, (typed) => post("/submit", { form: form.id, ...asFields(typed) }));
  return outcome;
}

function greet(): void {
  const inDm = picked("place") === "dm";
  byId("welcome-title").textContent = inDm ? `${player().name} and the bot` : "Welcome to the server";
  byId("welcome-text").textContent = inDm
    ? "Nobody else can see these messages. Type / for the commands."
    : "All the players share this channel, and the Moderator can manage it. Type / for the commands.";
}

/** Shows the channel as the chosen player sees it. The browser reconnects by itself, and gets the state anew. */
function connect(): void {
  feed?.close();
  greet();
  log.reset([]);
  byId("log").setAttribute("aria-busy", "true");
  history.replaceState(null, "", `?${seat()}`);
  feed = new EventSource(`/events?${seat()}`);
  feed.addEventListener("state", ({ data }) => {
    const { commands, messageCommands, suggestions, messages }: ChatState = JSON.parse(data);
    composer.offer(commands, suggestions);
    log.offer(messageCommands);
    log.reset(messages);
    byId("offline").hidden = true;
    byId("log").setAttribute("aria-busy", "false");
  });
  feed.addEventListener("message", ({ data }) => log.show(JSON.parse(data)));
  feed.addEventListener("error", () => {
    byId("offline").hidden = false;
  });
}

function setUpSwitches(): void {
  for (const [index, { id, name, short }] of PLAYERS.entries()) {
    const radio = h("input", { type: "radio", name: "player", value: id, checked: index === 0, "aria-label": name });
    byId("players").append(h("label", { "data-short": short }, radio, h("span", {}, name)));
  }
  const query = new URLSearchParams(location.search);
  for (const radio of document.querySelectorAll<HTMLInputElement>("input[type=radio]")) {
    if (query.get(radio.name) === radio.value) radio.checked = true;
    radio.addEventListener("change", connect);
  }
}

setUpTheme();
setUpSwitches();
onClick(byId("log"), "[data-command]", ({ dataset }) => composer.write(`${dataset.command} `));
setInterval(refreshRelativeTimes, 1000);
connect();
// On a phone the focus would bring up the keyboard over the welcome.
if (matchMedia("(hover: hover)").matches) byId("line").focus();

/** Follows the system until the reader picks a side. */
function setUpTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  dataset.theme = localStorage.getItem("theme") ?? system;
  byId("theme").addEventListener("click", () => {
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
    localStorage.setItem("theme", dataset.theme);
  });
}
