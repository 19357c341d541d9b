import {
  messages,
  parse,
  PGlite,
  protocol,
  type QueryOptions,
  type Results,
  type Transaction,
} from '@electric-sql/pglite';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../clock';

const { serialize } = protocol;

/** A kept statement settles on one plan, and none suits both a rare word and a common one. */
const SEARCHES = / like \$/;

interface Statement {
  name: string;
  parameterTypes: number[];
  /** The description of its rows, or nothing when it answers none. */
  columns: messages.BackendMessage[];
}

/**
 * PGlite parses, plans and describes a query each time it runs, in six exchanges. This keeps it as
 * a prepared statement, which runs in one. Of a query's options, only those that convert values
 * and rows apply.
 */
export class PreparingPglite extends PGlite {
  private prepared = 0;
  private readonly dropped: string[] = [];
  private readonly statements = new LRUCache<string, Statement>({
    max: 500,
    // A plan made for a small table must not outlast the table's growth.
    ttl: MINUTE,
    dispose: ({ name }) => this.dropped.push(name),
  });

  override async query<Row>(
    text: string,
    parameters?: unknown[],
    options?: QueryOptions,
  ): Promise<Results<Row>> {
    await this._checkReady();
    return this._runExclusiveTransaction(() => this.run(text, parameters, options));
  }

  override transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return super.transaction((tx) => {
      tx.query = (text, parameters, options) =>
        tx.closed
          ? Promise.reject(new Error('Transaction is closed'))
          : this.run(text, parameters, options);
      return work(tx);
    });
  }

  private run<Row>(
    text: string,
    parameters: unknown[] = [],
    options?: QueryOptions,
  ): Promise<Results<Row>> {
    return this.runExclusive(async () => {
      const { name, parameterTypes, columns } =
        this.statements.get(text) ?? (await this.prepare(text));
      if (SEARCHES.test(text)) this.statements.delete(text);
      const values = parameters.map((value, index) => {
        if (value === null || value === undefined) return null;
        const type = parameterTypes[index] ?? 0;
        return (options?.serializers?.[type] ?? this.serializers[type] ?? String)(value);
      });
      try {
        const answer = await this.exchange([
          serialize.bind({ statement: name, values }),
          serialize.execute({}),
        ]);
        const [results] = parse.parseResults([...columns, ...answer], this.parsers, options);
        return results as Results<Row>;
      } catch (error) {
        // A statement whose columns have changed would fail for ever.
        this.statements.delete(text);
        throw error;
      }
    });
  }

  private async prepare(text: string): Promise<Statement> {
    const name = `statement_${(this.prepared += 1)}`;
    const answer = await this.exchange([
      ...this.dropped.splice(0).map((old) => serialize.close({ type: 'S', name: old })),
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    ]);
    const statement = {
      name,
      parameterTypes: parse.parseDescribeStatementResults(answer),
      columns: answer.filter((message) => message instanceof messages.RowDescriptionMessage),
    };
    this.statements.set(text, statement);
    return statement;
  }

  /** Outside a transaction, the closing Sync commits. */
  private exchange(requests: Uint8Array[]): Promise<messages.BackendMessage[]> {
    return this.execProtocolStream(Buffer.concat([...requests, serialize.sync()]));
  }
}
