import { expect, test } from 'vitest';
import { readMessage } from '../../reader/read-message.ts';
import { PLAIN_TURN } from '../turn.ts';
import { PHRASEBOOKS, wordReply } from './reply.ts';

const facts = {
  title: 'Acme One',
  description: 'Bought 10 months ago. Comes with the charger.',
  condition: 'good',
  defects: ['Cracked back.', 'Weak battery'],
  city: 'Pune',
  allows_handover: false,
};
const answer = (...topics) =>
  wordReply({ ...PLAIN_TURN, topics }, { language: 'en', facts, standingPaise: 100_00, wasRead: true });

test('a question about condition gets the defects too, once', () => {
  expect(answer('condition', 'defects')).toBe(
    'It is in good condition. Known defects: Cracked back; Weak battery.',
  );
});

test('other questions are answered from the description, and never made up', () => {
  expect(answer('accessories')).toBe('The listing says: “Comes with the charger.”');
  expect(answer('bill_warranty')).toContain('The listing does not say');
});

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
