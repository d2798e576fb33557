import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from "kysely";
import { LRUCache } from "lru-cache";
import pg from "pg";
import type { Statement } from "./transaction.js";

// Kysely's own driver makes a round trip of each statement, which is six for a move. This one makes three.

/** Each connection keeps its prepared statements for life, so only so many get a name, and only common ones. */
const PREPARED = { afterUses: 20, most: 100 };
const COMMIT = CompiledQuery.raw("commit");
const ROLLBACK = CompiledQuery.raw("rollback");

type NameOf = (text: string) => string | undefined;

/** The server parses and plans a statement that has a name only once on each connection. */
function statementNames(): NameOf {
  const names = new Map<string, string>();
  const uses = new LRUCache<string, number>({ max: PREPARED.most });
  return (text) => {
    if (names.has(text) || names.size >= PREPARED.most) return names.get(text);
    const count = (uses.get(text) ?? 0) + 1;
    uses.set(text, count);
    if (count >= PREPARED.afterUses) names.set(text, `s${names.size}`);
    return names.get(text);
  };
}

/** One loan of a client in pipeline mode. A statement whose result nobody reads goes in the same packet as the next. */
class Connection implements DatabaseConnection {
  private opening?: CompiledQuery;
  private held: CompiledQuery[] = [];
  private inTransaction = false;
  /**
   * Unless the server itself has refused a statement inside a transaction, nobody knows what state the connection is in.
   * Lent again, it might be inside a transaction that never commits.
   */
  private doubt?: Error;

  constructor(
    private readonly client: pg.PoolClient,
    private readonly nameOf: NameOf,
  ) {}

  begin({ isolationLevel, accessMode }: TransactionSettings): void {
    const words = ["begin", isolationLevel && `isolation level ${isolationLevel}`, accessMode];
    this.opening = CompiledQuery.raw(words.filter(Boolean).join(" "));
    this.inTransaction = true;
  }

  async executeQuery<Row>(statement: Statement): Promise<QueryResult<Row>> {
    if (statement.mayWait && this.inTransaction) {
      this.held.push(statement);
      return { rows: [] };
    }
    const { command, rowCount, rows } = await this.sendWithHeld(statement);
    return { rows, numAffectedRows: command === "SELECT" ? undefined : BigInt(rowCount ?? 0) };
  }

  /** If a statement before it has failed, the server rolls back instead. */
  async commit(): Promise<void> {
    this.inTransaction = false;
    const { command } = await this.sendWithHeld(COMMIT);
    if (command !== "COMMIT") throw new Error("The transaction was rolled back, since one of its statements failed");
  }

  async rollback(): Promise<void> {
    const hasBegun = !this.opening;
    this.opening = undefined;
    this.held = [];
    this.inTransaction = false;
    if (hasBegun) await this.send([ROLLBACK]);
  }

  release(): void {
    this.client.release(this.doubt);
  }

  streamQuery(): never {
    throw new Error("Results are read in pages, not streamed");
  }

  private async sendWithHeld(statement: CompiledQuery): Promise<pg.QueryResult> {
    const { opening } = this;
    const statements = [...this.held.splice(0), statement];
    this.opening = undefined;
    if (!opening) return this.send(statements);
    if (statements.every(({ query }) => query.kind === "SelectQueryNode")) return this.send([opening, ...statements]);
    // A write that followed a failed `begin` in one packet would commit by itself.
    await this.send([opening]);
    return this.send(statements);
  }

  /** Gives the last result, or the first failure. */
  private async send(statements: readonly CompiledQuery[]): Promise<pg.QueryResult> {
    if (this.doubt) throw this.doubt;
    const { stream } = this.client.connection;
    stream.cork();
    const results = statements.map((statement) => this.query(statement));
    stream.uncork();
    return (await Promise.all(results))[results.length - 1];
  }

  private async query({ sql: text, parameters }: CompiledQuery): Promise<pg.QueryResult> {
    const name = parameters.length > 0 ? this.nameOf(text) : undefined;
    return this.client.query({ name, text, values: [...parameters] }).catch((error) => {
      if (!(error instanceof pg.DatabaseError) || /^(begin|commit|rollback)/.test(text)) this.doubt ??= error;
      throw error;
    });
  }
}

export class PipelineDriver implements Driver {
  private readonly nameOf = statementNames();

  constructor(private readonly pool: pg.Pool) {}

  async init(): Promise<void> {}

  async acquireConnection(): Promise<Connection> {
    return new Connection(await this.pool.connect(), this.nameOf);
  }

  async beginTransaction(connection: Connection, settings: TransactionSettings): Promise<void> {
    connection.begin(settings);
  }

  commitTransaction(connection: Connection): Promise<void> {
    return connection.commit();
  }

  rollbackTransaction(connection: Connection): Promise<void> {
    return connection.rollback();
  }

  async releaseConnection(connection: Connection): Promise<void> {
    connection.release();
  }

  destroy(): Promise<void> {
    return this.pool.end();
  }
}
