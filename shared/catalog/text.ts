import { compile } from 'html-to-text';

export const MAX_DESCRIPTION_LENGTH = 2_000;
const MAX_HTML_LENGTH = 30_000;

// Terminal colour codes, half surrogate pairs, and marks that are invisible or reorder the text around them.
const INVISIBLE = /\p{Cc}\[[\d;]*m|[\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/gu;
const TAG = /<(?:\/?[a-z][^<>]*>|!--)/i;
const ENTITY = /&#?\w+;/;

const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', format: 'inline' },
    { selector: 'img', format: 'skip' },
    { selector: 'hr', format: 'block' },
    // The default formats add capitals and markers, and run the cells of a table together.
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote', 'ul', 'ol', 'li', 'th', 'td'].map((selector) => ({
      selector,
      format: 'block',
    })),
  ],
});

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

/** Turns `&amp;` into `&` and leaves angle brackets alone: the text is not HTML. */
export function decodeEntities(text: string): string {
  return ENTITY.test(text) ? cleanLine(htmlToText(text.replaceAll('<', '&lt;'))) : text;
}

/** Plain text of bounded length, a paragraph to a line, from HTML or from text. */
export function toDescription(source: string): string {
  const start = source.slice(0, MAX_HTML_LENGTH);
  const lines = TAG.test(start) ? htmlToText(start).split('\n') : start.split('\n').map(decodeEntities);
  return shorten(lines.map(cleanLine).filter(Boolean).join('\n'), MAX_DESCRIPTION_LENGTH);
}
