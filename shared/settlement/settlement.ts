import type { Stamped } from '../events.ts';
import type { Rupees } from '../money.ts';
import type { Refund, Settlement, SettlementStatus } from './schemas.ts';

export type SettlementStep =
  | { event_type: 'DEAL_FOUND'; amount: Rupees; expires_at: string }
  | { event_type: 'ADDRESS_NOTED'; problem: string }
  | { event_type: 'PAYMENT_AUTHORIZED'; expires_at: string }
  | { event_type: 'PAYMENT_PROVIDER_DELAYED' }
  | { event_type: 'PAYMENT_ORDER_CREATED'; order_id: string; expires_at: string }
  | { event_type: 'PAYMENT_LINK_CREATED'; link_id: string; link_url: string; expires_at: string }
  | { event_type: 'PAYMENT_FAILED'; payment_id: string; reason: string }
  | { event_type: 'PAYMENT_VERIFIED'; payment_id: string }
  | { event_type: 'DEAL_DECLINED' }
  | { event_type: 'DEAL_EXPIRED'; cause: string }
  | { event_type: 'REFUND_STARTED' | 'REFUND_COMPLETED' | 'REFUND_FAILED'; refund: Refund }
  | { event_type: 'DEAL_REFUNDED' };

export type SettlementEventBody = SettlementStep & { deal_id: string };
export type SettlementEvent = Stamped<SettlementEventBody>;
type StepType = SettlementStep['event_type'];

export interface PaymentWindows {
  authorizeMs: number;
  paymentMs: number;
}

const ENDINGS = { DEAL_DECLINED: 'DECLINED', DEAL_EXPIRED: 'EXPIRED' } as const;

export const SETTLEMENT_TRANSITIONS: Record<SettlementStatus, Partial<Record<StepType, SettlementStatus>>> = {
  DEAL_FOUND: { ADDRESS_NOTED: 'DEAL_FOUND', PAYMENT_AUTHORIZED: 'AUTHORIZED', ...ENDINGS },
  AUTHORIZED: {
    PAYMENT_PROVIDER_DELAYED: 'AUTHORIZED',
    PAYMENT_ORDER_CREATED: 'ORDER_CREATED',
    PAYMENT_LINK_CREATED: 'ORDER_CREATED',
    ...ENDINGS,
  },
  ORDER_CREATED: { PAYMENT_FAILED: 'ORDER_CREATED', PAYMENT_VERIFIED: 'PAID', ...ENDINGS },
  PAID: { DEAL_REFUNDED: 'REFUNDED' },
  DECLINED: { DEAL_REFUNDED: 'REFUNDED' },
  EXPIRED: { DEAL_REFUNDED: 'REFUNDED' },
  REFUNDED: {},
};

export function isOpen(status: SettlementStatus): boolean {
  return SETTLEMENT_TRANSITIONS[status].DEAL_EXPIRED !== undefined;
}

/** Why a deal that has ended takes no further step, in the buyer's words. */
export function describeEnding({ status, end_cause }: Settlement): string {
  if (status === 'PAID') return 'This deal is already paid.';
  if (status === 'DECLINED') return 'This deal was declined.';
  if (status === 'REFUNDED') return 'This deal has ended and its payment was refunded.';
  return `This deal has expired. ${end_cause ?? ''}`.trim();
}

export function applySettlementEvent(deal: Settlement | null, event: SettlementEvent): Settlement | null {
  if (event.event_type === 'DEAL_FOUND') return newSettlement(event.deal_id, event.amount, event.expires_at);
  if (deal?.deal_id !== event.deal_id) return deal;
  // A refund is about one payment, so it can run beside a deal in any state.
  if ('refund' in event) {
    const others = deal.refunds.filter((refund) => refund.payment_id !== event.refund.payment_id);
    return { ...deal, refunds: [...others, event.refund] };
  }
  const status = SETTLEMENT_TRANSITIONS[deal.status][event.event_type];
  if (!status) return deal;
  const moved = { ...deal, status, is_provider_delayed: false, address_problem: null, ...changesFrom(event) };
  return isOpen(status) ? moved : { ...moved, expires_at: null };
}

function changesFrom(event: SettlementEvent): Partial<Settlement> {
  switch (event.event_type) {
    case 'ADDRESS_NOTED':
      return { address_problem: event.problem };
    case 'PAYMENT_AUTHORIZED':
      return { expires_at: event.expires_at };
    case 'PAYMENT_PROVIDER_DELAYED':
      return { is_provider_delayed: true };
    case 'PAYMENT_ORDER_CREATED':
      return { order_id: event.order_id, expires_at: event.expires_at };
    case 'PAYMENT_LINK_CREATED':
      return { link_id: event.link_id, link_url: event.link_url, expires_at: event.expires_at };
    case 'PAYMENT_FAILED':
      return { last_failure: { payment_id: event.payment_id, reason: event.reason } };
    case 'PAYMENT_VERIFIED':
      return { payment_id: event.payment_id, paid_at: event.at, last_failure: null };
    case 'DEAL_EXPIRED':
      return { end_cause: event.cause };
    default:
      return {};
  }
}

function newSettlement(dealId: string, amount: Rupees, expiresAt: string): Settlement {
  return {
    deal_id: dealId,
    status: 'DEAL_FOUND',
    amount,
    expires_at: expiresAt,
    is_provider_delayed: false,
    address_problem: null,
    order_id: null,
    link_id: null,
    link_url: null,
    last_failure: null,
    payment_id: null,
    paid_at: null,
    end_cause: null,
    refunds: [],
  };
}
