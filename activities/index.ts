import type { Transporter } from 'nodemailer';
import type { Db } from '../db/database.ts';
import { appraisalActivities, type AppraisalActivities } from './models/appraisal.ts';
import type { Model } from './models/model.ts';
import { secondReadingActivities, type SecondReadingActivities } from './models/second-reading.ts';
import { tacticActivities, type TacticActivities } from './models/tactics.ts';
import { checkoutActivities, type CheckoutActivities } from './payments/checkout.ts';
import { collectActivities, type CollectActivities } from './payments/collect.ts';
import { followUpActivities, type FollowUpActivities } from './payments/follow-ups.ts';
import type { RazorpayClient } from './payments/razorpay.ts';
import { reconcileActivities, type ReconcileActivities } from './payments/reconcile.ts';
import { refundActivities, type RefundActivities } from './payments/refunds.ts';
import { recordActivities, type RecordActivities } from './records.ts';
import { listingActivities, type ListingActivities } from './selling/listings.ts';
import { mailActivities, type MailActivities } from './selling/mail.ts';
import { readingActivities, type ReadingActivities } from './selling/reading.ts';
import { saleActivities, type SaleActivities } from './selling/sales.ts';
import { turnActivities, type TurnActivities } from './selling/turns.ts';
import { courierActivities, type CourierActivities } from './shipping/courier.ts';
import type { ShiprocketClient } from './shipping/shiprocket.ts';
import { importActivities, type ImportActivities } from './shops/imports.ts';
import { stockActivities, type StockActivities } from './shops/stock.ts';

export interface Clients {
  db: Db;
  razorpay: RazorpayClient;
  shiprocket: ShiprocketClient;
  textModel: Model | null;
  visionModel: Model | null;
  mailer: Transporter | null;
  publicUrl: string;
}

export type Activities = RecordActivities &
  TacticActivities &
  AppraisalActivities &
  SecondReadingActivities &
  CheckoutActivities &
  CollectActivities &
  RefundActivities &
  ReconcileActivities &
  FollowUpActivities &
  ListingActivities &
  ReadingActivities &
  TurnActivities &
  SaleActivities &
  MailActivities &
  CourierActivities &
  ImportActivities &
  StockActivities;

export function createActivities({
  db,
  razorpay,
  shiprocket,
  textModel,
  visionModel,
  mailer,
  publicUrl,
}: Clients): Activities {
  return {
    ...recordActivities(db),
    ...tacticActivities(textModel),
    ...appraisalActivities(db, visionModel),
    ...secondReadingActivities(db, textModel),
    ...checkoutActivities(db, razorpay, publicUrl),
    ...collectActivities(db, razorpay),
    ...refundActivities(db, razorpay),
    ...reconcileActivities(db, razorpay),
    ...followUpActivities(db),
    ...listingActivities(db),
    ...readingActivities(db),
    ...turnActivities(db),
    ...saleActivities(db),
    ...mailActivities(db, mailer, publicUrl),
    ...importActivities(db),
    ...stockActivities(db),
    ...courierActivities(db, shiprocket),
  };
}
