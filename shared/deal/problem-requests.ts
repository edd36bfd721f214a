// What a party may ask for once the courier has the goods. Null is a request that is met already.
import { isoTime } from '../events.ts';
import { formatPaise, toRupees } from '../money.ts';
import { isOverdue, type Deal } from './deal.ts';
import { outOfOrder, type Refusal } from './decide.ts';
import type { DealStep, Party } from './events.ts';
import { keptPaise } from './money.ts';
import type { ProblemAnswer, ProblemReport, RemarkInput } from './problem-schemas.ts';
import { canConfirm, canEscalate, remediesFor, reportableReasons } from './problem-view.ts';
import { badInput, type Ask, type Request } from './requests.ts';
import { allows } from './states.ts';
import { describeStanding } from './words.ts';

function only(party: Party, ask: Ask): Ask {
  return (asking) =>
    asking.by === party ? ask(asking) : { kind: 'not_yours', reason: `Only the ${party} can do that.` };
}

function notNow(deal: Deal, nowMs: number): Refusal {
  return outOfOrder(isOverdue(deal, nowMs) ? 'The time for that has run out.' : describeStanding(deal));
}

function withRemark(step: DealStep, { text, photo_ids: photoIds }: RemarkInput): Request {
  return text === '' && photoIds.length === 0 ? { step } : { step, remark: { text, photoIds } };
}

export const toConfirm: Ask = only('buyer', ({ deal, by }) => {
  if (deal.status === 'COMPLETED') return null;
  return canConfirm(deal) ? { step: { event_type: 'COMPLETED', by } } : outOfOrder(describeStanding(deal));
});

export function toReportProblem(report: ProblemReport): Ask {
  return only('buyer', ({ deal, by, requestId: remark_id, nowMs, windows }) => {
    const isOnItsWay = allows(deal.status, 'NOT_ARRIVED');
    if (deal.problem && !deal.ending)
      return outOfOrder('You have reported a problem already. To add to it, write to the seller.');
    if (!reportableReasons(deal, nowMs).includes(report.reason)) {
      const tooSoon =
        'The courier has not reported the delivery yet. Your time to report this starts when it does.';
      return isOnItsWay ? outOfOrder(tooSoon) : notNow(deal, nowMs);
    }
    const expires_at = isoTime(nowMs + windows.answerMs);
    return withRemark(
      isOnItsWay
        ? { event_type: 'NOT_ARRIVED', by, remark_id }
        : { event_type: 'PROBLEM_REPORTED', by, remark_id, reason: report.reason, expires_at },
      report,
    );
  });
}

export function toAnswerProblem(answer: ProblemAnswer): Ask {
  return only('seller', ({ deal, by, requestId: remark_id, nowMs, windows }) => {
    const { remedy, amount } = answer;
    const answering = (step: DealStep): Request => withRemark(step, answer);
    const within = (ms: number): { by: Party; remark_id: string; expires_at: string } => ({
      by,
      remark_id,
      expires_at: isoTime(nowMs + ms),
    });
    if (remedy === 'refund' && deal.status === 'REFUNDED') return null;
    if (!deal.problem) return outOfOrder('The buyer has reported no problem.');
    if (!remediesFor(deal, nowMs).includes(remedy))
      return deal.status === 'PROBLEM_REPORTED' && !isOverdue(deal, nowMs)
        ? badInput('remedy', 'cannot be a return, since the buyer says that nothing arrived')
        : notNow(deal, nowMs);
    if (remedy === 'refund') return answering({ event_type: 'REFUNDED', by, remark_id });
    if (remedy === 'return') return answering({ event_type: 'RETURN_ASKED', ...within(windows.pickupMs) });
    if (remedy === 'contest') return answering({ event_type: 'CONTESTED', ...within(windows.operatorMs) });
    if (amount === undefined) return badInput('amount', 'is needed for a part refund');
    if (amount >= keptPaise(deal))
      return badInput('amount', `must be less than ${formatPaise(keptPaise(deal))}, which is a full refund`);
    return answering({
      event_type: 'PART_REFUND_OFFERED',
      amount: toRupees(amount),
      ...within(windows.answerMs),
    });
  });
}

/** An offer that was made stands until the deal ends, so the buyer can still take it while the operator has the case. */
export const toAcceptOffer: Ask = only('buyer', ({ deal, by }) => {
  const { ending, problem } = deal;
  if (ending?.event_type === 'COMPLETED' && ending.part_refund === problem?.offer) return null;
  if (ending) return outOfOrder(describeStanding(deal));
  return problem?.offer
    ? { step: { event_type: 'COMPLETED', by, part_refund: problem.offer } }
    : outOfOrder('The seller has offered no part refund.');
});

export function toEscalate(remark: RemarkInput): Ask {
  return only('buyer', ({ deal, by, requestId: remark_id, nowMs, windows }) => {
    if (deal.status === 'CONTESTED') return null;
    const expires_at = isoTime(nowMs + windows.operatorMs);
    return canEscalate(deal, nowMs)
      ? withRemark({ event_type: 'CONTESTED', by, remark_id, expires_at }, remark)
      : notNow(deal, nowMs);
  });
}
