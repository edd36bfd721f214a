import { expect, test } from 'vitest';
import { checkRationale } from './rationale.ts';

const facts = { round: 2, lastRound: 5, rivals: [{ priceRupees: '44745.00', deliveryDays: 3 }] };

test.each([
  ['We trail, so we cut.', 'We trail, so we cut.'],
  ['A rival is at ₹44,745 in round 2.', 'A rival is at ₹44,745 in round 2.'],
  ['We hold.\nOur floor is 40000.', 'We hold.'],
])('%j is shown as one sentence', (rationale, shown) => {
  expect(checkRationale(rationale, facts)).toBe(shown);
});

test.each([
  'We can go to 41000.',
  'We cut 5%.',
  'We take ₹5 off.',
  'Two thousand off.',
  'Down by 2k.',
  '४१००० में देंगे',
  '',
  'x'.repeat(300),
])('%j is refused', (rationale) => {
  expect(checkRationale(rationale, facts)).toBeNull();
});
