import { formatCount } from '../lib/format.ts';

export function describeStock(stock: number | null): string {
  if (stock === null) return 'Unlimited';
  return stock === 0 ? 'Out of stock' : formatCount(stock, 'unit');
}
