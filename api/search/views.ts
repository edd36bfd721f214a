import type { StockedItem } from '../../db/items.ts';
import type { ShopRow } from '../../db/shops.ts';
import { priceAt } from '../../shared/catalog/sale.ts';
import { toRupees } from '../../shared/money.ts';
import type { PublicShop } from '../../shared/search/schemas.ts';
import type { Item } from '../../shared/shop/schemas.ts';

export function buyersView({ item, shop, stock }: StockedItem): Item {
  return {
    item_id: item.id,
    title: item.title,
    description: item.description,
    price: toRupees(priceAt(item, Date.now())),
    shop_id: shop.id,
    shop_name: shop.settings.name,
    fastest_delivery_days: Math.min(...shop.settings.delivery_options.map((option) => option.days)),
    is_demo: shop.settings.is_demo === true,
    stock: stock.available,
    brand: null,
    category: null,
    barcode: null,
    image_url: null,
    options: [],
  };
}

export function publicShop(shop: ShopRow, viewerId: string | null): PublicShop {
  const { name, is_demo, delivery_options, warranty_options, addons } = shop.settings;
  return {
    shop_id: shop.id,
    name,
    is_demo: is_demo === true,
    is_paused: shop.isPaused,
    is_yours: shop.ownerId === viewerId,
    delivery_days: delivery_options.map(({ days }) => days).toSorted((a, b) => a - b),
    warranty_months: warranty_options.map(({ months }) => months).toSorted((a, b) => a - b),
    addons: addons.map((addon) => addon.name),
    opened_at: shop.createdAt.toISOString(),
  };
}
