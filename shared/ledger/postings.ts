// What a deal comes to in the books. Each event's entry is the difference that it makes, so every entry balances.
import type { Deal } from '../deal/deal.ts';
import type { Charges } from '../deal/events.ts';
import { chargedBackPaise, keptPaise, refundedPaise, sumPaise } from '../deal/money.ts';
import { scalePaise, toPaise, type Paise } from '../money.ts';
import { taxableValue } from '../tax/gst.ts';

/** `razorpay` and `courier` are the site's balances with them, and `costs` is what the site bears. The rest are owed. */
export const ACCOUNTS = [
  'razorpay',
  'courier',
  'buyer',
  'seller',
  'commission',
  'tcs',
  'tds',
  'costs',
] as const;
export type Account = (typeof ACCOUNTS)[number];

/** Each kind of money, with the account that it is debited to and the one that it is credited to. */
export const POSTINGS = {
  payment: ['razorpay', 'buyer'],
  sale: ['buyer', 'seller'],
  refund: ['seller', 'buyer'],
  chargeback: ['seller', 'razorpay'],
  gateway_fee: ['seller', 'razorpay'],
  courier: ['seller', 'courier'],
  return_courier: ['seller', 'courier'],
  commission: ['seller', 'commission'],
  tcs: ['seller', 'tcs'],
  tds: ['seller', 'tds'],
  waived: ['costs', 'seller'],
  transfer: ['seller', 'razorpay'],
  reversal: ['razorpay', 'seller'],
  refund_paid: ['buyer', 'razorpay'],
  transfer_fee: ['costs', 'razorpay'],
  refund_fee: ['costs', 'razorpay'],
} as const satisfies Record<string, [debit: Account, credit: Account]>;

export type Kind = keyof typeof POSTINGS;

/** The kinds that make up what a seller earns, in the order of a statement. The transfers then pay that off. */
export const EARNING_KINDS = [
  'sale',
  'refund',
  'chargeback',
  'gateway_fee',
  'courier',
  'return_courier',
  'commission',
  'tcs',
  'tds',
  'waived',
] as const satisfies Kind[];
export type EarningKind = (typeof EARNING_KINDS)[number];

/** What each kind adds to the seller's net, or takes off it. */
export type Earnings = Record<EarningKind, Paise>;

/** Debits are positive and credits negative. */
export interface Line {
  kind: Kind;
  account: Account;
  amountPaise: Paise;
}

export type Rates = Omit<Charges, 'gateway_fee'>;

/** Commission and tax are on what the seller keeps, so a refund gives its part of them back. */
export function leviesOn(paise: Paise, rates: Rates | null): Pick<Earnings, 'commission' | 'tcs' | 'tds'> {
  if (!rates) return { commission: 0, tcs: 0, tds: 0 };
  const valuePaise = taxableValue(paise, rates.gst_percent);
  return {
    commission: -scalePaise(paise, `${rates.commission_percent}e-2`),
    tcs: -scalePaise(valuePaise, `${rates.tcs_percent}e-2`),
    tds: -scalePaise(valuePaise, `${rates.tds_percent}e-2`),
  };
}

export function netOf(earnings: Partial<Earnings>): Paise {
  return sumPaise(Object.values(earnings), (paise) => paise);
}

/** A sale never leaves a seller in debt: the site bears the costs that its money does not cover. */
export function earningsOf(deal: Deal): Earnings {
  const earnings = {
    sale: deal.payment ? deal.amountPaise : 0,
    refund: -refundedPaise(deal),
    chargeback: -chargedBackPaise(deal),
    gateway_fee: -toPaise(deal.charges?.gateway_fee ?? 0),
    courier: -deal.freight.outPaise,
    return_courier: -deal.freight.backPaise,
    ...leviesOn(keptPaise(deal), deal.charges),
  };
  return { ...earnings, waived: Math.max(0, -netOf(earnings)) + deal.writtenOffPaise };
}

/** A simulated seller is nobody, and is owed nothing. */
export function sharePaise(deal: Deal): Paise {
  return deal.handling === 'courier' ? netOf(earningsOf(deal)) : 0;
}

function totalsOf(deal: Deal): Record<Kind, Paise> {
  const earnings = earningsOf(deal);
  const strays = deal.refunds.filter(({ payment_id }) => payment_id !== deal.payment?.id);
  const made = deal.transfers.filter(({ state }) => state !== 'FAILED');
  return {
    ...earnings,
    payment: earnings.sale + sumPaise(strays, ({ amount }) => toPaise(amount)),
    transfer: sumPaise(made, ({ amount }) => toPaise(amount)),
    reversal: sumPaise(made, ({ reversed }) => toPaise(reversed)),
    refund_paid: sumPaise(Object.values(deal.paidBackPaise), (paise) => paise),
    transfer_fee: sumPaise(made, ({ fee }) => toPaise(fee)),
    refund_fee: deal.refundFeesPaise,
  };
}

/** The entry for the event that took a deal from `before` to `after`. Most events have none. */
export function entryBetween(before: Deal, after: Deal): Line[] {
  const [was, is] = [totalsOf(before), totalsOf(after)];
  const accountFor = (account: Account): Account =>
    account === 'seller' && after.handling === 'simulated' ? 'costs' : account;
  return (Object.keys(POSTINGS) as Kind[]).flatMap((kind) => {
    const amountPaise = Math.abs(is[kind]) - Math.abs(was[kind]);
    const [debit, credit] = [accountFor(POSTINGS[kind][0]), accountFor(POSTINGS[kind][1])];
    if (amountPaise === 0 || debit === credit) return [];
    return [
      { kind, account: debit, amountPaise },
      { kind, account: credit, amountPaise: -amountPaise },
    ];
  });
}
