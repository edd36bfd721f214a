import { connect, createServer } from 'node:net';
import { sql } from 'drizzle-orm';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openPostgres } from '../../db/postgres.ts';
import { startPostgres } from '../../drill/cluster/postgres.ts';

describe('connections that fail in a transaction', () => {
  let postgres, proxy, database;
  /** What the network does when it sees a statement: `drop` the connection, `swallow` the statement, or nothing. */
  let fateOf = () => undefined;

  beforeAll(async () => {
    postgres = await startPostgres();
    const url = new URL(postgres.url);
    const port = Number(url.port);
    proxy = createServer((client) => {
      const server = connect(port, '127.0.0.1').on('error', () => {});
      server.pipe(client.on('error', () => {}).on('close', () => server.destroy()));
      client.on('data', (bytes) => {
        const fate = fateOf(bytes.toString());
        if (fate === 'drop') client.destroy();
        else if (fate !== 'swallow') server.write(bytes);
      });
    });
    await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
    url.port = String(proxy.address().port);
    database = openPostgres(url.href, pino({ level: 'silent' }));
    await database.db.execute(sql`create table notes (word text)`);
  });
  afterAll(async () => {
    await database.close();
    proxy.close();
    await postgres.remove();
  });

  test('are given back even when BEGIN fails, so the pool does not run dry', async () => {
    fateOf = (statement) => (statement.includes('begin') ? 'drop' : undefined);
    for (let tries = 0; tries < 12; tries++)
      await expect(database.db.transaction(async () => {})).rejects.toThrow('begin');
    fateOf = () => undefined;
    expect((await database.db.execute(sql`select 1 as one`)).rows).toEqual([{ one: 1 }]);
  });

  test('are not used again with the transaction still open', async () => {
    fateOf = (statement) => (statement.includes('rollback') ? 'swallow' : undefined);
    const halfDone = database.db.transaction(async (tx) => {
      await tx.execute(sql`insert into notes values ('half')`);
      throw new Error('no further');
    });
    await expect(halfDone).rejects.toThrow('rollback');
    await database.db.execute(sql`insert into notes values ('whole')`);
    expect((await database.db.execute(sql`select word from notes`)).rows).toEqual([{ word: 'whole' }]);
  });
});
