/** "1 day", "3 days". */
export function countOf(count: number, unit: 'day' | 'month'): string {
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

/** "a", "a and b", "a, b and c". */
export function listOf(phrases: string[]): string {
  return [phrases.slice(0, -1).join(', '), ...phrases.slice(-1)].filter(Boolean).join(' and ');
}
