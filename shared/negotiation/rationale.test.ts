import { expect, test } from 'vitest';
import { firstSentence, isGrounded } from './rationale.ts';

const facts = { round: 2, lastRound: 5, rivals: [{ priceRupees: '44745.00', deliveryDays: 3 }] };

test.each([
  ['We trail, so we cut.', 'We trail, so we cut.'],
  ['A rival is at ₹44,745 in round 2.', 'A rival is at ₹44,745 in round 2.'],
  ['हम दाम घटा रहे हैं।', 'हम दाम घटा रहे हैं।'],
  ['We hold.\nOur floor is 40000.', 'We hold.'],
])('%j is shown as one sentence', (rationale, shown) => {
  expect(firstSentence(rationale)).toBe(shown);
  expect(isGrounded(shown, facts)).toBe(true);
});

test.each([
  'We can go to 41000.',
  'We cut 5%.',
  'We take ₹5 off.',
  'Two thousand off.',
  'Down by 2k.',
  '४१००० में देंगे',
])('%j invents a figure', (rationale) => {
  expect(isGrounded(rationale, facts)).toBe(false);
});

test.each([
  '',
  ',},{',
  'priceRupees',
  'Hold.',
  'lower your price',
  'We cut the price and',
  'We pick CONCEDE_PRICE.',
  'The priceRupees is high.',
  'Reason: {"tactic": "HOLD"}.',
  'A ... ...',
  `We ${'really '.repeat(40)}hold.`,
])('%j is not a sentence to show', (rationale) => {
  expect(firstSentence(rationale)).toBeNull();
});
