import type { Db } from '../../db/database.ts';
import { countVariants, findItems } from '../../db/items.ts';
import { browseShop, gather, type Scope } from '../../db/search/gather.ts';
import { toRupeesOrNull } from '../../shared/money.ts';
import { arrange, facetsOf, passes, type Result } from '../../shared/search/results.ts';
import type { Found, Search, SearchQuery } from '../../shared/search/schemas.ts';
import { readSentence } from '../../shared/search/sentence/read-sentence.ts';
import { asksForUsed } from '../../shared/search/words.ts';
import type { Item } from '../../shared/shop/schemas.ts';
import { listingCard } from '../listings/views.ts';
import { buyersView } from './views.ts';

const PAGE_SIZE = 24;
const PLAIN_RESULTS = 60;

export async function search(db: Db, query: SearchQuery, viewerId: string | null): Promise<Search> {
  const nowMs = Date.now();
  const wish = readSentence(query.q, nowMs, query);
  const { words, budgetPaise, quantity, maxDeliveryDays } = wish;
  const unitBudgetPaise = budgetPaise === null ? undefined : Math.floor(budgetPaise / (quantity ?? 1));
  const start = (query.page - 1) * PAGE_SIZE;
  const scope = { ...query, viewerId, unitBudgetPaise, hasListings: true, nowMs, depth: start + PAGE_SIZE };
  const { hits, listings } = await gather(db, words, scope);

  async function onPage(): Promise<{ results: Result[]; total: number }> {
    if (query.shop_id && words === '' && query.kind !== 'used') {
      const shelf = await browseShop(db, query.shop_id, scope, { start, size: PAGE_SIZE });
      return { results: arrange(shelf.hits, wish, query.sort), total: shelf.total };
    }
    const passing = hits.filter((hit) => passes(hit, query));
    const all = arrange(passing, wish, query.sort, asksForUsed(query.q));
    return { results: all.slice(start, start + PAGE_SIZE), total: all.length };
  }

  const { results, total } = await onPage();
  const page = results.map(({ id, fit, misses }, at): [string, Found] => [
    id,
    { rank: start + at + 1, match: fit === 'partial' ? 'some' : 'all', misses },
  ]);
  const stocked = await findItems(
    db,
    page.map(([id]) => id),
  );
  const choices = await countVariants(
    db,
    stocked.map(({ item }) => item),
  );
  return {
    read: {
      words: words || null,
      budget: toRupeesOrNull(budgetPaise),
      quantity,
      max_delivery_days: maxDeliveryDays,
    },
    items: page.flatMap(([id, found]) => {
      const entry = stocked.find(({ item }) => item.id === id);
      if (!entry) return [];
      const [view, choice_count] = [buyersView(entry), choices.get(id) ?? 1];
      const product_title = (choice_count > 1 ? view.product_title : null) ?? view.title;
      return { ...view, ...found, product_title, choice_count };
    }),
    listings: page.flatMap(([id, found]) => {
      const row = listings.get(id);
      return row ? { ...listingCard(row), ...found } : [];
    }),
    total,
    has_more: total > start + PAGE_SIZE,
    facets: facetsOf(hits, query),
  };
}

/** Every variant on its own. Nothing here can label a match on some words, so those come only when no others do. */
export async function searchItems(
  db: Db,
  words: string,
  among: Pick<Scope, 'viewerId' | 'shop_id'>,
): Promise<Item[]> {
  const { hits } = await gather(db, words, { ...among, hasListings: false, nowMs: Date.now() });
  const whole = hits.filter(({ fit }) => fit !== 'partial');
  const apart = (whole.length > 0 ? whole : hits).map((hit) => ({ ...hit, productKey: hit.id }));
  const best = arrange(apart, { words, budgetPaise: null, quantity: null, maxDeliveryDays: null }, 'best');
  return (
    await findItems(
      db,
      best.slice(0, PLAIN_RESULTS).map(({ id }) => id),
    )
  ).map(buyersView);
}
