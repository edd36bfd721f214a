import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSentence } from '../shared/search/sentence/read-sentence.ts';

const WEDNESDAY = Date.parse('2027-01-06T12:00:00+05:30');

test('each labelled sentence gives its goods, budget, quantity and deadline', () => {
  const lines = readFileSync('tests/support/search-sentences.txt', 'utf8').trim().split('\n').slice(1);
  const wrong = lines.flatMap((line) => {
    const [sentence, words, ...figures] = line.split('|').map((part) => part.trim());
    const wish = readSentence(sentence, WEDNESDAY);
    const got = [wish.words, wish.budgetPaise && wish.budgetPaise / 100, wish.quantity, wish.maxDeliveryDays];
    const wanted = [words === '=' ? sentence : words, ...figures];
    return got.join('|') === wanted.join('|') ? [] : `${line} -> ${got.join(' | ')}`;
  });
  expect(wrong).toEqual([]);
});

test('a deadline counts from the date in India', () => {
  const days = (at) => readSentence('kettle by Friday', Date.parse(at)).maxDeliveryDays;
  expect([days('2027-01-05T18:29:00Z'), days('2027-01-05T18:30:00Z')]).toEqual([3, 2]);
});

test('a correction outranks the sentence, and a price for each follows the corrected quantity', () => {
  const read = (corrected) => readSentence('10 mugs 200 each by Friday', WEDNESDAY, corrected);
  expect(read({ quantity: 3, max_delivery_days: null })).toEqual({
    words: 'mugs',
    budgetPaise: 600_00,
    quantity: 3,
    maxDeliveryDays: null,
  });
  expect([read({ budget: null }).budgetPaise, read({ budget: 5_00 }).budgetPaise]).toEqual([null, 5_00]);
});

test('whatever is typed, each figure is one that an order can take', () => {
  const word = fc.constantFrom(
    ...'under by in 0 1.5 31 99999999999999999999 0.001 k crore rs each dozen days feb 30th tak x to pens'.split(
      ' ',
    ),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 8 }), (words) => {
      const { budgetPaise, quantity, maxDeliveryDays } = readSentence(words.join(' '), WEDNESDAY);
      const figures = [budgetPaise, quantity, maxDeliveryDays].map((figure) => figure ?? 1);
      expect(figures.filter((figure) => !Number.isSafeInteger(figure) || figure < 1)).toEqual([]);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
