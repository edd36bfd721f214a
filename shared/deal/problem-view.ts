import { photoView } from '../listing/photos.ts';
import { isOverdue, type Deal } from './deal.ts';
import { PROBLEM_REASONS, type Party, type ProblemReason } from './events.ts';
import { REMEDIES, type Remedy } from './problem-schemas.ts';
import type { DealView } from './schemas.ts';
import { allows } from './states.ts';
import type { DealRecord } from './view.ts';

/** What a party wrote and showed with a step about a problem. */
export interface Remark {
  id: string;
  text: string;
  photoIds: string[];
}

export function reportableReasons(deal: Deal, nowMs: number): ProblemReason[] {
  if (allows(deal.status, 'NOT_ARRIVED')) return deal.problem ? [] : ['not_received'];
  return deal.status === 'DELIVERED' && !isOverdue(deal, nowMs) ? [...PROBLEM_REASONS] : [];
}

/** A seller may give in at any point before the goods are on their way back. */
export function remediesFor(deal: Deal, nowMs: number): Remedy[] {
  const { problem, status } = deal;
  if (!problem || !allows(status, 'REFUNDED') || problem.isReturnAsked || problem.returnBooking) return [];
  if (status !== 'PROBLEM_REPORTED' || isOverdue(deal, nowMs)) return ['refund'];
  return REMEDIES.filter((remedy) => remedy !== 'return' || problem.reason !== 'not_received');
}

/** Keeping the goods ends a problem, but not while a courier may be taking them back. */
export function canConfirm({ status, problem }: Deal): boolean {
  return allows(status, 'COMPLETED') && !problem?.isReturnAsked;
}

export function canEscalate(deal: Deal, nowMs: number): boolean {
  return ['PART_REFUND_OFFERED', 'RETURN_BOOKED'].includes(deal.status) && !isOverdue(deal, nowMs);
}

export function problemView(
  { deal: { problem }, events }: DealRecord,
  remarks: Remark[],
): DealView['problem'] {
  if (!problem) return null;
  return {
    reason: problem.reason,
    offer: problem.offer,
    return_awb: problem.returnBooking?.awb ?? null,
    remarks: events.flatMap((event) => {
      const remark = 'remark_id' in event && remarks.find(({ id }) => id === event.remark_id);
      if (!remark) return [];
      const author = event.by === 'seller' ? 'seller' : 'buyer';
      return { at: event.at, author, text: remark.text, photos: remark.photoIds.map(photoView) };
    }),
  };
}

export function problemFor(
  record: DealRecord,
  remarks: Remark[],
  role: Party,
  nowMs: number,
): Pick<DealView, 'problem' | 'can_confirm' | 'reportable_reasons' | 'remedies' | 'can_escalate'> {
  const { deal } = record;
  const isBuyer = role === 'buyer';
  return {
    problem: problemView(record, remarks),
    can_confirm: isBuyer && canConfirm(deal),
    reportable_reasons: isBuyer ? reportableReasons(deal, nowMs) : [],
    remedies: isBuyer ? [] : remediesFor(deal, nowMs),
    can_escalate: isBuyer && canEscalate(deal, nowMs),
  };
}
