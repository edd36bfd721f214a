import { expect, test } from 'vitest';
import { pickRivals } from '../shared/search/rivals/pick.ts';
import { DEMO_PRODUCTS } from './demo-goods.ts';

test('each demo product, in any shop’s words, is found in both other shops', () => {
  const items = DEMO_PRODUCTS.flatMap(({ titles, description, brand, category, rupees }) =>
    titles.map((title, shop) => ({
      id: title,
      shopId: String(shop),
      title,
      description,
      looks: { brand, category },
      pricePaise: rupees * 100,
    })),
  );
  expect(items.filter((item) => pickRivals(item, items).same.length !== 2).map(({ id }) => id)).toEqual([]);
});
