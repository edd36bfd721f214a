import { expect, test } from 'vitest';
import { unreachableStates } from '../../tests/support/tables.ts';
import { applySettlementEvent, SETTLEMENT_TRANSITIONS } from './settlement.ts';

const fold = (...events) =>
  events.reduce((deal, event) => applySettlementEvent(deal, { deal_id: 'deal', at: 'now', ...event }), null);
const FOUND = { event_type: 'DEAL_FOUND', amount: '500.00', expires_at: 'soon' };

test('every state can be reached', () => {
  expect(unreachableStates(SETTLEMENT_TRANSITIONS, 'DEAL_FOUND')).toEqual([]);
});

test('a deal cannot be paid without being authorized, or once it has ended', () => {
  const verified = { event_type: 'PAYMENT_VERIFIED', payment_id: 'pay_1' };
  expect(fold(FOUND, verified)).toEqual(fold(FOUND));
  expect(fold(FOUND, { event_type: 'DEAL_DECLINED' }, verified).status).toBe('DECLINED');
});

test("another deal's events change nothing", () => {
  expect(fold(FOUND, { event_type: 'DEAL_DECLINED', deal_id: 'earlier' })).toEqual(fold(FOUND));
});
