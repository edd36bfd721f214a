import type { Option } from '../shop/looks.ts';
import { SIZES } from './goods.ts';

const SIZE_ORDER = [...SIZES.values()];
const byName = new Intl.Collator('en-IN', { numeric: true });

function sortable(options: Option[]): string {
  return options
    .map(({ value }) => {
      const size = SIZES.get(value.toLowerCase());
      return size ? SIZE_ORDER.indexOf(size) : value;
    })
    .join(' ');
}

/** S before M before L, and 64 GB before 128 GB. */
export function compareOptions(a: Option[], b: Option[]): number {
  return byName.compare(sortable(a), sortable(b));
}
