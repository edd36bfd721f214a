import type { Transporter } from 'nodemailer';
import { appoint } from '../db/operator/operators.ts';
import type { Db } from '../db/database.ts';
import type { Windows } from '../shared/windows.ts';
import { auctionActivities, type AuctionActivities } from './auctions/rounds.ts';
import { dealRecordActivities, type DealRecordActivities } from './deals/records.ts';
import { mailActivities, type MailActivities } from './mail.ts';
import { answerActivities, type AnswerActivities } from './models/answers.ts';
import { appraisalActivities, type AppraisalActivities } from './models/appraisal.ts';
import type { Model } from './models/model.ts';
import { secondReadingActivities, type SecondReadingActivities } from './models/second-reading.ts';
import { tacticActivities, type TacticActivities } from './models/tactics.ts';
import { checkoutActivities, type CheckoutActivities } from './payments/checkout.ts';
import { collectActivities, type CollectActivities } from './payments/collect.ts';
import type { LinkedAccountsClient } from './payments/linked-accounts.ts';
import { onboardingActivities, type OnboardingActivities } from './payments/onboarding.ts';
import type { RazorpayClient } from './payments/razorpay.ts';
import { reconcileActivities, type ReconcileActivities } from './payments/reconcile.ts';
import { refundActivities, type RefundActivities } from './payments/refunds.ts';
import { payoutActivities, type PayoutActivities } from './payouts/transfers.ts';
import type { Tariff } from '../shared/ledger/schemas.ts';
import { pollingActivities, type PollingActivities } from './polling.ts';
import { runActivities, type RunActivities } from './runs.ts';
import { buyerAnswerActivities, type BuyerAnswerActivities } from './selling/answers.ts';
import { listingActivities, type ListingActivities } from './selling/listings.ts';
import { readingActivities, type ReadingActivities } from './selling/reading.ts';
import { sellerMoveActivities, type SellerMoveActivities } from './selling/seller-moves.ts';
import { turnActivities, type TurnActivities } from './selling/turns.ts';
import { courierActivities, type CourierActivities } from './shipping/courier.ts';
import { labelActivities, type LabelActivities } from './shipping/labels.ts';
import { returnActivities, type ReturnActivities } from './shipping/returns.ts';
import type { ShiprocketClient } from './shipping/shiprocket.ts';
import { importActivities, type ImportActivities } from './shops/imports.ts';

export interface Clients {
  db: Db;
  razorpay: RazorpayClient;
  linkedAccounts: LinkedAccountsClient;
  shiprocket: ShiprocketClient;
  textModel: Model | null;
  visionModel: Model | null;
  mailer: Transporter | null;
  publicUrl: string;
  /** For the workflows that an activity starts. */
  windows: Windows;
  tariff: Tariff;
}

export type Activities = DealRecordActivities &
  AuctionActivities &
  TacticActivities &
  AppraisalActivities &
  SecondReadingActivities &
  AnswerActivities &
  SellerMoveActivities &
  CheckoutActivities &
  CollectActivities &
  OnboardingActivities &
  RefundActivities &
  PayoutActivities &
  ReconcileActivities &
  RunActivities &
  PollingActivities &
  ListingActivities &
  ReadingActivities &
  TurnActivities &
  BuyerAnswerActivities &
  MailActivities &
  CourierActivities &
  ReturnActivities &
  LabelActivities &
  ImportActivities & { appoint(emailHash: string, isOperator: boolean): Promise<boolean> };

export function createActivities({
  db,
  razorpay,
  linkedAccounts,
  shiprocket,
  textModel,
  visionModel,
  mailer,
  publicUrl,
  windows,
  tariff,
}: Clients): Activities {
  const settings = { windows, hasModel: textModel !== null, hasVision: visionModel !== null };
  const readers = {
    ...collectActivities(db, razorpay),
    ...reconcileActivities(db, razorpay),
    ...courierActivities(db, shiprocket),
    ...returnActivities(db, shiprocket),
  };
  return {
    ...readers,
    ...pollingActivities(db, readers, settings),
    ...dealRecordActivities(db, tariff),
    ...payoutActivities(db, razorpay),
    ...auctionActivities(db),
    ...tacticActivities(textModel),
    ...appraisalActivities(db, visionModel),
    ...secondReadingActivities(db, textModel),
    ...answerActivities(db, textModel),
    ...sellerMoveActivities(db),
    ...checkoutActivities(db, razorpay, publicUrl),
    ...onboardingActivities(db, linkedAccounts),
    ...refundActivities(db, razorpay),
    ...runActivities(db, settings, mailer !== null),
    ...listingActivities(db),
    ...readingActivities(db),
    ...turnActivities(db),
    ...buyerAnswerActivities(db),
    ...mailActivities(db, mailer, publicUrl),
    ...importActivities(db),
    appoint: (emailHash, isOperator) => appoint(db, emailHash, isOperator),
    ...labelActivities(db, shiprocket),
  };
}
