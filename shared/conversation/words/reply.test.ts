import { expect, test } from 'vitest';
import { chatAbout } from '../../../tests/support/chat.ts';
import { readMessage } from '../../reader/read-message.ts';
import { PHRASEBOOKS } from './reply.ts';

test.each(Object.entries(PHRASEBOOKS))(
  'the reader understands every quick reply in %s, in that language',
  (language, book) => {
    const readings = book.quickReplies.map((text) =>
      readMessage({ text, askingPaise: 100_00, lastCounterPaise: null }),
    );
    const topics = ['availability', 'defects', 'delivery', 'price'];
    expect(readings).toMatchObject(
      topics.map((topic) => ({ language, risk: 'none', topics: expect.arrayContaining([topic]) })),
    );
  },
);

test.each(Object.entries(PHRASEBOOKS))(
  'every quick reply in %s is answered without the seller',
  (_language, book) => {
    const chat = chatAbout({ defects: ['A dent'] });
    expect(book.quickReplies.filter((text) => chat.write(text).isPassed)).toEqual([]);
  },
);
