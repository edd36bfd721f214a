// What heavy requests cost everyone else under `npm start`, whose database runs one statement at a time.
import sharp from 'sharp';
import { seededRandom } from '../shared/random.ts';
import { Buyer } from './buyer.ts';
import { importBottles, megabytesOfAll, readMs, withNpmStart, worstDuring } from './embedded-site.ts';
import { elapsedMs, type Figure } from './measure.ts';

const WORDS = ['', 's', 'bottle', 'steel bottel drinks'];
const SETTINGS = [
  '',
  'sort=price_asc',
  'sort=price_desc&page=20',
  'sort=fastest',
  'min_price=300&max_price=800',
];

/** Of 100 megapixels and nearly 20 MB. A progressive one must be held whole to be read. */
async function largePhoto(progressive: boolean): Promise<Blob> {
  const random = seededRandom('photo');
  const grain = Uint8Array.from({ length: 1_000 * 1_000 * 3 }, () => 112 + random() * 32);
  const jpeg = await sharp(grain, { raw: { width: 1_000, height: 1_000, channels: 3 } })
    .extend({ right: 9_000, bottom: 9_000, extendWith: 'repeat' })
    .jpeg({ quality: 65, progressive })
    .toBuffer();
  return new Blob([jpeg]);
}

export function bystander(): Promise<Figure[]> {
  return withNpmStart(async (site, url) => {
    await site.start();
    const visitor = new Buyer(url);
    const [reader, seller] = [await visitor.asGuest(), await visitor.asGuest()];

    async function during(what: string, requests: (() => Promise<unknown>)[]): Promise<Figure[]> {
      const [quietMs, quietMb] = [await readMs(reader), await megabytesOfAll(site)];
      const load = elapsedMs(() => Promise.all(requests.map((send) => send())));
      const [tookMs, slowestMs, peakMb] = await Promise.all([
        load,
        worstDuring(load, () => readMs(reader)),
        worstDuring(load, () => megabytesOfAll(site)),
      ]);
      return [
        { measure: `${requests.length} ${what} at once, embedded`, value: tookMs / 1_000, unit: 's' },
        { measure: 'Another read just before', value: quietMs, unit: 'ms' },
        { measure: 'Slowest other read meanwhile', value: slowestMs, unit: 'ms', target: { atMost: 1_000 } },
        { measure: 'Memory of all processes just before', value: quietMb, unit: 'MB' },
        { measure: 'Their peak meanwhile', value: peakMb, unit: 'MB', target: { atMost: 1_300 } },
      ];
    }

    const photos = await Promise.all([largePhoto(false), largePhoto(true)]);
    const uploads = Array.from({ length: 4 }, () => photos).flat();
    const ofPhotos = await during(
      'photos of 100 megapixels',
      uploads.map((photo) => () => seller.upload('/api/photos', 'photo', photo)),
    );

    const [large, small] = [await visitor.openShop(1), await visitor.openShop(2)];
    await importBottles(large.owner, 200);
    await importBottles(small.owner, 250, 500);
    const { items } = await visitor.send<{ items: { item_id: string }[] }>('GET', '/api/items?q=bottle');
    const paths = [
      ...WORDS.flatMap((words) =>
        SETTINGS.map((setting) => `/api/search?q=${encodeURIComponent(words)}&${setting}`),
      ),
      ...SETTINGS.map((setting) => `/api/search?shop_id=${large.shopId}&${setting}`),
      ...items.slice(0, 5).map(({ item_id }) => `/api/items/${item_id}/rivals`),
    ];
    const ofSearches = await during(
      'broad searches of 50,000 items',
      paths.map((path) => () => visitor.send('GET', path)),
    );
    return [...ofPhotos, ...ofSearches];
  });
}
