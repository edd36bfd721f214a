import { expect, test } from 'vitest';
import { unreachableStates } from '../../tests/support/tables.ts';
import { DEFAULT_WINDOWS } from '../windows.ts';
import { pickupSlots } from './slots.ts';
import { SHIPMENT_TRANSITIONS } from './states.ts';

test('every state of a shipment can be reached', () => {
  expect(unreachableStates(SHIPMENT_TRANSITIONS, 'AWAITING_SLOT')).toEqual([]);
});

test.each([
  ['2027-03-31T23:59:00+05:30', '2027-04-01-09', '2027-04-03-15'],
  ['2027-04-01T00:01:00+05:30', '2027-04-02-09', '2027-04-04-15'],
])("slots from %s follow India's date, and all end before the pickup deadline", (now, first, last) => {
  const slots = pickupSlots(Date.parse(now));
  expect([slots.length, slots[0].slot_id, slots[8].slot_id]).toEqual([9, first, last]);
  expect(slots[0].starts_at).toBe(`${first.slice(0, 10)}T03:30:00.000Z`);
  expect(Date.parse(slots[8].ends_at)).toBeLessThan(Date.parse(now) + DEFAULT_WINDOWS.pickupMs);
});
