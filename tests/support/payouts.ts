import { eq } from 'drizzle-orm';
import { expect } from 'vitest';
import { ledger } from '../../db/schema/ledger.ts';
import { disputes, payments, refunds, transfers } from '../../sandbox/razorpay/entities.ts';
import { toPaise } from '../../shared/money.ts';

const sum = (items, paiseOf) => items.reduce((total, item) => total + paiseOf(item), 0);

export const transfersOf = ({ db }, paymentId) => transfers.list(db, { reference: paymentId });

/** What the sandbox's own books say of one payment. */
export async function atRazorpay({ db }, paymentId) {
  const of = async (book) =>
    (await book.list(db, { reference: paymentId })).filter(({ status }) => status !== 'failed');
  const [payment, made, refunded, disputed] = [
    await payments.find(db, paymentId),
    await of(transfers),
    await of(refunds),
    await of(disputes),
  ];
  const standing = (each) => each.amount - each.amount_reversed;
  const toBuyer = sum(refunded, (each) => each.amount) + sum(disputed, (each) => each.amount_deducted);
  const toSeller = sum(made, standing);
  return {
    transfers: made.length,
    toBuyer,
    toSeller,
    held: sum(made, (each) => (each.on_hold ? standing(each) : 0)),
    left: payment.amount - payment.fee - toBuyer - toSeller - sum(made, (each) => each.fees),
  };
}

/** The balance of each account that a deal has touched. Debits are positive. */
export async function balancesOf({ db }, dealId) {
  const balances = {};
  for (const { account, amountPaise } of await db.select().from(ledger).where(eq(ledger.dealId, dealId)))
    balances[account] = (balances[account] ?? 0) + amountPaise;
  return balances;
}

/** Waits until nobody is owed anything, and the ledger, the statement and Razorpay agree to the paisa. */
export async function expectSquare(site, seller, dealId, paymentId) {
  await expect.poll(() => balancesOf(site, dealId)).toMatchObject({ buyer: 0, seller: 0 });
  const { statement } = (await seller.get(`/api/deals/${dealId}`)).body;
  const books = await atRazorpay(site, paymentId);
  expect(sum(statement.lines, ({ amount }) => toPaise(amount))).toBe(toPaise(statement.net));
  expect([books.toSeller, books.left]).toEqual([
    toPaise(statement.net),
    (await balancesOf(site, dealId)).razorpay,
  ]);
  return books;
}
