import { expect, test } from 'vitest';
import { maskListingText } from './contacts.ts';
import { emptyDraft, redraft, withEdit } from './draft.ts';
import { doubtfulWords } from './in-step.ts';
import { learn } from './memory.ts';

const START = { brand: 'Acme', model: 'One', condition: 'good', defects: ['A dent'] };
const after = (...edits) =>
  [START, ...edits].reduce(
    (draft, edit) => redraft(withEdit(draft, edit), '', learn('other', []), 0),
    emptyDraft({ seller_name: '', city: '' }, () => 0.5),
  ).details;

test.each([
  [
    'Acme One in good condition.\nKnown defects: A dent.\nMine.',
    { condition: 'fair' },
    'Acme One in fair condition.\nKnown defects: A dent.\nMine.',
  ],
  [
    'Acme One in good condition. Mine.\nKnown defects: A dent.',
    { defects: [], model: 'Two' },
    'Acme Two in good condition. Mine.',
  ],
  ['Very good condition, with a dent.', { condition: 'poor' }, 'Poor condition, with a dent.'],
  [
    'A dent. It is in good condition! Condition: good',
    { condition: 'fair' },
    'A dent. It is in fair condition! Condition: fair',
  ],
  [
    'Known defects: A dent; worn keys. Mine.',
    { defects: ['A crack'] },
    'Known defects: worn keys; A crack. Mine.',
  ],
  ['Mine. No defects.', { defects: ['Costs $& to fix'] }, 'Mine.\nKnown defects: Costs $& to fix.'],
  ['Tyres in good condition. A dent.', { condition: 'fair' }, 'Tyres in good condition. A dent.'],
])('a description written by hand as %j follows %j', (description, change, expected) => {
  expect(after({ description }, change).description).toBe(expected);
});

test.each([
  ['Acme One, good condition, blue', 'Acme One, fair condition, blue'],
  ['My old phone in good condition', 'My old phone in fair condition'],
  ['Phone (like new)', 'Phone (fair)'],
  ['Phone with brand new charger', 'Phone with brand new charger'],
])('a title written by hand as %j follows the condition', (title, expected) => {
  expect(after({ title }, { condition: 'fair' }).title).toBe(expected);
});

test('words that may be about one part are pointed out to the seller', () => {
  const description = 'Tyres in good condition, and no damage to the seat.';
  expect(doubtfulWords(after({ description, condition: 'fair' }))).toEqual(['good condition', 'no damage']);
  expect(doubtfulWords(after({ condition: 'like_new' }))).toEqual([]);
});

test.each([
  'Sony WH-1000XM5, SM-G991B/DS, i5-1135G7 @ 2.4GHz',
  'Serial no. 4829105736, S/N: 9829105736, IMEI 356938035643809',
  'Part number 920-008-1234, code CN4829105736, ISBN 8172234988',
  'Paid ₹70,000, was 65000 70000 in shops, now Rs. 46,200',
])('codes and prices are not masked: %s', (text) => {
  expect(maskListingText(text)).toBe(text);
});

test('a contact beside a code is masked', () => {
  expect(maskListingText('Serial 4829105736. Model 2019 98765 43210, CALL9876543210')).toBe(
    'Serial 4829105736. Model 2019 [phone number hidden], CALL[phone number hidden]',
  );
});
