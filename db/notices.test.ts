import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openTestDatabase } from '../tests/support/database.ts';
import { announceChange } from './events.ts';
import { MAIL, notify } from './notices.ts';
import { users } from './schema/auth.ts';

let database;
beforeAll(async () => {
  database = await openTestDatabase();
});
afterAll(() => database.close());

test('a notice wakes its reader, and wakes the postman only for a reader with an account', async () => {
  const { db } = database;
  const woken = [];
  await database.listen((id) => woken.push(id));
  await expect.poll(() => announceChange(db, 'listening').then(() => woken)).toContain('listening');

  for (const id of ['guest', 'member']) {
    await db.insert(users).values({ id, name: id, email: `${id}@example.com`, isAnonymous: id === 'guest' });
    await notify(
      db,
      id,
      { title: 'Kettle' },
      { key: randomUUID(), kind: 'account', text: 'News.', ask: null },
    );
  }
  await expect.poll(() => woken.slice(woken.indexOf('guest'))).toEqual(['guest', 'member', MAIL]);
});
