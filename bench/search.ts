import pg from 'pg';
import type { Cluster } from '../drill/cluster/cluster.ts';
import { pick, seededRandom } from '../shared/random.ts';
import { Buyer } from './buyer.ts';
import { elapsedMs, median, repeat, type Figure } from './measure.ts';

const SHOPS = 10;
const SELLERS_OF_A_PRODUCT = 2;
const list = (text: string): [string, ...string[]] => text.split(/,\s+/) as [string, ...string[]];
const GOODS =
  list(`wireless headphones, wired headphones, mixer grinder, washing machine, sewing machine, monitor, laptop,
  cotton kurta, t-shirt, running shoes, office chair, electric kettle, pressure cooker, ceiling fan, water bottle,
  backpack, smart tv, power bank, bedsheet, table lamp`);
const DETAILS = list(
  'black, white, blue, red, steel, 750 W, 500 W, 16 GB, 1.5 litre, 43 inch, pack of 2, large',
);
const SYLLABLES = list('ka, ri, mo, ta, ve, lu, sa, no, pi, dha, ge, ru, ba, zi');
const SENTENCES =
  list(`wireless headphones under 8k by Friday, hedphones, tshirt, mixer-grinder 750w, 12 monitors,
  washing machine, do kurte kal tak, blue steel bottle, 16gb laptop, garden hose`);

const INSERT = `
  insert into items (id, shop_id, from_version, key, stock_key, title, description, looks, regular_price_paise, counted_stock, counted_at, is_listed)
  select gen_random_uuid(), shop, 0, key, key, title, 'Made to last, and comes with a year of warranty.', looks, paise, 20, now(), true
  from jsonb_to_recordset($1) as given (shop uuid, key text, title text, looks jsonb, paise bigint)`;

/** The kinds of goods stay the same as the catalogues grow, so every word has ten times the matches. */
function offersOf(product: number, shopIds: string[]): object[] {
  const random = seededRandom(`product ${product}`);
  const name = (syllables: number): string =>
    Array.from({ length: syllables }, () => pick(random, SYLLABLES)).join('');
  const [brand, series, goods, detail] = [name(2), name(3), pick(random, GOODS), pick(random, DETAILS)];
  const code = `${name(1).toUpperCase()}-${100 + product}`;
  const titles = [
    `${brand} ${series} ${goods}, ${detail}, ${code}`,
    `${brand} ${code} ${series} ${detail} ${goods}`,
  ];
  return titles.map((title, seller) => ({
    shop: shopIds[(Math.floor(random() * (SHOPS / 2)) * 2 + seller) % SHOPS],
    key: `product ${product}`,
    title,
    looks: { brand, category: goods },
    paise: 100 * Math.ceil(200 + random() * 20_000),
  }));
}

export async function search({ apis: [{ url }], settings }: Cluster): Promise<Figure[]> {
  const shopIds: string[] = [];
  while (shopIds.length < SHOPS) shopIds.push((await new Buyer(url).openShop(shopIds.length)).shopId);
  const buyer = new Buyer(url);
  const database = new pg.Client(settings.DATABASE_URL);
  await database.connect();
  let products = 0;

  /** After one pass to warm up. */
  async function medianMs(paths: string[]): Promise<number> {
    let sent = 0;
    const next = (): Promise<unknown> => buyer.send('GET', paths[sent++ % paths.length] ?? '');
    return median((await repeat(200, 1, () => elapsedMs(next))).slice(50));
  }

  async function withItems(count: number): Promise<{ search: number; rivals: number }> {
    while (products * SELLERS_OF_A_PRODUCT < count) {
      const rows = Array.from({ length: 500 }, () => offersOf(products++, shopIds)).flat();
      await database.query(INSERT, [JSON.stringify(rows)]);
    }
    await database.query('vacuum analyze');
    const { rows } = await database.query<{ id: string }>('select id from items order by id limit 50');
    return {
      search: await medianMs(SENTENCES.map((q) => `/api/search?q=${encodeURIComponent(q)}`)),
      rivals: await medianMs(rows.map(({ id }) => `/api/items/${id}/rivals`)),
    };
  }

  try {
    const [few, many] = [await withItems(10_000), await withItems(100_000)];
    return (['search', 'rivals'] as const).map((name) => ({
      measure: `Find ${name === 'search' ? 'goods by a sentence' : name} among 100,000 items, against 10,000`,
      value: many[name],
      baseline: few[name],
      unit: 'ms',
      target: { atMost: 3 },
    }));
  } finally {
    await database.end();
  }
}
