import { expect, test } from 'vitest';
import { phoneField } from './address.ts';

test.each([
  '9876543210',
  '+91 98765 43210',
  '+91-98765-43210',
  '098765 43210',
  '919876543210',
  '(+91) 987.654.3210',
  '९८७६५ ४३२१०',
  '\u202a+91 98765 43210\u202c',
  9876543210,
])('%j is one and the same phone number', (typed) => {
  expect(phoneField.parse(typed)).toBe('9876543210');
});

test('a number that merely starts with 91 keeps those digits', () => {
  expect(phoneField.parse('91234 56789')).toBe('9123456789');
});

test.each(['98765', '1234567890', '+1 987 654 3210', '98765 4321O'])('%j is refused', (typed) => {
  expect(phoneField.safeParse(typed).success).toBe(false);
});
