import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { MAX_LABEL_BYTES } from '../../activities/shipping/download.ts';
import { readTracking } from '../../activities/shipping/stages.ts';
import { orderWithAwb } from '../../sandbox/courier/depot.ts';
import { pickupLines } from '../../shared/address.ts';
import { USUAL_PARCELS } from '../../shared/deal/parcels.ts';
import {
  PROVIDER_KEY_REFUSED,
  PROVIDER_LOW_BALANCE,
  PROVIDER_REFUSED,
  PROVIDER_UNAVAILABLE,
} from '../../shared/failures.ts';
import { Person } from '../support/client.ts';
import { startCourier } from '../support/courier.ts';
import { openTestDatabase } from '../support/database.ts';
import { setFaults } from '../support/sandbox.ts';
import { HOME } from '../support/selling.ts';

const ADDRESS = { ...HOME, phone: '9876543210' };
let database, courier, shiprocket, staff, canned, asked;

beforeAll(async () => {
  database = await openTestDatabase();
  courier = await startCourier(database.db, (request, response) => {
    asked?.push(request.url);
    const [status, body] =
      Object.entries(canned ?? {}).find(([path]) => request.url.endsWith(path))?.[1] ?? [];
    if (status) response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
    return Boolean(status);
  });
  [shiprocket, staff] = [courier.client(), new Person(courier.baseUrl)];
  await shiprocket.addPickupLocation('home', ADDRESS);
});
beforeEach(() => {
  [canned, asked] = [{}, []];
  return setFaults(database);
});
afterAll(() => courier.stop().then(() => database.close()));

async function book() {
  const contract = { goods: { title: 'Kettle', sku: 'K-1' }, quantity: 3, amountPaise: 1_000_00 };
  const order = {
    reference: randomUUID(),
    date: '2027-03-01',
    from: ADDRESS,
    to: ADDRESS,
    parcel: USUAL_PARCELS.books,
    contract,
  };
  const id = await shiprocket.createOrder(order, 'home');
  const { awb } = await shiprocket.assignAwb(id, false);
  await shiprocket.schedulePickup(id, order.date);
  return { id, awb };
}
const scansOf = async (awb) => readTracking(await shiprocket.track(awb)).scans;

test('an order carries the quantity, SKU and unit price, and asking for its pickup again is a success', async () => {
  const { id, awb } = await book();
  await shiprocket.schedulePickup(id, '2027-03-01');
  expect(await orderWithAwb(database.db, awb)).toMatchObject({
    subTotal: 1_000,
    consignment: { sku: 'K-1', units: 3, unitPrice: 333.33 },
  });
});

test('freight grows with distance, and with the greater of weight and bulk', async () => {
  const rate = async (toPincode, parcel) =>
    (await shiprocket.quotes({ fromPincode: '411001', toPincode, parcel, valuePaise: 100 }))[0].ratePaise;
  const { books } = USUAL_PARCELS;
  const rates = [
    rate('411002', books),
    rate('560001', books),
    rate('560001', { ...books, weight_kg: 3 }),
    rate('560001', { ...books, height_cm: 60 }),
  ];
  expect(await Promise.all(rates)).toEqual([45_00, 78_00, 142_00, 238_00]);
});

test.each(['error_500', 'error_in_200', 'scan'])(
  'a cancelled airway bill reads as cancelled when it comes as %s',
  async (cancelled_awb) => {
    const { id, awb } = await book();
    await shiprocket.cancelOrder(id);
    await setFaults(database, { cancelled_awb });
    expect((await scansOf(awb)).at(-1)).toBe('CANCELLED');
  },
);

test('any other 500 about an airway bill is only an outage', async () => {
  canned = { '/awb/1': [500, { message: 'Something went wrong' }] };
  await expect(shiprocket.track('1')).rejects.toMatchObject({ type: PROVIDER_UNAVAILABLE });
});

test.each([...[14, 40, 41, 46, 75, 78].map((code) => [code, 'RETURNING']), [44, 'LOST'], [76, 'LOST']])(
  'status code %i is %s',
  async (to, stage) => {
    const { awb } = await book();
    await staff.post(`/sandbox/courier/${awb}/advance`, { to });
    expect((await scansOf(awb)).at(-1)).toBe(stage);
  },
);

test('a parcel that was untraceable and has been seen since is not lost', () => {
  expect(readTracking([76, 18].map((code) => ({ code }))).scans).toEqual(['IN_TRANSIT']);
});

test('several scans of one failed delivery are one attempt, and its reason holds no phone number', () => {
  const failed = (day, activity) => ({ code: 21, date: `2027-03-0${day} 10:00:00`, activity });
  const { reasons } = readTracking([
    failed(1, 'Undelivered - Door locked'),
    { code: 18 },
    failed(1, 'Again'),
    failed(2, 'No answer on 9876543210'),
    { code: 21 },
  ]);
  expect(reasons).toEqual(['Door locked.', expect.stringMatching(/^No answer on \D+$/)]);
});

const BAD = { address: ['Address is too short'], phone: ['Phone is wrong.'] };
const SAID = 'Address is too short. Phone is wrong.';
test.each([
  [422, { message: 'Oops! Invalid Data.', errors: BAD }, PROVIDER_REFUSED, SAID],
  [422, { message: BAD }, PROVIDER_REFUSED, SAID],
  [422, { message: JSON.stringify(BAD) }, PROVIDER_REFUSED, SAID],
  [200, { status_code: 422, message: `Error: ${JSON.stringify(BAD)}` }, PROVIDER_REFUSED, SAID],
  [400, { message: '{"address":["cut o' }, PROVIDER_REFUSED, 'It gave no reason.'],
  [
    200,
    { awb_assign_status: 0, response: { data: { awb_assign_error: 'Pincode is not serviceable' } } },
    PROVIDER_REFUSED,
    'Pincode is not serviceable.',
  ],
  [
    200,
    { awb_assign_status: 0, response: { data: { awb_assign_error: 'Try again' } } },
    PROVIDER_UNAVAILABLE,
    expect.any(String),
  ],
  [200, { status_code: 350 }, PROVIDER_LOW_BALANCE, expect.any(String)],
  [400, { message: 'Please recharge your wallet' }, PROVIDER_LOW_BALANCE, expect.any(String)],
])('%i with %j is %s, in plain words', async (status, body, type, message) => {
  canned = { '/assign/awb': [status, body] };
  await expect(shiprocket.assignAwb(1, false)).rejects.toMatchObject({ type, message });
});

test.each(['7 Lane', 'x'.repeat(150), `7 ${'x'.repeat(100)}`, '7 Long Road, '.repeat(14).trim()])(
  'the courier takes the saved address %s, and none of it is lost',
  async (line1) => {
    await shiprocket.addPickupLocation(randomUUID(), { ...ADDRESS, line1 });
    expect(
      pickupLines({ ...ADDRESS, line1 })
        .join('')
        .replaceAll(' ', ''),
    ).toContain(line1.replaceAll(' ', ''));
  },
);

test.each([
  ['is not a PDF', '<html>Access denied</html>'],
  [`over ${MAX_LABEL_BYTES} bytes`, '%PDF-'.padEnd(MAX_LABEL_BYTES + 1)],
])('a label that is "%s" is not taken', async (why, file) => {
  canned = { '/generate/label': [200, { label_url: `${courier.baseUrl}/file` }], '/file': [200, file] };
  await expect(shiprocket.label(1)).rejects.toThrow(why);
});

test('a label on another server is fetched only over https', async () => {
  const elsewhere = await startCourier(database.db);
  canned = { '/generate/label': [200, { label_url: `${elsewhere.baseUrl}/file` }] };
  await expect(shiprocket.label(1)).rejects.toThrow('not on https');
  await elsewhere.stop();
});

test('a refused password is sent once, whatever the workers, retries and restarts, and a new one is tried', async () => {
  const workers = [1, 2, 3].map(() => courier.client('wrong'));
  await Promise.allSettled([...workers, ...workers].map((worker) => worker.findOrder('1')));
  for (const worker of [...workers, courier.client('wrong')])
    await expect(worker.findOrder('1')).rejects.toMatchObject({ type: PROVIDER_KEY_REFUSED });
  expect(asked).toEqual(['/v1/external/auth/login']);
  expect(await courier.client().findOrder('1')).toBeUndefined();
});

test('a login that meets an outage is tried again', async () => {
  canned = { '/auth/login': [429, { message: 'Too many attempts' }] };
  await expect(courier.client().findOrder('1')).rejects.toMatchObject({ type: PROVIDER_UNAVAILABLE });
  canned = {};
  expect(await courier.client().findOrder('1')).toBeUndefined();
});

// Last, since the lock stays.
test('five wrong passwords lock the sandbox account, even against the right one', async () => {
  const logIn = (password) =>
    staff.post(
      '/v1/external/auth/login',
      { ...courier.account, password },
      { 'content-type': 'application/json' },
    );
  for (let tries = 0; tries < 5; tries++) expect((await logIn('wrong')).status).toBe(400);
  expect((await logIn(courier.account.password)).status).toBe(403);
  await expect(courier.client().findOrder('1')).rejects.toMatchObject({ type: PROVIDER_KEY_REFUSED });
});
