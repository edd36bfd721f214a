import { sql } from 'drizzle-orm';
import { priceAt } from '../../shared/catalog/sale.ts';
import { cluesFor } from '../../shared/search/rivals/clues.ts';
import { pickRivals } from '../../shared/search/rivals/pick.ts';
import { allOf, labelled, type Query } from '../../shared/search/terms.ts';
import type { Db } from '../database.ts';
import type { ItemRow } from '../items.ts';
import { givingWay } from './give-way.ts';
import { notFrom, offered, shopsToSkip, SKETCH, type Sketch } from './items.ts';

const FOR_A_CLUE = 40;
const COMPARED = { others: 60, own: 20 };
/** With fewer than this from the narrow clues, the loose ones are tried. */
const ENOUGH = 8;

/** Those that answer the most clues, and the rarest. A clue that many items answer says little of any. */
function likeliest(db: Db, clues: Query[], whose: Query[], limit: number): Promise<Sketch[]> {
  const queries = JSON.stringify(clues.map((clue) => allOf([clue, ...whose])));
  const answers = sql`select id, from_version, settings, 1.0 / count(*) over () as weight
    from (${offered(sql`query::tsquery`, FOR_A_CLUE)}) answer`;
  return givingWay(
    db.select(SKETCH).from(
      sql`(select id, from_version, (array_agg(settings))[1] as settings
      from jsonb_array_elements_text(${queries}::text::jsonb) query, lateral (${answers}) answers
      group by id, from_version order by sum(weight) desc, id limit ${limit}) best join items using (id, from_version)`,
    ),
  );
}

/** The item's own shop is read too, as a rival may be more like another of its items. */
export async function candidatesFor(db: Db, item: ItemRow, viewerId: string | null): Promise<Sketch[]> {
  const { narrow, loose } = cluesFor(item);
  const elsewhere = notFrom([item.shopId, ...(await shopsToSkip(db, viewerId))]);
  const near = await likeliest(db, narrow, elsewhere, COMPARED.others);
  const others = near.length >= ENOUGH ? near : await likeliest(db, loose, elsewhere, COMPARED.others);
  if (others.length === 0) return [];
  const clues = others === near ? narrow : loose;
  return [...others, ...(await likeliest(db, clues, [labelled('shop', item.shopId)], COMPARED.own))];
}

/** Ids of items that can be bought, best first. */
export async function findRivals(
  db: Db,
  item: ItemRow,
  viewerId: string | null,
): Promise<{ same: string[]; similar: string[] }> {
  const candidates = await candidatesFor(db, item, viewerId);
  const nowMs = Date.now();
  return pickRivals(
    { ...item, pricePaise: priceAt(item, nowMs) },
    candidates.map((each) => ({
      ...each,
      pricePaise: priceAt(each, nowMs),
      isSoldOut: each.stock !== null && each.stock <= 0,
    })),
  );
}
