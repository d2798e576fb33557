import { type Hello, PROTOCOL } from "../protocol.js";
import { inBrowser, inTab } from "./storage.js";

type Pass = Pick<Hello, "secret" | "link">;

/** So many links can be opened again in the browser that used them. */
const REMEMBERED = 10;

function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A link's token is in the address's fragment, which no server or proxy sees, and is taken out of it at once. Each tab
 * keeps to its own session, since two players may share a browser. A tab with none takes the browser's newest.
 */
function findPass(): Pass {
  const link = /^#([\w-]{1,100})/.exec(location.hash)?.[1];
  const known = inBrowser.get<Pass[]>("passes") ?? [];
  if (!link) return inTab.get<Pass>("pass") ?? { secret: known[0]?.secret ?? newSecret() };
  history.replaceState(null, "", location.pathname);
  inTab.set("game", undefined);
  const pass = known.find((each) => each.link === link) ?? { secret: newSecret(), link };
  inBrowser.set("passes", [pass, ...known.filter((each) => each !== pass)].slice(0, REMEMBERED));
  return pass;
}

/** Who this tab is to the server, and which game it shows. */
export class Session {
  private readonly pass = findPass();
  private game = inTab.get<string>("game");

  constructor() {
    inTab.set("pass", this.pass);
    // A new link that is opened in this tab changes only the fragment.
    addEventListener("hashchange", () => location.reload());
  }

  hello(): Hello {
    const { pass, game } = this;
    return { type: "hello", protocol: PROTOCOL, secret: pass.secret, link: game ? undefined : pass.link, game };
  }

  showing(game: string | undefined): void {
    this.game = game;
    inTab.set("game", game);
  }

  /** The server does not know it, so it must not stand in the way of an older session that still works. */
  forget(): void {
    const others = inBrowser.get<Pass[]>("passes")?.filter(({ secret }) => secret !== this.pass.secret);
    inBrowser.set("passes", others);
  }
}
