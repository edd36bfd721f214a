import { and, eq, exists, sql } from 'drizzle-orm';
import { alias, getTableConfig, type PgColumn } from 'drizzle-orm/pg-core';
import { toSnakeCase } from 'drizzle-orm/casing';
import { HOLDINGS } from './accounts/holdings.ts';
import type { Db } from './database.ts';
import { users } from './schema/auth.ts';
import { profiles } from './schema/listings.ts';
import { reports } from './schema/moderation.ts';

/** Every column that names a user, but for those whose rows end with the user. */
const OWNER_COLUMNS: PgColumn[] = HOLDINGS.flatMap(({ table }) =>
  getTableConfig(table).foreignKeys.flatMap((key) => {
    const { foreignTable, columns } = key.reference();
    return foreignTable === users && key.onDelete !== 'cascade' ? columns : [];
  }),
);

/**
 * Gives a guest's records to the account they signed up or in as, or a deleted account's to its stand-in.
 * No workflow holds a user's id, so deals carry on.
 */
export async function transferOwnership(db: Db, fromId: string, toId: string): Promise<void> {
  await db.transaction(async (tx) => {
    // Listings first, as every turn and every step of a deal locks them, so that neither side waits on the other.
    await tx.execute(
      sql`select from listings where owner_id = ${fromId} or id in (select listing_id from conversations where buyer_id = ${fromId}) order by id for update`,
    );
    // An account that already has a profile, or the same report open, keeps its own.
    const theirs = alias(profiles, 'theirs');
    await tx
      .delete(profiles)
      .where(
        and(eq(profiles.ownerId, fromId), exists(tx.select().from(theirs).where(eq(theirs.ownerId, toId)))),
      );
    await tx
      .delete(reports)
      .where(
        sql`reporter_id = ${fromId} and is_open and subject_id in (select subject_id from ${reports} where reporter_id = ${toId} and is_open)`,
      );
    for (const { table, name } of OWNER_COLUMNS) {
      const column = sql.identifier(toSnakeCase(name));
      await tx.execute(sql`update ${table} set ${column} = ${toId} where ${column} = ${fromId}`);
    }
  });
}
