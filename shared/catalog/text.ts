export const MAX_DESCRIPTION_LENGTH = 2_000;

// Terminal colour codes, half surrogate pairs, and marks that are invisible or reorder the text around them.
const INVISIBLE = /\p{Cc}\[[\d;]*m|[\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/gu;

/** One line that Postgres can store and a terminal can show. */
export function cleanLine(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ')
    .trim()
    .normalize();
}

/** Text as it was typed, less what Postgres cannot store or a terminal would obey. */
export function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, '').trim();
}

export function shorten(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** A piece of the file, fit to stand in a one-line message. */
export function quote(text: string): string {
  return `"${shorten(cleanLine(text), 80)}"`;
}
