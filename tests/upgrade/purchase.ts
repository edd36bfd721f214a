import { LAPTOP } from '../support/client.ts';
import { Trade } from './trade.ts';
import { Visitor } from './visitor.ts';

const SHOP_TERMS = {
  max_drop_percent: 20,
  delivery_options: [{ days: 4, cost: 0 }],
  warranty_options: [{ months: 6, cost: 0 }],
  addons: [{ name: 'Gift wrap', cost: 10 }],
};

/** Of five units, where the deal's one is. */
const STOCK = [
  [/^(DEAL_FOUND|AUTHORIZED|ORDER_CREATED)$/, { stock: 4, on_hand: 5, reserved: 1, committed: 0 }],
  [/^(AWAITING_SLOT|BOOKING|BOOKED|OUT_FOR_PICKUP)$/, { stock: 4, on_hand: 5, reserved: 0, committed: 1 }],
  [
    /^(DECLINED|EXPIRED|CANCELLED|PICKUP_MISSED|RETURNED)$/,
    { stock: 5, on_hand: 5, reserved: 0, committed: 0 },
  ],
  [/./, { stock: 4, on_hand: 4, reserved: 0, committed: 0 }],
] as const;

export async function openShop(url, name) {
  const owner = new Visitor(url);
  const account = { email: `${name.replaceAll(/\W/g, '')}@example.com`, password: 'long enough' };
  owner.token = (await owner.does('/api/auth/sign-up/email', account)).token;
  await owner.does('/api/shop', { name, ...SHOP_TERMS }, 'PUT');
  return owner;
}

/** A deal at the Buy door. */
export class Purchase extends Trade {
  readonly method = 'order';

  static async ofSimulatedSellers(world, request = {}) {
    const purchase = new Purchase(world, await Visitor.guest(world.url), null);
    return purchase.#create({ product: world.title, seed: 'upgrade', budget: 50_000, ...request });
  }

  static async fromShop(world) {
    const purchase = new Purchase(world, await Visitor.guest(world.url), world.shop);
    const item = { title: world.title, sku: world.sku, price: 1_000, stock: 5 };
    const { item_id } = await world.shop.does('/api/shop/items', item);
    return purchase.#create({
      product: 'Kettle',
      reference_price: 1_000,
      budget: 1_500,
      item_ids: [item_id],
    });
  }

  async #create(request) {
    this.id = (await this.buyer.does('/api/negotiations', { ...LAPTOP, ...request })).negotiation_id;
    this.path = `/api/negotiations/${this.id}`;
    return this;
  }

  start() {
    return this.buyer.does(`${this.path}/start`);
  }

  async strike() {
    await this.start();
    await this.settles({ status: 'DEAL_FOUND' });
    return this;
  }

  async terms() {
    const { price, delivery_days, warranty_months, addons } = (await this.view()).winning_offer;
    const goods = { title: this.world.title, sku: this.seller ? this.world.sku : null };
    return { ...goods, amount: price, delivery_days, warranty_months, addons };
  }

  get goodsPath() {
    return `/api/shop/items?q=${this.world.sku}`;
  }

  goodsViews() {
    return this.seller ? [[this.seller, this.goodsPath]] : [];
  }

  goodsWhen(status) {
    return { items: [STOCK.find(([statuses]) => statuses.test(status))[1]] };
  }
}
