import { count, sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { onlyRow, type Db } from './database.ts';

export async function pingDatabase(db: Db): Promise<void> {
  await db.execute(sql`select 1`);
}

export async function isMigrated(db: Db, migrationsFolder: string): Promise<boolean> {
  const journal = sql`pg_tables where schemaname = 'drizzle' and tablename = '__drizzle_migrations'`;
  if (onlyRow(await db.select({ found: count() }).from(journal)).found === 0) return false;
  const { applied } = onlyRow(await db.select({ applied: count() }).from(sql`drizzle.__drizzle_migrations`));
  return applied >= readMigrationFiles({ migrationsFolder }).length;
}
