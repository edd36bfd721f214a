import { compile } from 'html-to-text';
import { cleanLine, MAX_DESCRIPTION_LENGTH, shorten } from './text.ts';

const MAX_HTML_LENGTH = 30_000;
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
