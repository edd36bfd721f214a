import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { screenWording } from '../shared/moderation/screen.ts';

const LINES = readFileSync(new URL('support/goods-wording.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line.includes(' | '));

test('the screen holds doubtful wording for the right cause, and no honest wording', () => {
  const misread = LINES.filter((line) => {
    const [label, words] = line.split(' | ');
    const doubts = screenWording(
      label.startsWith('name') ? { name: words, passages: [] } : { passages: [words] },
    );
    return (doubts?.[0].kind ?? 'honest') !== label.replace('name ', '');
  });
  expect(misread).toEqual([]);
});

test("a shop's business name may not pass for a brand's either", () => {
  const wording = { name: 'Corner Traders', businessName: 'Apple India Official', passages: [] };
  expect(screenWording(wording)).toMatchObject([{ kind: 'passing_off' }]);
});

test('words that were on show before are not read again, and a doubt stays until its passage changes', () => {
  const before = { name: 'Apple India', passages: ['First copy watch', 'Pay 500 advance'] };
  expect(screenWording({ ...before, passages: [...before.passages, 'Blue'] }, before, null)).toBeNull();
  const mended = { ...before, passages: ['A watch', 'Pay 500 advance'] };
  expect(screenWording(mended, before, screenWording(before)).map(({ kind }) => kind)).toEqual([
    'passing_off',
    'outside_payment',
  ]);
});
