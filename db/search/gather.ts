import { priceAt } from '../../shared/catalog/sale.ts';
import { publicDetails } from '../../shared/listing/contacts.ts';
import { judgeBy, type Texts } from '../../shared/search/judge.ts';
import type { Goods, Hit } from '../../shared/search/results.ts';
import type { SearchQuery } from '../../shared/search/schemas.ts';
import { stepsFor, withoutAccessories } from '../../shared/search/queries.ts';
import { allOf, anyOf, labelled, type Query } from '../../shared/search/terms.ts';
import { wordsOf } from '../../shared/search/words.ts';
import { looksOf } from '../../shared/shop/looks.ts';
import type { Db } from '../database.ts';
import type { ListingRow } from '../listings.ts';
import { givingWay } from './give-way.ts';
import {
  isSorted,
  needsEveryMatch,
  newestShops,
  notFrom,
  shopsToSkip,
  sketchItems,
  type Sketch,
  type Wanted,
} from './items.ts';
import { findListings } from './listings.ts';
import { shelf } from './shelf.ts';
import { respellWords } from './words.ts';

export interface Scope extends Wanted, Partial<Pick<SearchQuery, 'brand' | 'category' | 'shop_id'>> {
  viewerId: string | null;
  hasListings: boolean;
}

/** With this many in hand, no looser query is tried. */
const ENOUGH = 24;

function ofItem(item: Sketch, nowMs: number): [Goods, Texts] {
  const { id, shopId, title, sku, description, stock, deliveryDays } = item;
  const { brand, category, barcode, product_title, options } = looksOf(item);
  const productKey = product_title === null ? id : `${shopId}/${product_title}`;
  const labels = [brand, sku, barcode, ...options.map(({ value }) => value)];
  return [
    {
      id,
      kind: 'new',
      sellerId: shopId,
      productKey,
      brand,
      category,
      pricePaise: priceAt(item, nowMs),
      stock,
      deliveryDays,
    },
    { title, category, labels, description },
  ];
}

/** By its masked text, so that a search cannot be used to guess what is masked. */
function ofListing({ id, ownerId, draft }: ListingRow): [Goods, Texts] {
  const searched = { ...draft.details, defects: [], facts: {}, answers: [] };
  const { title, description, brand, model, category, city, tags, asking_price } = publicDetails(searched);
  return [
    {
      id,
      kind: 'used',
      sellerId: ownerId,
      productKey: id,
      brand,
      category,
      pricePaise: asking_price ?? 0,
      stock: 1,
      deliveryDays: null,
    },
    { title, category, labels: [brand, model, city, ...tags], description },
  ];
}

const labelsOf = (scope: Scope): Query[] =>
  (['brand', 'category'] as const).flatMap((label) => (scope[label] ? labelled(label, scope[label]) : []));

/** One page of everything that a shop sells. */
export async function browseShop(
  db: Db,
  shopId: string,
  scope: Scope,
  page: { start: number; size: number },
): Promise<{ hits: Hit[]; total: number }> {
  const { sketches, total } = await givingWay(
    shelf(db, allOf([labelled('shop', shopId), ...labelsOf(scope)]), scope, page),
  );
  return {
    hits: sketches.map((item) => ({ ...ofItem(item, scope.nowMs)[0], fit: 'named', score: 0 })),
    total,
  };
}

/**
 * The goods on sale that answer `text`, and the rows of the listings among them. With a brand or a category
 * it gathers both with and without it, since the filters must still offer the others.
 */
export async function gather(
  db: Db,
  text: string,
  scope: Scope,
): Promise<{ hits: Hit[]; listings: Map<string, ListingRow> }> {
  const words = await givingWay(respellWords(db, wordsOf(text)));
  const [hits, listings] = [new Map<string, Hit>(), new Map<string, ListingRow>()];
  if (words.length === 0 && text !== '') return { hits: [], listings };
  const judge = judgeBy(words);
  const { shop_id, viewerId, nowMs } = scope;
  const whose = shop_id ? [labelled('shop', shop_id)] : notFrom(await shopsToSkip(db, viewerId));

  async function browsed(): Promise<Query> {
    if (needsEveryMatch(scope)) return allOf(notFrom(['none']));
    return anyOf(['none', ...(await newestShops(db, viewerId))].map((id) => labelled('shop', id)));
  }

  async function items(parts: Query[]): Promise<[Goods, Texts][]> {
    const among = parts.length > 0 || shop_id ? parts : [await browsed()];
    return (await sketchItems(db, allOf([...among, ...whose]), scope)).map((item) => ofItem(item, nowMs));
  }

  async function used(parts: Query[]): Promise<[Goods, Texts][]> {
    const rows = await givingWay(findListings(db, parts.length > 0 ? allOf(parts) : null, scope));
    for (const row of rows) listings.set(row.id, row);
    return rows.map(ofListing);
  }

  function keep(found: [Goods, Texts][]): Hit[] {
    return found.flatMap(([goods, texts]) => {
      const verdict = hits.get(goods.id) ?? judge(texts);
      if (!verdict) return [];
      const hit = { ...goods, ...verdict };
      hits.set(goods.id, hit);
      return hit;
    });
  }

  async function loosen(source: typeof items, filter: Query[]): Promise<void> {
    const products = new Set<string>();
    for (const [at, { query, isWhole }] of stepsFor(words, isSorted(scope)).entries()) {
      const found = keep(await source([...query, ...filter]));
      // So many accessories may have taken the place of the thing itself.
      if (at === 0 && found.filter(({ fit }) => fit !== 'named').length >= ENOUGH)
        found.push(...keep(await source([...query, ...filter, withoutAccessories(words)])));
      for (const { fit, productKey } of found) if (!isWhole || fit !== 'partial') products.add(productKey);
      if (products.size >= ENOUGH) return;
    }
  }

  const labels = labelsOf(scope);
  for (const source of scope.hasListings && !shop_id ? [items, used] : [items])
    for (const filter of labels.length > 0 ? [labels, []] : [[]]) await loosen(source, filter);
  return { hits: [...hits.values()], listings };
}
