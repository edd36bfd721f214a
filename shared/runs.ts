// How each workflow is started. Its input is ids and settings only, so the rows are enough to start it again.
import type { Deal } from './deal/deal.ts';
import { isOneOf, UNPAID } from './deal/states.ts';
import { formatRupees } from './money.ts';
import type { NegotiationRequest } from './negotiation/schemas.ts';
import { escapeMarkdown, TASK_QUEUE } from './temporal.ts';
import { DAY_MS, SECOND_MS } from './time.ts';
import type { Windows } from './windows.ts';
import { countedTitle } from './words.ts';

export interface RunSettings {
  windows: Windows;
  hasModel: boolean;
  hasVision: boolean;
}

export interface NegotiationInput extends RunSettings {
  negotiationId: string;
}

export interface ConversationInput extends RunSettings {
  conversationId: string;
  listingId: string;
  /** A scripted buyer writes first. It can never accept. */
  playsDemo: boolean;
}

export interface ListingInput extends RunSettings {
  listingId: string;
}

export interface DealInput {
  dealId: string;
  windows: Windows;
}

export interface RefundInput {
  dealId: string;
  paymentId: string;
  giveUpAfterMs: number;
}

/** In every run's memo. A starting worker ends the runs that lack it, and they are started again from their rows. */
export const RUN_FORMAT = { format: 3 };

const MAX_FAIRNESS_KEY = 64;

export interface Run {
  type: string;
  options: {
    workflowId: string;
    taskQueue: string;
    staticSummary: string;
    memo: typeof RUN_FORMAT;
    /** In a backlog the keys take turns. Runs with no key would all share one turn. */
    priority: { fairnessKey: string };
    args: unknown[];
  };
}

export function run(type: string, workflowId: string, staticSummary: string, ...args: unknown[]): Run {
  const priority = { fairnessKey: workflowId.slice(-MAX_FAIRNESS_KEY) };
  return {
    type,
    options: { workflowId, taskQueue: TASK_QUEUE, staticSummary, memo: RUN_FORMAT, priority, args },
  };
}

export function negotiationRun(
  negotiationId: string,
  settings: RunSettings,
  request?: NegotiationRequest,
): Run {
  const summary = request
    ? `Buy ${escapeMarkdown(countedTitle(request.product.replace(/^(.{40}).+/su, '$1…'), request.quantity))} for at most ${formatRupees(request.budget)}`
    : 'Carry a negotiation on from its rows';
  return run('negotiation', negotiationId, summary, {
    ...settings,
    negotiationId,
  } satisfies NegotiationInput);
}

export function conversationRun(
  conversationId: string,
  listingId: string,
  settings: RunSettings,
  playsDemo = false,
): Run {
  const summary = `Haggle with ${playsDemo ? 'the demo buyer' : 'one buyer'} over listing ${listingId}`;
  const input: ConversationInput = { ...settings, conversationId, listingId, playsDemo };
  const { type, options } = run('conversation', conversationId, summary, input);
  // A crowd at one listing then takes turns with the rest of the site, and does not queue ahead of it.
  return { type, options: { ...options, priority: { fairnessKey: listingId } } };
}

export function listingRun({ id, isSample }: { id: string; isSample: boolean }, settings: RunSettings): Run {
  const input: ListingInput = { ...settings, listingId: id, hasVision: settings.hasVision && !isSample };
  return run('listing', id, isSample ? 'Sell the sample item' : 'Sell a second-hand item', input);
}

export function dealRun(dealId: string, { windows }: RunSettings): Run {
  return run('deal', `deal-${dealId}`, `See deal ${dealId} to its end`, {
    dealId,
    windows,
  } satisfies DealInput);
}

/** The workflow that looks after a deal now: its door until it is paid, and then its own. */
export function runInChargeOf(
  deal: Pick<Deal, 'id' | 'status' | 'negotiationId' | 'conversationId' | 'listingId'>,
  settings: RunSettings,
): Run {
  const { id, status, negotiationId, conversationId, listingId } = deal;
  if (!isOneOf(UNPAID, status)) return dealRun(id, settings);
  return conversationId !== null && listingId !== null
    ? conversationRun(conversationId, listingId, settings)
    : negotiationRun(negotiationId ?? id, settings);
}

/** Razorpay takes up to seven working days. */
const GIVE_UP_REFUND_AFTER_MS = 14 * DAY_MS;

export function refundRun(dealId: string, paymentId: string): Run {
  const input: RefundInput = { dealId, paymentId, giveUpAfterMs: GIVE_UP_REFUND_AFTER_MS };
  return run(
    'refund',
    `refund-${paymentId}`,
    `Give back payment ${escapeMarkdown(paymentId)} of deal ${dealId}`,
    input,
  );
}

export function payoutRun(dealId: string, { windows }: RunSettings): Run {
  return run('payout', `payout-${dealId}`, `Pay the seller of deal ${dealId}`, {
    dealId,
    windows,
  } satisfies DealInput);
}

/** The id names the version to be made, so two imports can never write the same one at once. */
export function importRun(shop: { id: string; version: number }, importId: string): Run {
  return run(
    'catalogImport',
    `import-${shop.id}-${shop.version + 1}`,
    "Import a shop's catalogue",
    shop.id,
    importId,
  );
}

export function payoutAccountRun(id: string): Run {
  return run('payoutAccount', `payout-account-${id}`, "Set up a seller's payout account", id);
}

export const POLLED = ['orders', 'parcels'] as const;
export type Polled = (typeof POLLED)[number];

/** A payment is found within a minute, and well within its window. */
export function pollingPauseMs(polled: Polled, { paymentMs, trackEveryMs }: Windows): number {
  return polled === 'parcels' ? trackEveryMs : Math.min(30 * SECOND_MS, Math.ceil(paymentMs / 10));
}

export function pollerRun(polled: Polled, { windows }: RunSettings): Run {
  const summary = `Look for news of all waiting ${polled}`;
  return run('poller', `poll-${polled}`, summary, polled, {
    pauseMs: pollingPauseMs(polled, windows),
    afterId: null,
  });
}

export function labelRun(dealId: string, awb: string): Run {
  return run('label', `label-${awb}`, `Fetch a label for deal ${dealId}`, dealId, awb);
}

export function emailRun(noticeId: string, dealId: string | null): Run {
  return run('email', `email-${noticeId}`, 'Email one notice', noticeId, dealId);
}

/** Each only says that the rows have changed, or that a provider has news. The names are for the operator. */
export const DEAL_SIGNALS = [
  'priceAccepted',
  'authorizePayment',
  'paymentReported',
  'correctAddress',
  'choosePickup',
  'trackingReported',
  'advanceHandover',
  'cancelDeal',
  'confirmReceipt',
  'reportProblem',
  'answerProblem',
  'operatorStep',
  'carryOn',
] as const;
export type DealSignal = (typeof DEAL_SIGNALS)[number];
