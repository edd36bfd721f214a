import { randomUUID } from 'node:crypto';
import type { Journey, ShiprocketClient } from '../../activities/shipping/shiprocket.ts';
import { USUAL_PARCELS } from '../../shared/deal/parcels.ts';
import { indianDate } from '../../shared/deal/slots.ts';
import { answered, insist, untried, type Assumption } from './assumptions.ts';

const DELHI_TO_MUMBAI: Journey = {
  fromPincode: '110001',
  toPincode: '400001',
  parcel: USUAL_PARCELS.other,
  valuePaise: 1_000_00,
};

/** Shiprocket has no test mode, so these only read. A few wrong passwords lock the account, so the first one stops them. */
export function shiprocketAssumptions(shiprocket: ShiprocketClient): Assumption[] {
  const isQuoted = async (change: Partial<Journey>): Promise<boolean> =>
    (await shiprocket.quotes({ ...DELHI_TO_MUMBAI, ...change })).length > 0;
  const today = indianDate(Date.now());
  return [
    {
      ...answered('the password is accepted, and pickup addresses are listed', () =>
        shiprocket.hasPickupLocation(randomUUID()),
      ),
      isNeededForTheRest: true,
    },
    {
      claim: 'a parcel from Delhi to Mumbai gets a price',
      test: async () => insist(await isQuoted({}), 'no courier quoted'),
    },
    {
      claim: 'so does a return',
      test: async () => insist(await isQuoted({ isReturn: true }), 'no courier quoted'),
    },
    {
      claim: 'a PIN code that does not exist is not served',
      test: async () => insist(!(await isQuoted({ toPincode: '999999' })), 'a courier quoted for 999999'),
    },
    answered('orders are searched by our reference', () => shiprocket.findOrder(randomUUID())),
    answered('returns are listed by date', () => shiprocket.findReturn(randomUUID(), today, today)),
    untried('a pickup can be booked, tracked and cancelled', 'every booking is real, and is charged for'),
  ];
}
