import type { NewNotice } from '../notice/notice.ts';
import type { Deal } from './deal.ts';
import { PARTIES, type DealEvent, type Party } from './events.ts';
import { NO_ACCOUNT } from './money-words.ts';
import { payoutStatus } from './payout.ts';
import { nextStep } from './next-step.ts';
import { STATES, STEPS } from './states.ts';
import { describeEvent } from './words.ts';

/** Authorizing and paying are one errand, unless an outage came between them. Each new pickup is another. */
function errandOf(deal: Deal, reader: Party, nowMs: number): Pick<NewNotice, 'key' | 'ask'> | null {
  const step = nextStep(deal, reader, nowMs);
  if (step?.actor !== reader) return null;
  const errand = step.action === 'pay' && !deal.wasDelayed ? 'authorize' : step.action;
  return {
    key: `${deal.id}/${errand}/${deal.pickup?.id ?? ''}`,
    ask: { text: step.text, dueAt: step.due_at },
  };
}

/** A refund that is no part of an ending or a remedy takes the seller's money without their knowing. */
function readersOf(event: DealEvent): readonly Party[] {
  const isImposed =
    event.event_type === 'REFUND_STARTED' && ['operator', 'dashboard'].includes(event.refund.reason);
  return isImposed ? PARTIES : (STEPS[event.event_type].tells ?? []);
}

/** It stands beside the deal's own next step, and outlasts the deal. */
function accountErrand(before: Deal, after: Deal): NewNotice[] {
  if (payoutStatus(after) !== 'WAITING_FOR_ACCOUNT') return [];
  const ask = { text: 'Add a payout account.', dueAt: null };
  const isReminder = before.isAccountNeeded;
  return [{ key: `${after.id}/account`, reader: 'seller', kind: 'deal', text: NO_ACCOUNT, ask, isReminder }];
}

/**
 * Who must hear of the events that took a deal from `before` to `after`, and every step that it now asks of someone.
 * A step that is not among them is no longer asked.
 */
export function noticesFor(
  before: Deal,
  events: DealEvent[],
  after: Deal,
  nowMs: number,
  quoted = '',
): NewNotice[] {
  const told = PARTIES.flatMap((reader): NewNotice[] => {
    const text = [...events.map((event) => describeEvent(event, after, reader)), quoted]
      .filter(Boolean)
      .join(' ');
    const errand = errandOf(after, reader, nowMs);
    const isNewErrand =
      errand !== null &&
      (before.seq === 0 ||
        (before.status !== after.status && errand.key !== errandOf(before, reader, nowMs)?.key));
    const isTold = events.some((event) => event.by !== reader && readersOf(event).includes(reader));
    const kind = events[0]?.event_type === 'MESSAGE_SENT' ? 'message' : 'deal';
    const asking: NewNotice[] = errand
      ? [
          {
            ...errand,
            reader,
            kind: 'deal',
            text: (isNewErrand && text) || `${STATES[after.status].label}.`,
            isReminder: !isNewErrand || text === '',
          },
        ]
      : [];
    return isTold && !isNewErrand
      ? [...asking, { key: `${after.id}/${after.seq}/${reader}`, reader, kind, text, ask: null }]
      : asking;
  });
  return [...told, ...accountErrand(before, after)];
}
