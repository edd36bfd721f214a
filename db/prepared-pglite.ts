import {
  messages,
  parse,
  PGlite,
  protocol,
  type QueryOptions,
  type Results,
  type Transaction,
} from '@electric-sql/pglite';
import { onlyRow } from './database.ts';
import { isWorthKeeping, MAX_STATEMENTS } from './prepared-statements.ts';

const { serialize } = protocol;

/** Nothing else renews a plan as its tables grow. So a slow statement is always planned afresh, and a quick one seldom. */
const PLAN_LASTS_FOR_MS_OF_WORK = 200;

interface Statement {
  name: string;
  /** The types of its parameters and columns. */
  description: messages.BackendMessage[];
  workedMs: number;
}

/** PGlite parses and plans a query each time, which costs more than running most of ours. This one remembers. */
export class PreparedPGlite extends PGlite {
  /** The least recently used comes first. */
  readonly #statements = new Map<string, Statement>();
  #named = 0;

  override async query<Row>(
    text: string,
    params: unknown[] = [],
    options?: QueryOptions,
  ): Promise<Results<Row>> {
    if (!isWorthKeeping(text)) return super.query(text, params, options);
    await this._checkReady();
    return this._runExclusiveTransaction(() => this.#run(text, params, options));
  }

  override transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return super.transaction((tx) => {
      const unprepared = tx.query.bind(tx);
      tx.query = (text, params = [], options) =>
        tx.closed || !isWorthKeeping(text)
          ? unprepared(text, params, options)
          : this.#run(text, params, options);
      return work(tx);
    });
  }

  #run<Row>(text: string, params: unknown[], options?: QueryOptions): Promise<Results<Row>> {
    return this.runExclusive(async () => {
      const statement = await this.#statementFor(text);
      const types = parse.parseDescribeStatementResults(statement.description);
      const values = params.map((param, index) =>
        param === null || param === undefined ? null : (this.serializers[types[index] ?? 0] ?? String)(param),
      );
      const startedMs = performance.now();
      const replies = await this.#send(
        serialize.bind({ statement: statement.name, values }),
        serialize.execute(),
      );
      statement.workedMs += performance.now() - startedMs;
      return onlyRow(
        parse.parseResults([...statement.description, ...replies], this.parsers, options),
      ) as Results<Row>;
    });
  }

  async #statementFor(text: string): Promise<Statement> {
    if ((this.#statements.get(text)?.workedMs ?? 0) > PLAN_LASTS_FOR_MS_OF_WORK) await this.#forget(text);
    const statement = this.#statements.get(text) ?? (await this.#prepare(text));
    this.#statements.delete(text);
    this.#statements.set(text, statement);
    const [oldest = text] = this.#statements.keys();
    if (this.#statements.size > MAX_STATEMENTS) await this.#forget(oldest);
    return statement;
  }

  async #prepare(text: string): Promise<Statement> {
    const name = `s${this.#named++}`;
    const description = await this.#send(
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    return { name, description, workedMs: 0 };
  }

  async #forget(text: string): Promise<void> {
    await this.#send(serialize.close({ type: 'S', name: this.#statements.get(text)?.name }));
    this.#statements.delete(text);
  }

  /** Node's file system is written to at once, so there is nothing to sync. */
  #send(...requests: Uint8Array[]): Promise<messages.BackendMessage[]> {
    return this.execProtocolStream(Buffer.concat([...requests, serialize.sync()]), { syncToFs: false });
  }
}
