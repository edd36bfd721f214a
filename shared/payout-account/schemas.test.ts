import { expect, test } from 'vitest';
import { payoutAccountInputSchema } from './schemas.ts';
import { standingOf } from './standing.ts';

const GIVEN = {
  legal_name: 'Asha Rao',
  business_type: 'individual',
  pan: 'ABCPE1234F',
  phone: '9876543210',
  address: { line1: '12, 4th Cross', city: 'Bengaluru', state: 'Karnataka', pincode: '560038' },
  account_number: '001234567890',
  ifsc: 'HDFC0000317',
};
const FIRM = { business_type: 'partnership', pan: 'AAPFU0939F', gstin: '27AAPFU0939F1ZV' };
const read = (changes) => payoutAccountInputSchema.safeParse({ ...GIVEN, ...changes });

test('details are read as people type them', () => {
  const typed = {
    legal_name: ' Asha   Rao ',
    pan: 'abcpe 1234 f',
    phone: '+91 98765-43210',
    account_number: '0012 3456-7890\u200b',
    ifsc: 'hdfcO000317',
    gstin: ' ',
  };
  expect(read(typed).data).toEqual({ ...GIVEN, gstin: null });
  expect(read({ ...FIRM, gstin: '27 aapfu0939f 1zv' }).data).toMatchObject(FIRM);
});

test.each([
  ['pan', { pan: 'ABCP1234F' }],
  ['pan', { pan: FIRM.pan }],
  ['pan', { ...FIRM, pan: GIVEN.pan }],
  ['pan', { pan: undefined }],
  ['gstin', { ...FIRM, gstin: undefined }],
  ['gstin', { ...FIRM, gstin: '27AAPFU0939F1ZW' }],
  ['gstin', { business_type: 'proprietorship', gstin: FIRM.gstin }],
  ['ifsc', { ifsc: 'HDFC1000317' }],
  ['account_number', { account_number: '1234' }],
  ['account_number', { account_number: 1234567890 }],
  ['account_number', { account_number: 'asha@okbank' }],
  ['legal_name', { legal_name: '<b>Asha</b>' }],
  ['business_type', { business_type: 'trust' }],
  ['address.pincode', { address: { ...GIVEN.address, pincode: '5600' } }],
])('a refusal names %s alone: %j', (field, changes) => {
  expect(read(changes).error.issues.map(({ path }) => path.join('.'))).toEqual([field]);
});

test("what Razorpay wants put right is said in the form's words", () => {
  const doubt = (...requirements) =>
    standingOf({ activation_status: 'needs_clarification', requirements }, false).reason;
  expect(doubt({ field_reference: 'settlements.ifsc_code' }, { field_reference: 'kyc.pan' })).toBe(
    'It could not confirm the IFSC and the PAN.',
  );
  expect(doubt({ field_reference: 'business_proof', reason_code: 'document_missing' })).toContain('operator');
  expect(doubt({ field_reference: 'something_new' })).toBeNull();
});
