import { expect } from 'vitest';
import { fileForm } from '../../support/selling.ts';
import { expectOpensWhole, expectSameViews } from '../opens-whole.ts';
import { openShop, Purchase } from '../purchase.ts';
import { expectDeal, expectDelivery, expectEnd } from '../right-end.ts';
import { eventually } from '../visitor.ts';

/** Enough that writing them takes seconds. */
const IMPORTED_ITEMS = 10_000;

async function expectAuctionCarriesOn(purchase) {
  const { world, buyer, path } = purchase;
  await world.until('the model stalls');
  await purchase.start();
  const shown = await eventually(async () => {
    const { status, rounds } = await purchase.view();
    expect([status, rounds.length > 1]).toEqual(['RUNNING', true]);
    return rounds.filter(({ offers }) => offers.length > 0);
  });
  expect(shown[0].offers[0]).toMatchObject({ round_number: 1 });

  await world.until('the present code runs');
  const { rounds, winning_offer, final_price } = await buyer.until(path, { status: 'DEAL_FOUND' });
  expect(rounds.slice(0, shown.length)).toMatchObject(shown);
  expect(rounds.map((round) => round.round_number)).toEqual([1, 2, 3, 4, 5]);
  for (const { offers } of rounds)
    expect(new Set(offers.map((each) => each.seller_name)).size).toBe(offers.length);
  expect(rounds.flatMap(({ offers }) => offers)).toContainEqual(winning_offer);
  expect(final_price).toBe(winning_offer.price);
  await purchase.pay();
  await expectDelivery(purchase);
}

export const BUYING = {
  'an auction between rounds keeps the bids that were shown, and finds its deal': async (world) =>
    expectAuctionCarriesOn(await Purchase.ofSimulatedSellers(world)),

  "a shop's auction between rounds keeps the bids that were shown, and finds its deal": async (world) =>
    expectAuctionCarriesOn(await Purchase.fromShop(world)),

  async 'a negotiation that was never started waits for its start'(world) {
    const purchase = await Purchase.ofSimulatedSellers(world);
    await expectSameViews(world, [[purchase.buyer, purchase.path]]);
    await purchase.strike();
    await expectDeal(purchase, 'DEAL_FOUND');
  },

  async 'an auction with no deal keeps its bids and its reason'(world) {
    const purchase = await Purchase.ofSimulatedSellers(world, { budget: 10_000 });
    await purchase.start();
    await purchase.buyer.until(purchase.path, { status: 'NO_DEAL' });
    await expectSameViews(world, [
      [purchase.buyer, purchase.path],
      [purchase.buyer, '/api/negotiations'],
    ]);
    expect((await purchase.buyer.reads('/api/deals')).deals).toEqual([]);
  },

  async 'a paid deal with a simulated seller stays paid'(world) {
    const purchase = await (await Purchase.ofSimulatedSellers(world)).strike();
    await purchase.pay();
    await expectOpensWhole(purchase, 'PAID');
    await expectEnd(purchase, 'PAID');
  },

  async 'half an import is finished, and the shop can edit again'(world) {
    const shop = await openShop(world.url, 'Importer');
    const { item_id } = await shop.does('/api/shop/items', { title: 'By hand', price: 500, stock: 2 });
    const rows = Array.from(
      { length: IMPORTED_ITEMS },
      (_, index) => `Lamp ${index},L${index}X,${100 + index},3`,
    );
    const file = fileForm('file', ['title,sku,price,stock', ...rows].join('\n'), 'products.csv');
    const path = `/api/shop/imports/${(await shop.does('/api/shop/imports', file)).import_id}`;

    await world.until('the last moment');
    // Its reply waits for the import, and so dies with the release.
    shop.post(`${path}/apply`).catch(() => {});
    let caught = await shop.reads(path);
    while (caught.progress === 0) caught = await shop.reads(path);
    expect(caught.status).toBe('IMPORTING');

    await world.until('the present code runs');
    await shop.until(path, { status: 'DONE', item_count: IMPORTED_ITEMS });
    expect(await shop.reads('/api/shop')).toMatchObject({ item_count: IMPORTED_ITEMS + 1 });
    for (const index of [0, IMPORTED_ITEMS - 1]) {
      const { items } = await shop.reads(`/api/shop/items?q=L${index}X`);
      expect(items).toMatchObject([
        { title: `Lamp ${index}`, price: `${100 + index}.00`, stock: 3, on_hand: 3 },
      ]);
    }
    expect(await shop.does(`/api/shop/items/${item_id}`, { stock: 7 }, 'PATCH')).toMatchObject({ stock: 7 });
  },
};
