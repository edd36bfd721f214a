import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, inject, onTestFinished, test } from 'vitest';
import { MIGRATIONS_FOLDER } from '../cli/paths.ts';
import { catalogImportSchema } from '../shared/shop/import/schemas.ts';
import { openEmbeddedDatabase } from './embedded.ts';
import { beginImport, endImport, findPreview, writeChunk } from './imports.ts';
import { wholeCatalog } from './items.ts';
import { saveShop } from './shops.ts';

async function releasedDatabase() {
  const folder = mkdtempSync(join(inject('scratchFolder'), 'released-'));
  cpSync(MIGRATIONS_FOLDER, join(folder, 'migrations'), { recursive: true });
  const path = join(folder, 'migrations/meta/_journal.json');
  const journal = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 2) }));
  const database = await openEmbeddedDatabase(join(folder, 'postgres'));
  onTestFinished(() => database.close());
  await database.migrate(join(folder, 'migrations'));
  return database;
}

const fileRow = (key, stock) => ({
  key,
  stockKey: key,
  line: 2,
  title: key,
  description: '',
  sku: null,
  pricePaise: 200_00,
  regularPricePaise: 200_00,
  sale: null,
  floorPaise: 150_00,
  costPaise: null,
  stock,
});

test('an import that 0.1.0 left half done is finished, and its shops of one name stay open', async () => {
  const database = await releasedDatabase();
  const { db } = database;
  const [shopId, importId, firstId] = [randomUUID(), randomUUID(), randomUUID()];
  const preview = {
    format: 'plain',
    item_count: 3,
    skipped_count: 0,
    skipped: [],
    notes: [],
    items: [{ line: 2, title: 'a', sku: null, price: '200.00', floor: null, stock: 1 }],
  };
  const json = (value) => sql`${JSON.stringify(value)}::text::jsonb`;
  for (const statement of [
    sql`insert into users (id, name, email, email_verified, created_at, updated_at)
      select id, id, id, false, now(), now() from unnest(array['one', 'two']) id`,
    sql`insert into shops (id, owner_id, settings, importing_id)
      values (${shopId}, 'one', '{"name": "A B", "addons": []}', ${importId}), (${randomUUID()}, 'two', '{"name": "A  B", "addons": []}', null)`,
    sql`insert into items (id, shop_id, from_version, to_version, key, stock_key, title, description, regular_price_paise,
        hand_floor_paise, file_stock, counted_stock, counted_at, is_listed)
      select id, ${shopId}, since, until, key, key, key, '', price, 9000, 5, 3, now(), true from (values
        (${firstId}::uuid, 0, 1, 'a', 10000), (${firstId}::uuid, 1, null, 'a', 20000),
        (gen_random_uuid(), 0, null, 'b', 10000), (gen_random_uuid(), 0, null, 'd', 10000)) given (id, since, until, key, price)`,
    sql`insert into catalog_imports (id, shop_id, preview, chunks, chunks_done) values (${importId}, ${shopId}, ${json(preview)}, 2, 1)`,
    sql`insert into import_chunks values (${importId}, 0, ${json([fileRow('a', 5)])}, '{}'),
      (${importId}, 1, ${json([fileRow('b', 5), fileRow('c', 7)])}, '{d}')`,
  ])
    await db.execute(statement);

  await database.migrate(MIGRATIONS_FOLDER);
  expect(await beginImport(db, shopId, importId)).toEqual({ version: 0 });
  for (const number of [0, 1]) await writeChunk(db, importId, number);
  await endImport(db, importId, 'finished');

  expect((await wholeCatalog(db, shopId)).items).toMatchObject([
    { item: { key: 'a', regularPricePaise: 200_00 } },
    { item: { key: 'b', regularPricePaise: 200_00, handFloorPaise: 90_00 }, onHand: 3 },
    { item: { key: 'c', fileFloorPaise: 150_00, isListed: true }, onHand: 7 },
    { item: { key: 'd', regularPricePaise: 100_00, isListed: false }, onHand: 3 },
  ]);
  const reply = {
    ...(await findPreview(db, importId)),
    import_id: importId,
    status: 'DONE',
    is_stale: false,
    progress: 1,
  };
  expect(catalogImportSchema.parse(reply).items).toMatchObject(preview.items);
  expect(await saveShop(db, 'two', { name: 'A  B', addons: [], is_paused: true })).toMatchObject({
    isPaused: true,
  });
});
