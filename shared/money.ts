import { Decimal } from 'decimal.js';

/** Whole paise. All money inside the product is one of these. */
export type Paise = number;

/** Rupees with two decimals, such as "44327.60": money as it crosses the HTTP interface. */
export type Rupees = string;

/** Razorpay takes no order under one rupee. */
export const MIN_PRICE_PAISE: Paise = 100;
export const MAX_PRICE_PAISE: Paise = 10_00_00_000_00;

/** The one rounding function: half up, to a whole multiple of `stepPaise`. */
export function roundPaise(amount: Decimal.Value, stepPaise: Paise = 1): Paise {
  return new Decimal(amount).toNearest(stepPaise, Decimal.ROUND_HALF_UP).toNumber();
}

export function scalePaise(amount: Paise, factor: Decimal.Value, stepPaise: Paise = 1): Paise {
  return roundPaise(new Decimal(amount).times(factor), stepPaise);
}

export function toPaise(rupees: Decimal.Value): Paise {
  return roundPaise(new Decimal(rupees).times(100));
}

export function toRupees(amount: Paise): Rupees {
  return new Decimal(amount).dividedBy(100).toFixed(2);
}

export function toRupeesOrNull(amount: Paise | null): Rupees | null {
  return amount === null ? null : toRupees(amount);
}

/** ₹1,20,000 or ₹44,327.60. Written without Intl so that a workflow replays the same on any Node build. */
export function formatPaise(amount: Paise): string {
  const [whole = '', fraction = ''] = toRupees(Math.abs(amount)).split('.');
  const grouped = whole.replace(/(\d)(?=(\d\d)*\d{3}$)/g, '$1,');
  return `${amount < 0 ? '−' : ''}₹${grouped}${fraction === '00' ? '' : `.${fraction}`}`;
}

export function formatRupees(rupees: Rupees): string {
  return formatPaise(toPaise(rupees));
}

const UNITS: [name: RegExp, rupees: number][] = [
  [/^$/, 1],
  [/^(k|thousands?|ha[zj]aa?r)$/, 1_000],
  [/^(l|la(kh|c)s?)$/, 1_00_000],
  [/^(cr|crores?)$/, 1_00_00_000],
];

// Commas must group the Indian or the Western way, so "45,5" is refused instead of read as 455.
const TYPED_AMOUNT = /^((?:\d+|\d{1,3}(?:,\d{2,3})*,\d{3})(?:\.\d+)?|\.\d+) ?([a-z]*)$/;

/** Reads one amount as people type it (45000, 45,000, ₹45k, Rs. 1.2 lakh). Null when it is anything else. */
export function parseTypedAmount(text: string): Paise | null {
  const bare = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^(₹|rs\.?|inr) ?/, '')
    .replace(/ ?(\/-|₹|rs\.?|inr|rupees?)$/, '');
  const [, digits, unitName = ''] = TYPED_AMOUNT.exec(bare) ?? [];
  const unit = UNITS.find(([name]) => name.test(unitName));
  if (digits === undefined || !unit) return null;
  const paise = new Decimal(digits.replaceAll(',', '')).times(unit[1]).times(100);
  return paise.isInteger() ? paise.toNumber() : null;
}
