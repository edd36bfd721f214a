import type { Deal } from '../deal/deal.ts';
import type { Parcel } from '../deal/parcel-schemas.ts';
import { STATES } from '../deal/states.ts';
import { formatPaise, roundPaise, scalePaise, toRupees, type Paise } from '../money.ts';
import {
  EARNING_KINDS,
  earningsOf,
  leviesOn,
  netOf,
  type EarningKind,
  type Earnings,
  type Rates,
} from './postings.ts';
import type { Statement } from './schemas.ts';

export const EARNING_NAMES: Record<EarningKind, string> = {
  sale: 'Sale',
  refund: 'Refund to the buyer',
  chargeback: 'Chargeback',
  gateway_fee: "Payment gateway's fee",
  courier: "Courier's charge",
  return_courier: "Courier's charge for the return",
  commission: 'Commission',
  tcs: 'TCS (GST)',
  tds: 'TDS (income tax)',
  waived: 'Costs borne by Underbid',
};

function statementFrom(earnings: Partial<Earnings>, note: string | null): Statement {
  const lines = EARNING_KINDS.flatMap((kind) => {
    const paise = earnings[kind];
    return paise ? { label: EARNING_NAMES[kind], amount: toRupees(paise) } : [];
  });
  return { lines, net: toRupees(netOf(earnings)), note };
}

export function statementOf(deal: Deal): Statement {
  if (deal.status === 'HANDED_OVER')
    return statementFrom({ sale: deal.amountPaise }, 'The buyer paid you in person.');
  const { quotedPaise } = deal.freight;
  const quote = quotedPaise > 0 && deal.booking ? ` of ${formatPaise(quotedPaise)}` : '';
  const isToGo = deal.payment && STATES[deal.status].stock === 'committed';
  return statementFrom(
    earningsOf(deal),
    isToGo ? `The courier's charge${quote} comes off when it collects the parcel.` : null,
  );
}

/** Razorpay's list price for cards and UPI: 2% and GST on it. */
const USUAL_GATEWAY_SHARE = '0.0236';

/** Couriers charge by the half kilo, of the weight or of the volume at 5,000 cm³ to the kilo, whichever is more. */
function usualFreightPaise({ length_cm, breadth_cm, height_cm, weight_kg }: Parcel): Paise {
  const halfKilos = Math.ceil(2 * Math.max(weight_kg, (length_cm * breadth_cm * height_cm) / 5_000));
  return roundPaise(45_00 + 20_00 * halfKilos, 10_00);
}

/** What a seller would net from an online sale at this price. The fee and the freight are known only later. */
export function estimateStatement(pricePaise: Paise, parcel: Parcel, rates: Rates): Statement {
  const earnings = {
    sale: pricePaise,
    gateway_fee: -scalePaise(pricePaise, USUAL_GATEWAY_SHARE),
    courier: -usualFreightPaise(parcel),
    ...leviesOn(pricePaise, rates),
  };
  return statementFrom(
    { ...earnings, waived: Math.max(0, -netOf(earnings)) },
    "The gateway's fee and the courier's charge are estimates. The charge depends on the parcel and the distance.",
  );
}
