import { expect, it } from 'vitest';
import { maskContacts } from './contacts.ts';

it.each([
  ['9812345670', 'phone number'],
  ['+91 98123-45670', 'phone number'],
  ['9 8 1 2 3 4 5 6 7 0', 'phone number'],
  ['९८१२३ ४५६७०', 'phone number'],
  ['nine eight double one 2 3 four five six zero', 'phone number'],
  ['nau aath ek do teen char paanch chhe saat shunya', 'phone number'],
  ['415-555-0132', 'phone number'],
  ['Some.One@example.com', 'email'],
  ['someone at gmail dot com', 'email'],
  ['someone@okaxis', 'UPI id'],
  ['9812345670@ybl', 'UPI id'],
  ['https://example.com/pay?to=1', 'link'],
  ['pay dot example dot com', 'link'],
  ['wa.me/919812345670', 'link'],
])('hides %s and nothing else', (contact, kind) => {
  expect(maskContacts(`😀 Use ${contact} for ₹38,000`)).toBe(`😀 Use [${kind} hidden] for ₹38,000`);
});

it.each([
  '65000 70000',
  '65000-70000',
  '700001 6500',
  '₹1,20,000 to PIN 560001',
  'SM-G991B 8/128, IMEI 356938035643809',
  'ok.in good shape? meet @ 5',
  'done@38000',
  'on 12-08-2025 at 10:30',
])('leaves %s alone', (text) => {
  expect(maskContacts(text)).toBe(text);
});

it('keeps a price that follows a phone number', () => {
  expect(maskContacts('9812345670 38000')).toBe('[phone number hidden] 38000');
});
