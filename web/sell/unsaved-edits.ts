// What a seller has typed into a listing and the server has not taken. It outlasts the page and the tab.
import { forgetStored, readStored, writeStored, type Texts } from '../lib/stored.ts';

const PREFIX = 'listing-edits/';

export function readUnsaved(id: string): Texts | null {
  return readStored('localStorage', PREFIX + id);
}

export function keepUnsaved(id: string, edits: Texts): void {
  writeStored('localStorage', PREFIX + id, Object.keys(edits).length > 0 ? edits : null);
}

/** They can hold a floor, which the next person at this browser must not find. */
export function forgetAllUnsaved(): void {
  forgetStored('localStorage', PREFIX);
}
