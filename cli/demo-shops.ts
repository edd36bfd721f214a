import type { ShopSettingsInput } from '../shared/shop/schemas.ts';

interface DemoShop {
  settings: ShopSettingsInput;
  /** Its prices, as a share of the usual ones. */
  markup: number;
}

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
