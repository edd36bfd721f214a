import type { ShopSettings } from '../shop/schemas.ts';
import type { GoodsTax } from './goods.ts';
import { STANDARD_RATE_PERCENT, type SellerTax } from './gst.ts';
import type { ShopTax } from './schemas.ts';

export function addressLine(address: NonNullable<ShopTax['address']>): string {
  return typeof address === 'string'
    ? address
    : `${address.line1}, ${address.city}, ${address.state} ${address.pincode}`;
}

export function taxOfShop(shop: ShopSettings): ShopTax {
  const {
    gstin = null,
    legal_name = null,
    address = null,
    care_phone = null,
    hsn = null,
    gst_rate_percent = null,
  } = shop;
  return { gstin, legal_name, address, care_phone, hsn, gst_rate_percent };
}

/** An item's own code and rate outrank the shop's. Null for a shop with no GSTIN, which may charge no tax. */
export function sellerTaxFor(shop: ShopSettings, item: GoodsTax): SellerTax | null {
  const { gstin, legal_name, address, hsn, gst_rate_percent } = taxOfShop(shop);
  if (gstin === null) return null;
  const ratePercent = item.gstRatePercent ?? gst_rate_percent;
  return {
    gstin,
    legalName: legal_name ?? shop.name,
    address: address && addressLine(address),
    hsn: item.hsn ?? hsn,
    ratePercent: ratePercent ?? STANDARD_RATE_PERCENT,
    isRateSet: ratePercent !== null,
  };
}
