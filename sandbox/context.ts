import type { Db } from '../db/database.ts';
import { inTurn } from './books.ts';
import type { FaultSwitches } from './faults.ts';
import { Gateway, type SandboxKeys } from './razorpay/gateway.ts';

export interface SandboxContext {
  db: Db;
  keys: SandboxKeys;
  /** With no token, no webhooks are sent. */
  courier: { email: string; password: string; webhookToken: string | null };
  switches: FaultSwitches;
  /** Where a customer's browser finds the checkout pages. */
  pagesUrl: string;
  /** For an account whose cap has been raised. */
  maxPaymentPaise?: number;
}

export function atGateway<Result>(
  context: SandboxContext,
  work: (gateway: Gateway) => Promise<Result>,
): Promise<Result> {
  return inTurn(context.db, (tx) => work(new Gateway(tx, context.keys, context.switches)));
}
