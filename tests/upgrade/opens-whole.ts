// What it means for something to come through the upgrade: the released views still say what they said.
import { expect } from 'vitest';
import { expectDeal } from './right-end.ts';

const HAS_SOCKET = /^\/api\/(negotiations|conversations|listings|shipments)\//;

/** A hand-over that is called off now ends as any deal does. */
const RENAMED = { HANDOVER_ENDED: 'DEAL_DECLINED' };
const BUYERS_OWN = { order_id: null, link_id: null, link_url: null, last_failure: null };

/** Our own sentences about events may be reworded and added to. What people and their agents said may not. */
const inAnyWords = (entry) => ({ ...entry, text: expect.any(String) });

function withNoticesApart({ lines, ...view }) {
  const isNotice = (line) => line.author === 'notice';
  return lines
    ? { ...view, said: lines.filter((line) => !isNotice(line)), noted: lines.filter(isNotice) }
    : view;
}

/** The release's view, less what was changed on purpose since. */
function stillPromised(released, isShops) {
  const { seq: _grows, ...view } = withNoticesApart(released);
  if (view.noted)
    view.noted = expect.arrayContaining(view.noted.map((line) => expect.objectContaining(inAnyWords(line))));
  if (view.timeline) view.timeline = view.timeline.map(inAnyWords);
  if (view.handover?.end_cause)
    view.handover = { ...view.handover, end_cause: expect.stringContaining('called off') };
  if (view.role === 'seller' && view.settlement) view.settlement = { ...view.settlement, ...BUYERS_OWN };
  // A seller may now cancel too, and a shop's slots keep its promise of delivery.
  if (view.role === 'seller' && 'can_cancel' in view) view.can_cancel = expect.any(Boolean);
  if (isShops) delete view.slots;
  return view;
}

async function remember([reader, path]) {
  const view = await reader.reads(path);
  return { reader, path, view, events: HAS_SOCKET.test(path) ? await reader.hears(path) : null };
}

/** Waits through the upgrade. Each view, as `[reader, path]`, must be as it was, and each socket must resume. */
export async function expectSameViews(world, views, isShops = false) {
  await world.until('all is at rest');
  const remembered = await Promise.all(views.map(remember));
  await world.until('the present code runs');
  for (const { reader, path, view, events } of remembered) {
    const present = withNoticesApart(await reader.reads(path));
    expect({ [path]: present }).toMatchObject({ [path]: stillPromised(view, isShops) });
    if (events) world.atTheEnd(() => expectSocketResumes(reader, path, events));
  }
}

export async function expectSocketResumes(reader, path, heardBefore) {
  const all = await reader.hears(path);
  const outline = (events) =>
    events.map(({ seq, at, event_type, status }) => [seq, at, RENAMED[event_type] ?? event_type, status]);
  expect(outline(all.slice(0, heardBefore.length))).toEqual(outline(heardBefore));
  expect(all.map(({ seq }) => seq)).toEqual(all.map((_, index) => index + 1));
  const resumed = await reader.hears(path, heardBefore.length);
  expect(resumed.slice(0, all.length - heardBefore.length)).toEqual(all.slice(heardBefore.length));
}

function viewsOf(trade) {
  const parcel = trade.shipmentPath ? [trade.buyer, trade.seller] : [];
  return [
    [trade.buyer, trade.path],
    ...trade.goodsViews(),
    ...parcel.map((each) => [each, trade.shipmentPath]),
  ];
}

/** Waits through the upgrade. The deal must then be in `status` for both parties, with the deadline that it had. */
export async function expectOpensWhole(trade, status, more = {}) {
  const { settlement, handover, shipment_id } = await trade.view();
  const parcel = trade.shipmentPath && (await trade.buyer.reads(trade.shipmentPath));
  const isShops = trade.seller === trade.world.shop;
  await expectSameViews(trade.world, viewsOf(trade), isShops);

  const { deal_id, expires_at } = settlement ?? handover;
  const due_at = parcel ? parcel.expires_at : expires_at;
  await expectDeal(trade, status, {
    deal_id,
    shipment_id,
    awb: parcel?.awb ?? null,
    ...(due_at && { next_step: { due_at } }),
    ...more,
  });
  // The one shop has every story's deal in its list.
  for (const party of isShops ? [trade.buyer] : Object.values(trade.parties))
    expect((await party.reads('/api/deals')).deals[0]).toMatchObject({ deal_id, status });
}
