// Filters, orders and groups what a search has gathered.
import type { Paise } from '../money.ts';
import { groupBy } from '../shop/import/group.ts';
import { FITS, type Verdict } from './judge.ts';
import type { Found, Search, SearchQuery } from './schemas.ts';
import type { Wish } from './sentence/read-sentence.ts';
import { fold } from './terms.ts';

/** An item or a listing. */
export interface Goods {
  id: string;
  kind: 'new' | 'used';
  sellerId: string;
  /** The same for a product's variants. */
  productKey: string;
  brand: string | null;
  category: string | null;
  pricePaise: Paise;
  stock: number | null;
  deliveryDays: number | null;
}

export type Hit = Goods & Verdict;
export type Result = Hit & Pick<Found, 'misses'>;
export type Filters = Partial<Pick<SearchQuery, 'kind' | 'brand' | 'category' | 'min_price' | 'max_price'>>;

const FACET_VALUES = 20;
/** Each further place that a seller takes costs this much, so that one large catalogue does not fill the page. */
const CROWDING = 0.03;

function missesOf({ pricePaise, stock, deliveryDays }: Goods, wish: Wish): Found['misses'] {
  const { budgetPaise, maxDeliveryDays } = wish;
  const quantity = wish.quantity ?? 1;
  return [
    ...(pricePaise * quantity > (budgetPaise ?? Infinity) ? (['budget'] as const) : []),
    ...((stock ?? Infinity) < quantity ? (['quantity'] as const) : []),
    ...((deliveryDays ?? 0) > (maxDeliveryDays ?? Infinity) ? (['deadline'] as const) : []),
  ];
}

export function passes(goods: Goods, filters: Filters): boolean {
  const { kind = goods.kind, min_price = 0, max_price = Infinity } = filters;
  const isLabelled = (label: 'brand' | 'category'): boolean =>
    filters[label] === undefined || fold(filters[label]) === fold(goods[label] ?? '');
  const isInRange = goods.pricePaise >= min_price && goods.pricePaise <= max_price;
  return goods.kind === kind && isInRange && isLabelled('brand') && isLabelled('category');
}

function sortBy<Value extends Goods>(values: Value[], keysOf: (value: Value) => number[]): Value[] {
  return values
    .map((value) => ({ value, keys: keysOf(value) }))
    .sort((a, b) => {
      const gap = a.keys.map((key, at) => key - (b.keys[at] ?? 0)).find(Boolean);
      return gap ?? (a.value.id < b.value.id ? -1 : 1);
    })
    .map(({ value }) => value);
}

const SORT_KEYS: Record<SearchQuery['sort'], (goods: Goods) => number> = {
  best: () => 0,
  price_asc: ({ pricePaise }) => pricePaise,
  price_desc: ({ pricePaise }) => -pricePaise,
  fastest: ({ deliveryDays }) => deliveryDays ?? Number.MAX_SAFE_INTEGER,
};

/** One for each product, best first. Whatever the sort, those with only some of the words come last. */
export function arrange(hits: Hit[], wish: Wish, sort: SearchQuery['sort'], prefersUsed = false): Result[] {
  const keysOf = (result: Result, place = 0): number[] => [
    Number(result.fit === 'partial'),
    SORT_KEYS[sort](result),
    FITS.indexOf(result.fit),
    Number(prefersUsed && result.kind === 'new'),
    result.fit === 'partial' ? 0 : result.misses.length,
    CROWDING * place - result.score,
    result.pricePaise,
  ];
  const results = sortBy(
    hits.map((hit) => ({ ...hit, misses: missesOf(hit, wish) })),
    keysOf,
  );
  const products = [...groupBy(results, ({ productKey }) => productKey).values()].flatMap((all) =>
    all.slice(0, 1),
  );
  const sellers = [...groupBy(products, ({ sellerId }) => sellerId).values()];
  const places = new Map(sellers.flatMap((own) => own.map(({ id }, place) => [id, place] as const)));
  return sortBy(products, (result) => keysOf(result, places.get(result.id)));
}

/** Each counts the products that its value would leave, with the other filters as they are. */
export function facetsOf(hits: Hit[], filters: Filters): Search['facets'] {
  const facet = (name: 'kind' | 'brand' | 'category'): Search['facets']['brands'] => {
    const left = hits.filter((hit) => passes(hit, { ...filters, [name]: undefined }));
    return [...groupBy(left, (hit) => fold(hit[name] ?? '') || null).values()]
      .map((alike) => ({
        value: alike[0]?.[name] ?? '',
        count: new Set(alike.map(({ productKey }) => productKey)).size,
      }))
      .sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1))
      .slice(0, FACET_VALUES);
  };
  return { kinds: facet('kind'), categories: facet('category'), brands: facet('brand') };
}
