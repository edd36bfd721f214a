import type { Db } from '../../db/database.ts';
import { Book } from '../books.ts';
import type { Faults } from '../faults.ts';

/** The holder of the site's own balance. Every other holder is a linked account. */
export const SITE = 'site';
/** Funds that the site is taken to have added, since a refund costs more than its payment brought in. */
const FLOAT_PAISE = 1_00_00_000_00;
const GST_PERCENT = 18;

const balances = new Book<{ id: string; paise: number }>('balance');

/** Everything that has moved in and out. The float is no part of it. */
export async function balanceOf(db: Db, holder: string): Promise<number> {
  return (await balances.find(db, `balance_${holder}`))?.paise ?? 0;
}

export async function addToBalance(tx: Db, holder: string, paise: number): Promise<void> {
  await balances.save(tx, { id: `balance_${holder}`, paise: (await balanceOf(tx, holder)) + paise });
}

export async function canSiteSpend(tx: Db, faults: Faults, paise: number): Promise<boolean> {
  return (await balanceOf(tx, SITE)) + (faults.no_float ? 0 : FLOAT_PAISE) >= paise;
}

/** `fee` includes `tax`. */
export function feeOn(amountPaise: number, percent: number): { fee: number; tax: number } {
  const fee = Math.round((amountPaise * percent * (100 + GST_PERCENT)) / 10_000);
  return { fee, tax: Math.round((fee * GST_PERCENT) / (100 + GST_PERCENT)) };
}
