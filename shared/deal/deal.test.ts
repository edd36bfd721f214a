import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  expectViewsToAgree,
  nextMove,
  noteCaptured,
  START_MS,
  stories,
  struck,
} from '../../tests/support/deal-story.ts';
import { isoTime } from '../events.ts';
import { DAY_MS, HOUR_MS } from '../time.ts';
import { DEFAULT_WINDOWS } from '../windows.ts';
import { HANDLINGS } from './contract.ts';
import { foldDeal } from './deal.ts';
import { decide, MAX_REPEATS } from './decide.ts';
import { parcelDeadlines, pickupSlots } from './slots.ts';
import { DEAL_STATUSES, STATES } from './states.ts';
import { returnStanding, stepsFromScans } from './tracking.ts';

test("in any order of events both parties' views agree with each other and with the money, and an ending is final", () => {
  const reached = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom('courier', 'courier', 'courier', ...HANDLINGS),
      stories,
      (handling, story) => {
        let record = struck(handling);
        const captured = new Map();
        for (const [index, move] of story.entries()) {
          const nowMs = START_MS + index * HOUR_MS;
          const step = nextMove(record.deal, move);
          const { refusal, events, deal } = decide(record.deal, record.events, step, nowMs);
          noteCaptured(captured, step);
          reached.add(record.deal.status);
          if (refusal) continue;
          expect(STATES[record.deal.status].end ? record.deal.status : deal.status).toBe(deal.status);
          record = { ...record, events: [...record.events, ...events], deal };
          expect(foldDeal(record.contract, record.events)).toEqual(deal);
          expectViewsToAgree(record, captured, nowMs);
        }
      },
    ),
    { seed: 12, numRuns: 600 },
  );
  const untilDelivery = DEAL_STATUSES.slice(0, DEAL_STATUSES.indexOf('PROBLEM_REPORTED'));
  expect(untilDelivery.filter((status) => !reached.has(status))).toEqual([]);
});

test('a refusal says what kind it is', () => {
  const { deal, events } = struck('in_person');
  const confirm = (by, atMs, history = events) =>
    decide(deal, history, { event_type: 'HANDOVER_CONFIRMED', by, expires_at: '' }, atMs).refusal?.kind;
  expect(confirm('seller', START_MS + DAY_MS - 1)).toBeUndefined();
  expect(confirm('seller', START_MS + DAY_MS)).toBe('out_of_order');
  expect(confirm('buyer', START_MS)).toBe('not_yours');
  expect(
    confirm('seller', START_MS, Array(MAX_REPEATS).fill({ event_type: 'HANDOVER_CONFIRMED', by: 'seller' })),
  ).toBe('out_of_order');
});

function slotsAt(openedAt, deliveryDays, laterMs = 0) {
  const openedMs = Date.parse(openedAt);
  const shipment = { openedAt, pickupBy: isoTime(openedMs + DEFAULT_WINDOWS.pickupMs) };
  return pickupSlots(struck('courier', deliveryDays).contract, { shipment }, openedMs + laterMs);
}

test.each([
  ['2027-03-31T23:59:00+05:30', '2027-04-01-09', '2027-04-03-15'],
  ['2027-04-01T00:01:00+05:30', '2027-04-02-09', '2027-04-04-15'],
])("slots from %s follow India's date, and all end before the pickup deadline", (now, first, last) => {
  const slots = slotsAt(now, null);
  expect([slots.length, slots[0].slot_id, slots[8].slot_id]).toEqual([9, first, last]);
  expect(slots[0].starts_at).toBe(`${first.slice(0, 10)}T03:30:00.000Z`);
  expect(Date.parse(slots[8].ends_at)).toBeLessThan(Date.parse(now) + DEFAULT_WINDOWS.pickupMs);
});

test.each([
  [1, '06:00', 0, ['01-09', '01-12', '01-15']],
  [1, '14:00', 0, ['02-09', '02-12']],
  [2, '20:00', 0, ['02-09', '02-12', '02-15']],
  [3, '11:00', 0, ['01-15', '02-09', '02-12', '02-15', '03-09']],
  [1, '06:00', 10, ['02-09', '02-12', '02-15']],
])(
  'a promise of %i days paid at %s offers, %i hours later, only the slots that keep it or else the earliest left',
  (days, time, hours, ids) => {
    const slots = slotsAt(`2027-04-01T${time}:00+05:30`, days, hours * HOUR_MS);
    expect(slots.map((slot) => slot.slot_id.slice(8))).toEqual(ids);
  },
);

test.each([
  ['BOOKED', ['OUT_FOR_PICKUP', 'PICKED_UP', 'PICKED_UP'], ['OUT_FOR_PICKUP', 'PICKED_UP']],
  ['OUT_FOR_DELIVERY', ['IN_TRANSIT', 'OUT_FOR_DELIVERY'], []],
  ['IN_TRANSIT', ['PICKED_UP', 'OUT_FOR_DELIVERY', 'DELIVERED'], ['DELIVERED']],
  ['IN_TRANSIT', ['IN_TRANSIT', 'OUT_FOR_PICKUP', 'CANCELLED'], []],
  ['BOOKED', ['CANCELLED', 'CANCELLED'], ['PICKUP_MISSED']],
])('a parcel that is %s takes from the scans %j only what is new and possible', (status, scans, steps) => {
  expect(stepsFromScans({ ...struck().deal, status }, scans).map((step) => step.event_type)).toEqual(steps);
});

test('a cancelled pickup ends a deal only if the courier has not collected the parcel since', () => {
  const booked = { ...struck().deal, status: 'BOOKED' };
  const stepsOf = (scans) => stepsFromScans(booked, scans).map((step) => step.event_type);
  expect(stepsOf(['CANCELLED', 'PICKED_UP', 'IN_TRANSIT'])).toEqual(['PICKED_UP', 'IN_TRANSIT']);
  expect(stepsOf(['OUT_FOR_PICKUP', 'CANCELLED'])).toEqual(['OUT_FOR_PICKUP', 'PICKUP_MISSED']);
});

const [OUT, FAILED] = ['OUT_FOR_DELIVERY', 'DELIVERY_FAILED'];
test.each([
  [OUT, 0, [OUT, FAILED, OUT], ['1 shut', OUT]],
  [OUT, 1, [OUT, FAILED, OUT], []],
  [FAILED, 1, [OUT, FAILED], []],
  [FAILED, 1, [OUT, FAILED, OUT, FAILED], [OUT, '2 away']],
  [FAILED, 1, [OUT, FAILED, FAILED], [OUT, '2 away']],
  ['IN_TRANSIT', 0, [FAILED, OUT, FAILED, 'DELIVERED'], ['1 shut', OUT, '2 away', 'DELIVERED']],
  ['RETURNING', 0, [FAILED, 'RETURNING'], []],
])(
  'a parcel that is %s, with %i failed deliveries known, hears of each other one in %j once',
  (status, known, scans, told) => {
    const steps = stepsFromScans({ ...struck().deal, status }, scans, '', {
      known,
      reasons: ['shut', 'away'],
    });
    expect(
      steps.map((step) => (step.attempt ? `${step.attempt} ${step.courier_reason}` : step.event_type)),
    ).toEqual(told);
  },
);

test.each([
  [[], 'waiting'],
  [['OUT_FOR_PICKUP', 'CANCELLED'], 'cancelled'],
  [['CANCELLED', 'PICKED_UP', 'CANCELLED'], 'moving'],
  [['PICKED_UP', 'LOST'], 'lost'],
  [['RETURNING', 'RETURNED'], 'back_with_buyer'],
])('a return with the scans %j is %s', (scans, standing) => {
  expect(returnStanding(scans)).toBe(standing);
});

test.each([
  [null, '03T20:00', '06T20:00'],
  [7, '03T20:00', '06T20:00'],
  [3, '03T20:00', '05T00:00'],
  [2, '03T15:00', '04T00:00'],
  [1, '03T15:00', '04T00:00'],
])(
  'a promise of %s days, paid on the 1st at 20:00, needs a slot by %s and the pickup by %s',
  (days, slot, pickup) => {
    const at = (time) => Date.parse(`2027-04-${time}:00+05:30`);
    const { slot_by, pickup_by } = parcelDeadlines(at('01T20:00'), days, DEFAULT_WINDOWS);
    expect([slot_by, pickup_by]).toEqual([isoTime(at(slot)), isoTime(at(pickup))]);
    const shipment = { openedAt: isoTime(at('01T20:00')), pickupBy: pickup_by };
    const lastMs = at(slot) - 1;
    const left = pickupSlots(struck('courier', days).contract, { shipment }, lastMs);
    expect(left.some(({ starts_at, ends_at }) => Date.parse(starts_at) > lastMs && ends_at < pickup_by)).toBe(
      true,
    );
  },
);
