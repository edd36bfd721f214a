import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newDataFolder } from '../tests/support/database.ts';
import { checkpointIfDue, vacuumWhatIsDue } from './embedded-upkeep.ts';
import { openEmbeddedDatabase } from './embedded.ts';

test('writing and deleting for ever takes no more disk', async ({ onTestFinished }) => {
  const folder = join(newDataFolder(), 'postgres');
  const database = await openEmbeddedDatabase(folder);
  onTestFinished(() => database.close());
  const client = database.db.$client;
  await client.exec('create table files (content bytea)');
  const content = randomBytes(5_000_000);
  const sizes = [];
  for (let round = 0; round < 6; round++) {
    const { rows } = await client.query(
      `insert into files values ($1) returning content, pg_total_relation_size('files') as bytes`,
      [content],
    );
    expect(content.equals(rows[0].content)).toBe(true);
    await client.exec('delete from files; select pg_stat_force_next_flush()');
    await vacuumWhatIsDue(client);
    await checkpointIfDue(client);
    sizes.push({ table: rows[0].bytes, segments: readdirSync(join(folder, 'pg_wal')).length });
  }
  expect(sizes[5].table).toBeLessThan(2 * content.length);
  expect(sizes[5].segments).toBeLessThanOrEqual(sizes[2].segments + 1);
});

test('a log that cannot be written ends the process with the cause', () => {
  const folder = join(newDataFolder(), 'postgres');
  const program = `
    const { db } = await (await import('./db/embedded.ts')).openEmbeddedDatabase(process.argv[1]);
    (await import('node:fs')).rmSync(process.argv[1] + '/pg_wal', { recursive: true });
    await db.execute('create table numbers as select generate_series(1, 100000)');`;
  const args = ['--import=tsx', '--input-type=module', '--eval', program, folder];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^underbid: the embedded database has stopped: could not .*pg_wal.*\n$/),
  });
});
