import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { catalogImportSchema } from '../shared/shop/import/schemas.ts';
import { shopItemPageSchema, shopSchema } from '../shared/shop/schemas.ts';
import type { Client } from './client.ts';

/** Enough for its workflow to take more than one step. */
const ITEMS = 2_500;
const LOOK_EVERY_MS = 500;

/** What a shop last imported, and what it then has. */
export interface Catalogue {
  imports: number;
  isImporting: boolean;
  expected: { items: number; price: string };
  found: { items: number; prices: string[] };
}

/** A shop that imports its catalogue again and again, each time at another price. */
export class Importer {
  #imports = 0;
  #isImporting = false;

  constructor(private site: Client) {}

  async importOnce(): Promise<void> {
    this.#isImporting = true;
    if (this.#imports++ === 0) await this.#openShop();
    const rows = Array.from({ length: ITEMS }, (_, index) => `Lamp,L${index}X,${this.#price}`);
    const form = new FormData();
    form.set('file', new Blob([['title,sku,price', ...rows].join('\n')]), 'products.csv');
    const { import_id: id } = await this.site.ask(catalogImportSchema, 'POST', '/api/shop/imports', form);
    const path = `/api/shop/imports/${id}`;
    let { status } = await this.site.ask(catalogImportSchema, 'POST', `${path}/apply`);
    for (; status !== 'DONE'; await sleep(LOOK_EVERY_MS))
      ({ status } = await this.site.ask(catalogImportSchema, 'GET', path));
    this.#isImporting = false;
  }

  /** Null when it has imported nothing. */
  async read(): Promise<Catalogue | null> {
    if (this.#imports === 0) return null;
    const { item_count: items } = await this.site.ask(shopSchema, 'GET', '/api/shop');
    const ends = await Promise.all(
      [0, ITEMS - 1].map((index) => this.site.ask(shopItemPageSchema, 'GET', `/api/shop/items?q=L${index}X`)),
    );
    return {
      imports: this.#imports,
      isImporting: this.#isImporting,
      expected: { items: ITEMS, price: this.#price },
      found: { items, prices: ends.flatMap((page) => page.items.map((item) => item.price)) },
    };
  }

  get #price(): string {
    return `${100 + this.#imports}.00`;
  }

  async #openShop(): Promise<void> {
    this.site = (await this.site.signedUp()).client;
    const terms = { name: 'Lamps', max_drop_percent: 10, delivery_options: [{ days: 3, cost: 0 }] };
    await this.site.ask(z.unknown(), 'PUT', '/api/shop', terms);
  }
}
