import { expect, it } from 'vitest';
import { gstinField } from './gstin.ts';
import { deliveryState, stateNamed } from './place.ts';
import { sellerTaxFor } from './seller.ts';
import { STATE_NAMES } from './states.ts';

const GSTIN = '27AAPFU0939F1ZV';
const faultIn = (typed) => gstinField.safeParse(typed).error?.issues[0].message;

it('takes a GSTIN in any case and spacing, and names what is wrong with a bad one', () => {
  expect(gstinField.parse(' 27 aapfu-0939f 1zv\u200b')).toBe(GSTIN);
  expect(faultIn('27AAPFU0939F1Z')).toMatch(/15 characters.*has 14/);
  expect(faultIn('40AAPFU0939F1ZV')).toMatch(/40 is not one/);
  expect(faultIn('27AAPFUO939F1ZV')).toMatch(/PAN/);
  expect(faultIn('27AAPFU0939F1ZW')).toMatch(/check digit/);
});

it('refuses every GSTIN with one character mistyped', () => {
  const typos = Array.from(GSTIN).flatMap((_, at) =>
    Array.from(
      { length: 36 },
      (_, value) => GSTIN.slice(0, at) + value.toString(36).toUpperCase() + GSTIN.slice(at + 1),
    ),
  );
  expect(new Set(typos.filter((typo) => faultIn(typo) === undefined))).toEqual(new Set([GSTIN]));
});

it('knows each state by its name, and by that name with its last vowel wrong', () => {
  for (const [code, name] of Object.entries(STATE_NAMES)) {
    expect(stateNamed(name.toUpperCase())).toBe(code);
    expect([code, null]).toContain(stateNamed(name.replace(/[aeiou](?=[^aeiou]*$)/, 'u')));
  }
});

it.each([
  ['MH', '560001', '27'],
  ['Maharastra', '560001', '27'],
  ['27 - Maharashtra, India', '560001', '27'],
  ['महाराष्ट्र', '560001', '27'],
  ['Orissa', '560001', '21'],
  ['New Delhi', '560001', '07'],
  ['U.P.', '560001', '09'],
  ['J&K', '560001', '01'],
  ['Tamilnadu', '560001', '33'],
  ['Chattisgarh', '560001', '22'],
  ['Telengana', '560001', '36'],
  ['Gujrat', '560001', '24'],
  ['Kerela', '560001', '32'],
  ['Tirupur', '641601', '33'],
  ['Mumbai', '400001', '27'],
  ['India', '403001', '30'],
  ['Delhi NCR', '122001', '06'],
  ['-', '834001', '20'],
  ['-', '248001', '05'],
  ['APO', '900056', null],
])('delivers "%s" at %s to state %s', (state, pincode, code) => {
  expect(deliveryState({ state, pincode })).toBe(code);
});

it("takes an item's rate, then the shop's, and owns up to the standard one", () => {
  const [shop, item] = [
    { name: 'Shop', gstin: GSTIN },
    { hsn: null, gstRatePercent: null },
  ];
  const withDefaults = { ...shop, hsn: '8414', gst_rate_percent: 5 };
  expect(sellerTaxFor({ name: 'Shop' }, { hsn: '8414', gstRatePercent: 5 })).toBeNull();
  expect(sellerTaxFor(shop, item)).toMatchObject({ legalName: 'Shop', ratePercent: 18, isRateSet: false });
  expect(sellerTaxFor(withDefaults, item)).toMatchObject({ hsn: '8414', ratePercent: 5, isRateSet: true });
  expect(sellerTaxFor(withDefaults, { hsn: '0713', gstRatePercent: 0 })).toMatchObject({
    hsn: '0713',
    ratePercent: 0,
  });
});
