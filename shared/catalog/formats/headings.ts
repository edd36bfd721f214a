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

export const CURRENCY_HEADINGS = list('currency, currency code, price currency, curr, ccy');
