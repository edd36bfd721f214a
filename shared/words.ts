export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** "a", "a and b", "a, b and c". */
export function listOf(phrases: string[]): string {
  return [phrases.slice(0, -1).join(', '), ...phrases.slice(-1)].filter(Boolean).join(' and ');
}

/** "12 × Monitor", and for one only the title. */
export function countedTitle(title: string, quantity: number): string {
  return quantity === 1 ? title : `${quantity} × ${title}`;
}
