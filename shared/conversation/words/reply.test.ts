import { expect, test } from 'vitest';
import { readMessage } from '../../reader/read-message.ts';
import { NO_HAGGLE } from '../haggle.ts';
import { decideTurn } from '../turn.ts';
import { PHRASEBOOKS, wordReply } from './reply.ts';

const facts = {
  title: 'Acme One',
  description: 'Bought 10 months ago. Comes with the charger. Unlocked, battery 86%',
  condition: 'good',
  defects: ['Cracked back.', 'A dent'],
  city: 'Pune',
  allows_handover: false,
};
function answer(question) {
  const situation = {
    terms: { askingPaise: 100_00, floorPaise: 70_00 },
    haggle: NO_HAGGLE,
    availability: 'open',
  };
  const turn = decideTurn(
    situation,
    readMessage({ text: question, askingPaise: 100_00, lastCounterPaise: null }),
  );
  return wordReply(turn, { language: 'en', facts, standingPaise: 100_00, wasRead: true, question });
}

test('a question about condition gets the defects too, and is told that the listing says no more', () => {
  expect(answer('What condition is it in? Any defects?').text).toBe(
    'It is in good condition. Known defects: Cracked back; A dent. That is all the listing says about it.',
  );
});

test.each([
  ['Is the charger included?', 'Comes with the charger.'],
  ['How old is it?', 'Bought 10 months ago.'],
  ['whats the battery health?', 'battery 86%'],
])('%j is answered from the description', (question, line) => {
  expect(answer(question)).toEqual({ text: expect.stringContaining(`“${line}”`), isUnanswered: false });
});

test.each(['Is it under warranty?', 'I want to talk to the seller'])(
  '%j is passed to the seller, and nothing is made up',
  (question) => {
    expect(answer(question)).toEqual({
      text: expect.stringContaining('passed your message'),
      isUnanswered: true,
    });
  },
);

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
