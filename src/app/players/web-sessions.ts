// A link lets one browser in, which then proves itself by a secret of its own making. Only hashes of both are stored.
import { createHash, randomBytes } from "node:crypto";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { extendWebSession, findWebSession, insertLink, trimWebSessions } from "../../store/web-sessions.js";
import { type App, claimPlayer, type Request, sessionOf, type Transaction, transact } from "../request.js";

export const WEB_SESSIONS = {
  linkMs: 10 * 60_000,
  idleMs: 12 * 60 * 60_000,
  /** Of unused links, and again of sessions. One more ends the oldest. */
  mostPerPlayer: 10,
};

/** Whom a browser plays as, and in the name of which server. */
export interface WebSession extends Pick<Request, "playerId" | "name" | "serverId"> {
  readonly linkHash: string;
  /** What its link was for. The front ends agree on its meaning. */
  readonly opens?: string;
}

export type SessionProblem = { readonly code: "bad-link" | "no-session" | "deleted" };

/** Both are random and long, so a slow hash would add nothing. */
function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

/** Gives the link's token, which is then known nowhere else. */
export async function createLink(tx: Transaction, opens?: string): Promise<string> {
  const { playerId, name, serverId, at } = tx.request;
  const token = randomBytes(24).toString("base64url");
  await claimPlayer(tx);
  await trimWebSessions(tx.db, playerId, "links", WEB_SESSIONS.mostPerPlayer - 1);
  await insertLink(tx.db, {
    link_hash: hashOf(token),
    player_id: playerId,
    name,
    guild_id: serverId ?? null,
    opens: opens ?? null,
    created_at: at,
    expires_at: at + WEB_SESSIONS.linkMs,
  });
  return token;
}

/** Lets in a browser that has a session, or else an unused link. */
export async function letIn(
  app: App,
  key: string,
  { secret, link }: { readonly secret: string; readonly link?: string },
): Promise<Result<WebSession, SessionProblem>> {
  const [at, secretHash] = [app.now(), hashOf(secret)];
  const refusal = fail({ code: link === undefined ? "no-session" : "bad-link" });
  const known = await findWebSession(app.db, "secret_hash", secretHash, at);
  const row = known ?? (link && (await findWebSession(app.db, "link_hash", hashOf(link), at)));
  if (!row || (row.secret_hash ?? secretHash) !== secretHash) return refusal;
  const { link_hash: linkHash, player_id: playerId, name } = row;
  const session = { linkHash, playerId, name, serverId: row.guild_id ?? undefined, opens: row.opens ?? undefined };
  return transact(sessionOf(app, { key, at, playerId, name }), async (tx) => {
    // Only now is the player locked, so of two browsers with one link the second sees the first.
    const held = await findWebSession(tx.db, "link_hash", linkHash, at);
    if (!held || (held.secret_hash ?? secretHash) !== secretHash) return refusal;
    if (!held.secret_hash && (await trimWebSessions(tx.db, playerId, "sessions", WEB_SESSIONS.mostPerPlayer - 1))) {
      tx.announce("player", playerId);
    }
    await extendWebSession(tx.db, linkHash, secretHash, at + WEB_SESSIONS.idleMs);
    return ok(session);
  });
}

/** Gives the time at which it expires. A session that `isInUse` is not idle, so that time is put off. */
export async function checkSession(
  { db, player, request }: Transaction,
  { linkHash }: WebSession,
  isInUse: boolean,
): Promise<Result<number, SessionProblem>> {
  const row = await findWebSession(db, "link_hash", linkHash, request.at);
  if (!row?.secret_hash) return fail({ code: player.firstRequest === undefined ? "deleted" : "no-session" });
  if (!isInUse) return ok(row.expires_at);
  await extendWebSession(db, linkHash, row.secret_hash, request.at + WEB_SESSIONS.idleMs);
  return ok(request.at + WEB_SESSIONS.idleMs);
}
