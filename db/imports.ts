// An import writes the shop's next version in short steps, unseen, and then moves one pointer. So it is all or
// nothing, and never holds up other requests, even on the embedded database with its one transaction at a time.
import { randomUUID } from 'node:crypto';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { and, eq, getTableColumns, gt, isNotNull, lt, lte, ne, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { ColumnMapping } from '../shared/catalog/columns.ts';
import type { Preview } from '../shared/shop/import/schemas.ts';
import type { StoredItem } from '../shared/shop/item.ts';
import { onlyRow, type Db } from './database.ts';
import { announceChange } from './events.ts';
import { STORED_COLUMNS } from './items.ts';
import { tellOfHeldImport } from './moderation/holds.ts';
import { followItems } from './reservations.ts';
import { catalogImports, columnChoices, importChunks, items, shops } from './schema/shops.ts';
import { withShop, type ShopRow } from './shops.ts';

export type ImportRow = Omit<typeof catalogImports.$inferSelect, 'preview'>;

export const ROWS_A_CHUNK = 250;
const ROWS_A_DELETE = 1_000;

const { preview: _preview, ...allButPreview } = getTableColumns(catalogImports);

export async function rememberedChoices(db: Db, shopId: string): Promise<ColumnMapping> {
  const [row] = await db.select().from(columnChoices).where(eq(columnChoices.shopId, shopId));
  return row?.mapping ?? {};
}

/** `shop` is as it was when the plan was made. Null when a newer upload took its place meanwhile. */
export async function stageImport(
  db: Db,
  { id: shopId, revision }: ShopRow,
  file: Pick<typeof catalogImports.$inferSelect, 'preview' | 'mapping' | 'createdAt'>,
  rows: StoredItem[],
): Promise<string | null> {
  const id = randomUUID();
  const chunks = Math.ceil(rows.length / ROWS_A_CHUNK);
  await withShop(db, shopId, async (tx, { importingId }) => {
    // Only the latest preview is kept.
    await tx
      .delete(catalogImports)
      .where(
        and(eq(catalogImports.shopId, shopId), importingId ? ne(catalogImports.id, importingId) : undefined),
      );
    await tx.insert(catalogImports).values({ ...file, id, shopId, revision, chunks });
  });
  for (let number = 0; number < chunks; number++) {
    const part = rows.slice(number * ROWS_A_CHUNK, (number + 1) * ROWS_A_CHUNK);
    const isKept = await withShop(db, shopId, async (tx) => {
      if (!(await findImport(tx, id))) return false;
      await tx.insert(importChunks).values({ importId: id, number, items: part });
      return true;
    });
    if (!isKept) return null;
    await letOthersRun();
  }
  return id;
}

/** A preview holds a whole catalogue, and one that has waited a week will not be applied. */
export async function dropOldPreviews(db: Db): Promise<void> {
  const isOld = and(
    eq(catalogImports.isDone, false),
    lt(catalogImports.createdAt, sql`now() - interval '7 days'`),
  );
  for (const { id, shopId } of await db.select(allButPreview).from(catalogImports).where(isOld)) {
    await withShop(db, shopId, async (tx, { importingId }) => {
      if (importingId !== id) await tx.delete(catalogImports).where(and(eq(catalogImports.id, id), isOld));
    });
    await letOthersRun();
  }
}

export async function findImport(
  db: Db,
  id: string,
): Promise<{ file: ImportRow; shop: ShopRow } | undefined> {
  const [row] = await db
    .select({ file: allButPreview, shop: shops })
    .from(catalogImports)
    .innerJoin(shops, eq(shops.id, catalogImports.shopId))
    .where(eq(catalogImports.id, id));
  return row;
}

export async function findPreview(db: Db, id: string): Promise<Preview | undefined> {
  const [row] = await db
    .select({ preview: catalogImports.preview })
    .from(catalogImports)
    .where(eq(catalogImports.id, id));
  return row?.preview;
}

/**
 * Stops edits by hand, and clears what an abandoned import left behind. One that has begun carries on where it was.
 * Null if there is nothing to import. Stale if the catalogue is no longer the one that was previewed.
 */
export function beginImport(
  db: Db,
  shopId: string,
  importId: string,
): Promise<{ version: number } | 'busy' | 'stale' | null> {
  return withShop(db, shopId, async (tx, { version, revision, importingId }) => {
    const found = await findImport(tx, importId);
    if (!found || found.file.isDone) return null;
    if (importingId !== null) return importingId === importId ? { version } : 'busy';
    if (found.file.revision !== revision) return 'stale';
    await tx.delete(items).where(and(eq(items.shopId, shopId), gt(items.fromVersion, version)));
    await tx
      .update(items)
      .set({ toVersion: null })
      .where(and(eq(items.shopId, shopId), gt(items.toVersion, version)));
    await tx.update(shops).set({ importingId: importId }).where(eq(shops.id, shopId));
    await tx.update(catalogImports).set({ chunksDone: 0 }).where(eq(catalogImports.id, importId));
    await announceChange(tx, importId);
    return { version };
  });
}

const STORED = Object.entries(STORED_COLUMNS);
const STORED_NAMES = sql.raw(STORED.map(([name]) => toSnakeCase(name)).join(', '));
const STORED_SHAPE = sql.raw(STORED.map(([name, column]) => `"${name}" ${column.getSQLType()}`).join(', '));

export async function writeChunk(db: Db, importId: string, number: number): Promise<void> {
  await db.transaction(async (tx) => {
    // An attempt of a run that was terminated may still be writing.
    await tx.execute(sql`select from ${catalogImports} where id = ${importId} for no key update`);
    const found = await findImport(tx, importId);
    if (found?.shop.importingId !== importId || found.file.chunksDone !== number) return;
    const { id: shopId, version } = found.shop;
    const chunk = sql`jsonb_to_recordset((select items from ${importChunks}
      where import_id = ${importId} and number = ${number})) as given (${STORED_SHAPE})`;
    await tx.execute(sql`update ${items} set to_version = ${version + 1}
      where id = any(array(select id from ${chunk})) and to_version is null`);
    await tx.execute(sql`insert into ${items} (shop_id, from_version, ${STORED_NAMES})
      select ${shopId}::uuid, ${version + 1}::int, given.* from ${chunk}`);
    await tx
      .update(catalogImports)
      .set({ chunksDone: number + 1 })
      .where(eq(catalogImports.id, importId));
  });
  await letOthersRun();
}

/** Lets edits by hand in again. A file that is wholly written goes live, unless it is being abandoned. */
export async function endImport(db: Db, importId: string, ending: 'finished' | 'abandoned'): Promise<void> {
  await db.transaction(async (tx) => {
    const found = await findImport(tx, importId);
    const isDone = ending === 'finished' && found?.file.chunksDone === found?.file.chunks;
    const step = isDone ? 1 : 0;
    const [shop] = await tx
      .update(shops)
      .set({ version: sql`version + ${step}`, revision: sql`revision + ${step}`, importingId: null })
      .where(eq(shops.importingId, importId))
      .returning();
    if (!shop) return;
    if (isDone) {
      const { mapping, createdAt } = onlyRow(
        await tx
          .update(catalogImports)
          .set({ isDone })
          .where(eq(catalogImports.id, importId))
          .returning(allButPreview),
      );
      await followItems(tx, shop, createdAt);
      await tellOfHeldImport(tx, shop);
      await tx
        .insert(columnChoices)
        .values({ shopId: shop.id, mapping })
        .onConflictDoUpdate({ target: columnChoices.shopId, set: { mapping } });
    }
    await announceChange(tx, importId, shop.ownerId);
  });
}

/** Deletes some of the rows that nobody sees any more, and says whether there may be more. */
export async function pruneImport(db: Db, shopId: string, importId: string): Promise<boolean> {
  const version = sql`(select version from ${shops} where id = ${shopId})`;
  const isReplaced = and(eq(items.shopId, shopId), isNotNull(items.toVersion), lte(items.toVersion, version));
  const some = db
    .select({ place: sql`ctid` })
    .from(items)
    .where(isReplaced)
    .limit(ROWS_A_DELETE);
  const deleted = await db
    .delete(items)
    .where(sql`ctid = any(array(${some}))`)
    .returning({ id: items.id });
  if (deleted.length === 0 && (await findImport(db, importId))?.file.isDone)
    await db.delete(importChunks).where(eq(importChunks.importId, importId));
  await letOthersRun();
  return deleted.length > 0;
}
