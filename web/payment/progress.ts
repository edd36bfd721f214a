import type { Settlement, SettlementStatus } from '../../shared/settlement/schemas.ts';

/** Two apart, which leaves room for a setback within a status. */
const PROGRESS: Record<SettlementStatus, number> = {
  DEAL_FOUND: 2,
  AUTHORIZED: 4,
  ORDER_CREATED: 6,
  PAID: 8,
  DECLINED: 8,
  EXPIRED: 8,
  REFUNDED: 10,
};

/** A number that no event lowers, to tell the later of two copies of a settlement. */
export function settlementProgress(settlement: Settlement | null): number {
  if (!settlement) return 0;
  const { status, is_provider_delayed, last_failure, refunds } = settlement;
  const refundSteps = refunds.reduce((steps, refund) => steps + (refund.status === 'started' ? 1 : 2), 0);
  return PROGRESS[status] + Number(is_provider_delayed || last_failure !== null) + refundSteps;
}
