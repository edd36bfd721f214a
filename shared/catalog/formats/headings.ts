// A shop may add these columns to an export too, so every format knows them.

export const list = (headings: string): string[] => headings.split(/,\s+/);

export const FLOOR_HEADINGS = list(`floor, floor price, minimum price, min price, lowest price, minimum,
  minimum selling price, min selling price, minimum sale price, min sale price, minimum rate, min rate, floor rate,
  minimum seller allowed price, auto pricing min price`);

export const COST_HEADINGS = list(`cost, cost price, cost per item, unit cost, purchase price, purchase rate,
  purchase cost, buying price, buy price, landing cost, cost of goods, cost of goods sold`);

export const STOCK_HEADINGS =
  list(`stock, stock quantity, stock qty, quantity, qty, inventory, inventory quantity,
  current stock, current stock quantity, available stock, stock available, available quantity, quantity available,
  available qty, qty available, closing stock, closing qty, closing quantity, closing balance, stock on hand,
  stock in hand, quantity on hand, qty on hand, on hand, quantity in stock, qty in stock, units in stock,
  balance qty, balance stock, stock count, stock level, quantity to sell on facebook, sell on google quantity`);

const inPercent = (headings: string): string[] => list(headings).flatMap((name) => [`${name} %`, name]);

export const TAX_HEADINGS = {
  hsn: list(`hsn, hsn code, hsn/sac, hsn/sac code, hsn or sac, hsn no, hsn number, item hsn, product hsn, hs code,
    variant hs code, harmonized system code, meta: hsn_code, meta: hsn, meta: hsn_prod_id,
    hsn (product.metafields.custom.hsn), hsn code (product.metafields.custom.hsn_code)`),
  gstRate:
    inPercent(`gst rate, gst, gst percent, gst percentage, gst slab, gst tax rate, rate of gst, igst rate,
    inter state tax rate, integrated tax rate, intra state tax rate, tax rate, tax percent, tax percentage, tax slab,
    rate of tax, igst, tax, tax code, tax class, gst rate (product.metafields.custom.gst_rate)`),
  cgstRate: inPercent('cgst rate, central tax rate, cgst'),
};

export const BARCODE_HEADINGS =
  list(`barcode, ean, upc, gtin, isbn, variant barcode, bar code, barcode number, ean code,
  ean13, upc code, ean/upc, upc/ean, gtin upc ean or isbn, isbn13`);

export const LOOK_HEADINGS = {
  brand: list('brand, brand name, manufacturer, make'),
  category: list(
    'category, product category, item category, category name, product type, google product category',
  ),
  barcode: BARCODE_HEADINGS,
  image:
    list(`image url, image link, image src, product image url, main image url, image, images, product image,
    main image, image 1, picture, picture url, photo, photo url`),
};

export const CURRENCY_HEADINGS = list('currency, currency code, price currency, curr, ccy');
