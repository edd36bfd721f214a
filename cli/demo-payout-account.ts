/** Made up, so only the sandbox is given them. */
export function demoPayoutAccount(shopName: string): object {
  return {
    legal_name: shopName,
    business_type: 'proprietorship',
    pan: 'ABCPE1234F',
    phone: '9000090000',
    address: { line1: '1, Market Road', city: 'Bengaluru', state: 'Karnataka', pincode: '560001' },
    account_number: '000123456789',
    ifsc: 'HDFC0000317',
  };
}
