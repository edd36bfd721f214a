import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { Person } from './client.ts';
import { fileForm } from './selling.ts';

export async function openShop(site, name, settings = {}) {
  const signedUp = await new Person(site.url).post('/api/auth/sign-up/email', {
    email: `${randomUUID()}@example.com`,
    password: 'long enough',
  });
  const owner = new Person(site.url, signedUp.body.token);
  const terms = { name, max_drop_percent: 20, delivery_options: [{ days: 3, cost: 0 }], ...settings };
  expect(await owner.send('PUT', '/api/shop', terms)).toMatchObject({ status: 200 });
  return Object.assign(owner, {
    add: async (item) =>
      (await owner.post('/api/shop/items', { title: 'Kettle', price: 1_000, ...item })).body.item_id,
    items: async () => (await owner.get('/api/shop/items')).body.items,
    preview: (lines, query = {}) =>
      owner.post(
        `/api/shop/imports?${new URLSearchParams(query)}`,
        fileForm('file', lines.join('\n'), 'products.csv'),
      ),
    async apply({ import_id }) {
      const path = `/api/shop/imports/${import_id}`;
      await owner.post(`${path}/apply`);
      return owner.until(path, { status: 'DONE' });
    },
    async load(...lines) {
      return this.apply((await this.preview(lines)).body);
    },
  });
}

export const forItems = (...item_ids) => ({
  product: 'Kettle',
  reference_price: 1_000,
  budget: 1_500,
  item_ids,
});
