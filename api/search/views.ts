import { canBeBought, type StockedItem } from '../../db/items.ts';
import type { ShopRow } from '../../db/shops.ts';
import { priceAt } from '../../shared/catalog/sale.ts';
import { toRupees } from '../../shared/money.ts';
import type { Product, PublicShop } from '../../shared/search/schemas.ts';
import { compareOptions } from '../../shared/search/choices.ts';
import { looksOf } from '../../shared/shop/looks.ts';
import { addressLine, taxOfShop } from '../../shared/tax/seller.ts';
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
    ...looksOf(item),
  };
}

export function publicShop(shop: ShopRow, viewerId: string | null): PublicShop {
  const { name, is_demo, delivery_options, warranty_options, addons } = shop.settings;
  const { legal_name, gstin, address, care_phone } = taxOfShop(shop.settings);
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
    legal_name: legal_name ?? name,
    gstin,
    address: address && addressLine(address),
    care_phone,
  };
}

export function productView(entry: StockedItem, variants: StockedItem[], viewerId: string | null): Product {
  const item = buyersView(entry);
  const choices = variants.map((variant) => ({ ...buyersView(variant), is_available: canBeBought(variant) }));
  const hasChoices = choices.length > 1;
  return {
    item,
    product_title: (hasChoices ? item.product_title : null) ?? item.title,
    is_available: canBeBought(entry),
    choices: hasChoices ? choices.toSorted((a, b) => compareOptions(a.options, b.options)) : [],
    shop: publicShop(entry.shop, viewerId),
  };
}
