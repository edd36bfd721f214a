import type { Db } from '../db/database.ts';
import type { Model } from './models/model.ts';
import { tacticActivities, type TacticActivities } from './models/tactics.ts';
import { checkoutActivities, type CheckoutActivities } from './payments/checkout.ts';
import { collectActivities, type CollectActivities } from './payments/collect.ts';
import * as followUps from './payments/follow-ups.ts';
import type { RazorpayClient } from './payments/razorpay.ts';
import { reconcileActivities, type ReconcileActivities } from './payments/reconcile.ts';
import { refundActivities, type RefundActivities } from './payments/refunds.ts';
import { recordActivities, type RecordActivities } from './records.ts';

export interface Clients {
  db: Db;
  razorpay: RazorpayClient;
  textModel: Model | null;
  publicUrl: string;
}

export type Activities = RecordActivities &
  TacticActivities &
  CheckoutActivities &
  CollectActivities &
  RefundActivities &
  ReconcileActivities &
  typeof followUps;

export function createActivities({ db, razorpay, textModel, publicUrl }: Clients): Activities {
  return {
    ...recordActivities(db),
    ...tacticActivities(textModel),
    ...checkoutActivities(db, razorpay, publicUrl),
    ...collectActivities(db, razorpay),
    ...followUps,
    ...refundActivities(db, razorpay),
    ...reconcileActivities(db, razorpay),
  };
}
