import type { ColumnMapping } from '../../catalog/columns.ts';

const MAX_CHOICES = 200;

/** The latest last, since of two spellings of one heading the last is read. The oldest are forgotten. */
export function withChoices(remembered: ColumnMapping, given: ColumnMapping): ColumnMapping {
  const earlier = Object.entries(remembered).filter(([heading]) => !Object.hasOwn(given, heading));
  return Object.fromEntries([...earlier, ...Object.entries(given)].slice(-MAX_CHOICES));
}
