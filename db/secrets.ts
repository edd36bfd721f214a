import { randomBytes } from 'node:crypto';
import { onlyRow, type Db } from './database.ts';
import { secrets } from './schema/system.ts';

/** The secret of this name, made now if no process has made it yet. */
export async function sharedSecret(db: Db, name: string): Promise<string> {
  const rows = await db
    .insert(secrets)
    .values({ name, value: randomBytes(32).toString('hex') })
    .onConflictDoUpdate({ target: secrets.name, set: { name } })
    .returning();
  return onlyRow(rows).value;
}
