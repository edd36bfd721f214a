import { join } from 'node:path';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newDataFolder } from '../tests/support/database.ts';
import { PreparedPGlite } from './prepared-pglite.ts';

let client;
beforeAll(async () => {
  client = new PreparedPGlite(join(newDataFolder(), 'postgres'), { extensions: { pg_trgm } });
  await client.exec('create table things (id int primary key deferrable initially deferred)');
});
afterAll(() => client.close());

const INSERT = 'insert into things values ($1)';
const kept = async () => (await client.exec('select name, statement from pg_prepared_statements'))[0].rows;
const namesOf = async (text) =>
  (await kept()).filter(({ statement }) => statement === text).map(({ name }) => name);

test('a statement is prepared once, and answers as an unprepared one does', async () => {
  const text =
    'select $1::text as a, $2::jsonb as b, $3::int[] as c, $4::bytea as d, $5::bool as e, $6::date as f';
  const values = ["केतली's", { a: [1] }, [1, 2], new Uint8Array([0, 255]), false, null];
  const plain = await client.query(`${text} where 'kettle' @@ 'kettle'`, values);
  expect(await client.query(text, values)).toEqual(plain);
  expect(await client.transaction((tx) => tx.query(text, values))).toEqual(plain);
  expect(await namesOf(text)).toHaveLength(1);
  expect((await kept()).filter(({ statement }) => statement.includes('@@'))).toEqual([]);
});

test('an error in parsing, running or committing reaches the caller, and the next query is unharmed', async () => {
  await client.query(INSERT, [1]);
  await expect(client.query('select from nowhere')).rejects.toMatchObject({ code: '42P01' });
  await expect(client.query(INSERT, ['x'])).rejects.toMatchObject({ code: '22P02' });
  await expect(client.query(INSERT, [null])).rejects.toMatchObject({ code: '23502' });
  await expect(client.query(INSERT, [1])).rejects.toMatchObject({ code: '23505' });
  expect((await client.query('select id from things')).rows).toEqual([{ id: 1 }]);
});

test('a query from outside neither joins a transaction nor is undone with it', async () => {
  const outside = [];
  let ended;
  const undone = client.transaction(async (tx) => {
    ended = tx;
    outside.push(client.query(INSERT, [3]));
    await tx.query(INSERT, [2]);
    await tx.query(INSERT, [null]);
  });
  await expect(undone).rejects.toMatchObject({ code: '23502' });
  await Promise.all(outside);
  await expect(ended.query(INSERT, [4])).rejects.toThrow('closed');
  expect((await client.query('select id from things where id > 1')).rows).toEqual([{ id: 3 }]);
});

test('a slow statement is planned afresh, and only so many are kept', async () => {
  const slow = 'select pg_sleep($1)';
  await client.query(slow, [0.25]);
  const [first] = await namesOf(slow);
  await client.query(slow, [0]);
  expect(await namesOf(slow)).toEqual([expect.not.stringMatching(`^${first}$`)]);

  for (let each = 0; each < 320; each++) await client.query(`select ${each}`);
  expect(await kept()).toHaveLength(300);
});
