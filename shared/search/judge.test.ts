import { expect, test } from 'vitest';
import { judgeBy } from './judge.ts';
import { wordsOf } from './words.ts';

const judge = (words, title) =>
  judgeBy(wordsOf(words))({ title, category: null, labels: [], description: '' });

test.each([
  ['fan', 'Atomberg Remote Control Ceiling Fan', 'named'],
  ['safari suitcase', 'Safari Trolley Suitcase', 'named'],
  ['mixer', 'KitchenAid Stand Mixer', 'named'],
  ['laptop', 'HP 15s Laptop with Bag', 'named'],
  ['mixer', 'Mixer stand', 'mentioned'],
  ['iphone 15 pro black', 'iPhone 15 Pro Case, Black', 'mentioned'],
  ['samsung tv', 'Samsung Remote for Samsung TV', 'mentioned'],
  ['car', 'Carpet', 'partial'],
  ['red car', 'Red carpet', 'partial'],
  ['tea', 'Teak table', 'partial'],
  ['sony wh1000', 'Sony WH-1000XM5', 'named'],
  ['1 litre bottle', 'Bottle 1000ml', 'named'],
  ['1tb ssd', 'SSD 1000GB', 'named'],
  ['atta 500g', 'Atta 0.5 kg', 'named'],
  ['1 litre bottle', 'Bottle 100ml', 'partial'],
])('for "%s", %s is %s', (words, title, fit) => {
  expect(judge(words, title).fit).toBe(fit);
});

test('a title in which the word is the thing beats a shorter one in which it only describes another', () => {
  for (const title of ['Atomberg Remote Control Ceiling Fan', 'Usha Fan 1200 mm', 'Usha Fan, High Speed'])
    expect(judge('fan', title).score).toBeGreaterThan(judge('fan', 'Fan Regulator').score);
});
