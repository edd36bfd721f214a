// A browser may refuse storage. The page then works as before, and only forgets sooner.
type Area = 'sessionStorage' | 'localStorage';
export type Texts = Record<string, string>;

export function readStored(area: Area, key: string): Texts | null {
  try {
    return JSON.parse(window[area].getItem(key) ?? 'null') as Texts | null;
  } catch {
    return null;
  }
}

export function writeStored(area: Area, key: string, texts: Texts | null): void {
  try {
    if (texts) window[area].setItem(key, JSON.stringify(texts));
    else window[area].removeItem(key);
  } catch {
    // See above.
  }
}

export function forgetStored(area: Area, prefix: string): void {
  try {
    for (const key of Object.keys(window[area])) if (key.startsWith(prefix)) window[area].removeItem(key);
  } catch {
    // See above.
  }
}
