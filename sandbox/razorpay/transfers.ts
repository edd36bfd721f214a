// The lifecycle of Route's transfers and reversals.
import { COOLING_MS } from '../../shared/payout-account/standing.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { nowSeconds } from '../books.ts';
import { existing, Refusal } from '../refusal.ts';
import { addToBalance, canSiteSpend, feeOn, SITE } from './balances.ts';
import {
  linkedAccounts,
  newId,
  payments,
  reversals,
  transfers,
  type Reversal,
  type Transfer,
} from './entities.ts';
import type { Gateway } from './gateway.ts';

const FEE_PERCENT = 0.25;
/** In place of a working day. */
const SETTLES_AFTER_SECONDS = 20;

type Asked = Pick<Transfer, 'amount' | 'on_hold' | 'notes'> & { account: string };

export async function createTransfer(gateway: Gateway, paymentId: string, asked: Asked): Promise<Transfer> {
  const { tx } = gateway;
  const { account, ...terms } = asked;
  const faults = await gateway.faults();
  const payment = existing(await payments.find(tx, paymentId));
  if (payment.status !== 'captured') throw new Refusal('Only a captured payment can be transferred');
  const { activation_status, created_at = 0 } = existing(await linkedAccounts.find(tx, account));
  if (activation_status !== 'activated') throw new Refusal('The linked account is not activated');
  if (faults.accounts_cool && Date.now() < created_at * SECOND_MS + COOLING_MS)
    throw new Refusal('The linked account is in its cooling period');
  const standing = (await transfers.list(tx, { reference: paymentId })).filter(
    ({ status }) => status !== 'failed',
  );
  if (standing.reduce((sum, { amount }) => sum + amount, asked.amount) > payment.amount)
    throw new Refusal('The sum of amount requested for transfer is greater than the captured amount');
  if (faults.transfers === 'refused') throw new Refusal('Transfers to this linked account are blocked');
  if (!(await canSiteSpend(tx, faults, asked.amount + feeOn(asked.amount, FEE_PERCENT).fee)))
    throw new Refusal('Transfer cannot be made due to insufficient balance');

  const pending = await transfers.save(tx, {
    id: newId('trf'),
    entity: 'transfer',
    source: paymentId,
    recipient: account,
    currency: 'INR',
    ...terms,
    status: 'pending',
    settlement_status: null,
    amount_reversed: 0,
    fees: 0,
    tax: 0,
    error: { description: null },
    created_at: nowSeconds(),
  });
  if (faults.transfers === 'processed') return processTransfer(gateway, pending.id);
  if (faults.transfers === 'fails_later') await failTransfer(gateway, pending.id);
  return pending;
}

async function transferIn({ tx }: Gateway, id: string, ...statuses: Transfer['status'][]): Promise<Transfer> {
  const transfer = existing(await transfers.find(tx, id));
  if (!statuses.includes(transfer.status)) throw new Refusal(`This transfer is ${transfer.status}`);
  return transfer;
}

export async function processTransfer(gateway: Gateway, id: string): Promise<Transfer> {
  const pending = await transferIn(gateway, id, 'pending');
  const { fee: fees, tax } = feeOn(pending.amount, FEE_PERCENT);
  const settlement_status = pending.on_hold ? 'on_hold' : 'pending';
  const transfer = await transfers.save(gateway.tx, {
    ...pending,
    status: 'processed',
    settlement_status,
    fees,
    tax,
  });
  await addToBalance(gateway.tx, SITE, -(transfer.amount + fees));
  await addToBalance(gateway.tx, transfer.recipient, transfer.amount);
  await gateway.announce('transfer.processed', { transfer });
  return transfer;
}

export async function failTransfer(gateway: Gateway, id: string): Promise<Transfer> {
  const transfer = await transfers.save(gateway.tx, {
    ...(await transferIn(gateway, id, 'pending')),
    status: 'failed',
    error: { description: 'Transfer failed due to insufficient balance' },
  });
  await gateway.announce('transfer.failed', { transfer });
  return transfer;
}

export async function setHold(gateway: Gateway, id: string, isHeld: boolean): Promise<Transfer> {
  const transfer = await transferIn(gateway, id, 'processed', 'partially_reversed');
  if (transfer.settlement_status === 'settled') throw new Refusal('This transfer has been settled');
  return transfers.save(gateway.tx, {
    ...transfer,
    on_hold: isHeld,
    settlement_status: isHeld ? 'on_hold' : 'pending',
    settles_at: nowSeconds() + SETTLES_AFTER_SECONDS,
  });
}

export async function settleTransfer(gateway: Gateway, id: string): Promise<Transfer> {
  const transfer = await transferIn(gateway, id, 'processed', 'partially_reversed');
  if (transfer.on_hold) throw new Refusal('This transfer is on hold');
  return transfers.save(gateway.tx, { ...transfer, settlement_status: 'settled' });
}

export function isDueAtBank({ status, settlement_status, settles_at = Infinity }: Transfer): boolean {
  return status !== 'reversed' && settlement_status === 'pending' && settles_at <= nowSeconds();
}

export async function reverseTransfer(
  gateway: Gateway,
  id: string,
  asked: number | undefined,
): Promise<Reversal> {
  const { tx } = gateway;
  const transfer = await transferIn(gateway, id, 'processed', 'partially_reversed');
  const left = transfer.amount - transfer.amount_reversed;
  const amount = asked ?? left;
  if (amount > left) throw new Refusal('The reversal amount provided is greater than the unreversed amount');
  if (!transfer.on_hold && (await gateway.faults()).seller_balance_short)
    throw new Refusal('The linked account does not have sufficient balance to process reversal.');
  await transfers.save(tx, {
    ...transfer,
    amount_reversed: transfer.amount_reversed + amount,
    status: amount === left ? 'reversed' : 'partially_reversed',
  });
  await addToBalance(tx, transfer.recipient, -amount);
  await addToBalance(tx, SITE, amount);
  return reversals.save(tx, {
    id: newId('rvrsl'),
    entity: 'reversal',
    transfer_id: id,
    amount,
    currency: 'INR',
    created_at: nowSeconds(),
  });
}
