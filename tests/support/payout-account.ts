import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';

export const PAYOUT_DETAILS = {
  legal_name: 'Asha Rao',
  business_type: 'individual',
  pan: 'BNZPM2501F',
  phone: '98765 43210',
  address: { line1: '12, 4th Cross, Indiranagar', city: 'Bengaluru', state: 'KA', pincode: '560038' },
  account_number: '50100234567891',
  ifsc: 'HDFC0000317',
};

export const FIRM_DETAILS = {
  legal_name: 'Rao & Sons',
  business_type: 'partnership',
  pan: 'AAPFU0939F',
  gstin: '27AAPFU0939F1ZV',
};

/** Gives a seller an account that can be paid. A guest is signed up first, and keeps everything. */
export async function addPayoutAccount(seller, details = {}) {
  if ((await seller.get('/api/auth/get-session')).body.user.isAnonymous) {
    const account = { email: `${randomUUID()}@example.com`, password: 'long enough' };
    seller.token = (await seller.post('/api/auth/sign-up/email', account)).body.token;
  }
  const { status } = await seller.send('PUT', '/api/payout-account', { ...PAYOUT_DETAILS, ...details });
  expect([200, 202]).toContain(status);
  return seller.until('/api/payout-account', { status: 'ACTIVE' });
}
