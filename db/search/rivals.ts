import { sql } from 'drizzle-orm';
import { cluesFor } from '../../shared/search/rivals/clues.ts';
import { pickRivals } from '../../shared/search/rivals/pick.ts';
import { allOf, labelled, type Query } from '../../shared/search/terms.ts';
import type { Db } from '../database.ts';
import type { ItemRow } from '../items.ts';
import { notFrom, offered, shopsToSkip, SKETCH, type Sketch } from './items.ts';

const FOR_A_CLUE = 40;
const COMPARED = { others: 80, own: 40 };

/** Those that answer the most clues, and the rarest. A clue that many items answer says little of any. */
function likeliest(db: Db, clues: Query[], whose: Query[], limit: number): Promise<Sketch[]> {
  const queries = JSON.stringify(clues.map((clue) => allOf([clue, ...whose])));
  const answers = sql`select id, from_version, settings, 1.0 / count(*) over () as weight
    from (${offered(sql`query::tsquery`, FOR_A_CLUE)}) answer`;
  return db.select(SKETCH).from(
    sql`(select id, from_version, (array_agg(settings))[1] as settings
      from jsonb_array_elements_text(${queries}::text::jsonb) query, lateral (${answers}) answers
      group by id, from_version order by sum(weight) desc, id limit ${limit}) best join items using (id, from_version)`,
  );
}

/** The item's own shop is read too, as a rival may be more like another of its items. */
export async function candidatesFor(db: Db, item: ItemRow, viewerId: string | null): Promise<Sketch[]> {
  const clues = cluesFor(item);
  const others = await likeliest(
    db,
    clues,
    notFrom([item.shopId, ...(await shopsToSkip(db, viewerId))]),
    COMPARED.others,
  );
  if (others.length === 0) return [];
  return [...others, ...(await likeliest(db, clues, [labelled('shop', item.shopId)], COMPARED.own))];
}

/** Ids of items that can be bought, best first. */
export async function findRivals(
  db: Db,
  item: ItemRow,
  viewerId: string | null,
): Promise<{ same: string[]; similar: string[] }> {
  const candidates = await candidatesFor(db, item, viewerId);
  return pickRivals(
    item,
    candidates.map((each) => ({ ...each, isSoldOut: each.stock !== null && each.stock <= 0 })),
  );
}
