import { createHash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { onlyRow, type Db } from './database.ts';
import { agentKeys, users } from './schema/auth.ts';

export type AgentKeyRow = typeof agentKeys.$inferSelect;

const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');

export async function insertAgentKey(
  db: Db,
  ownerId: string,
  name: string,
  key: string,
): Promise<AgentKeyRow> {
  return onlyRow(
    await db
      .insert(agentKeys)
      .values({ ownerId, name, hash: hashOf(key), hint: key.slice(-4) })
      .returning(),
  );
}

export async function ownerOfAgentKey(
  db: Db,
  key: string,
): Promise<{ id: string; suspendedFor: string | null } | undefined> {
  const [row] = await db
    .select({ id: users.id, suspendedFor: users.suspendedFor })
    .from(agentKeys)
    .innerJoin(users, eq(users.id, agentKeys.ownerId))
    .where(eq(agentKeys.hash, hashOf(key)));
  return row;
}

export function agentKeysOf(db: Db, ownerId: string): Promise<AgentKeyRow[]> {
  return db.select().from(agentKeys).where(eq(agentKeys.ownerId, ownerId)).orderBy(agentKeys.createdAt);
}

export async function deleteAgentKey(db: Db, ownerId: string, id: string): Promise<boolean> {
  return (
    (
      await db
        .delete(agentKeys)
        .where(and(eq(agentKeys.id, id), eq(agentKeys.ownerId, ownerId)))
        .returning()
    ).length > 0
  );
}
