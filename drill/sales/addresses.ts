import type { Address } from '../../shared/address.ts';

export const HOME: Address = {
  name: 'Test Buyer',
  phone: '9876543210',
  line1: '12 Example Road',
  city: 'Pune',
  state: 'Maharashtra',
  pincode: '411001',
};

export const WORKSHOP: Address = {
  ...HOME,
  name: 'Test Seller',
  line1: '7 Sample Street',
  pincode: '411002',
};
