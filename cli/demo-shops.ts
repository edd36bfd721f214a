import type { ShopSettingsInput } from '../shared/shop/schemas.ts';

interface DemoShop {
  settings: ShopSettingsInput;
  /** Its prices, as a share of the usual ones below. */
  markup: number;
}

export const DEMO_PRODUCTS: [title: string, rupees: number, description: string][] = [
  ['Wireless headphones, over-ear', 4_999, 'Noise cancelling, with 40 hours of battery.'],
  ['Laptop, 14 inch, 16 GB', 58_990, 'A light laptop with a 512 GB drive.'],
  ['Mixer grinder, 750 W', 3_499, 'Three steel jars and overload protection.'],
  ['Office chair, mesh back', 8_499, 'Adjustable height, arms and lumbar support.'],
  ['Electric kettle, 1.5 litre', 1_299, 'Steel body, and switches itself off.'],
];

export const DEMO_SHOPS: DemoShop[] = [
  {
    markup: 1,
    settings: {
      name: 'Demo Depot',
      max_drop_percent: 14,
      eagerness: 'balanced',
      delivery_options: [
        { days: 4, cost: 0 },
        { days: 2, cost: 90 },
      ],
      warranty_options: [
        { months: 6, cost: 0 },
        { months: 12, cost: 60 },
      ],
    },
  },
  {
    markup: 1.03,
    settings: {
      name: 'Demo Bazaar',
      max_drop_percent: 18,
      eagerness: 'eager',
      delivery_options: [
        { days: 5, cost: 0 },
        { days: 3, cost: 70 },
      ],
      warranty_options: [{ months: 12, cost: 0 }],
      addons: [{ name: 'gift wrap', cost: 25 }],
    },
  },
  {
    markup: 1.06,
    settings: {
      name: 'Demo Express',
      max_drop_percent: 12,
      eagerness: 'firm',
      delivery_options: [
        { days: 3, cost: 0 },
        { days: 1, cost: 120 },
      ],
      warranty_options: [
        { months: 12, cost: 0 },
        { months: 18, cost: 150 },
      ],
      addons: [{ name: 'set-up call', cost: 40 }],
    },
  },
];
