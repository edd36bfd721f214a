import { formatPaise } from '../shared/money.ts';
import type { Verdict } from './audit.ts';
import type { Deal, Evidence } from './evidence.ts';
import type { Blow } from './meddling.ts';

const FINDINGS_SHOWN = 5;

function tally(words: string[]): string {
  const counts = [...new Set(words)].map((word) => `${words.filter((each) => each === word).length} ${word}`);
  return counts.join(', ');
}

function total(entries: { amount: number }[]): string {
  return formatPaise(entries.reduce((sum, entry) => sum + entry.amount, 0));
}

function endingOf({ view, intendedStatus }: Deal): string {
  const cause = view?.status === intendedStatus ? null : view?.settlement?.end_cause;
  return `${view?.status ?? 'gone'}${cause ? ` (${cause})` : ''}`;
}

function blowsOf({ blows }: Evidence, act: Blow['act']): string {
  const planned = blows.filter((blow) => blow.act === act);
  const struck = planned.filter((blow) => blow.workflowId !== null).map((blow) => blow.type);
  return `${struck.length} of ${planned.length}${struck.length > 0 ? ` (${tally(struck)})` : ''}`;
}

export function report(evidence: Evidence, verdicts: Verdict[]): string {
  const {
    deals,
    sales,
    orders,
    links,
    payments,
    refunds,
    transfers,
    disputes,
    courierOrders,
    courierReturns,
  } = evidence;
  const endings = [...new Set(deals.map((deal) => deal.story))].toSorted().map((story) => {
    const statuses = deals.filter((deal) => deal.story === story).map(endingOf);
    return `  ${story.padEnd(40)}${tally(statuses)}`;
  });
  const captured = payments.filter((payment) => payment.captured);
  const streams = [...deals, ...sales.flatMap(({ listing, shipments }) => [listing, ...shipments])];
  const events = streams.reduce((sum, stream) => sum + stream.events.length, 0);
  const purchases = deals.length - sales.flatMap(({ chats }) => chats).length;
  return [
    `${purchases} negotiations and ${sales.length} sales with ${events} events, in which a buyer`,
    ...endings,
    `The sandbox's books: ${orders.length} orders, ${links.length} links, ${captured.length} payments captured (${total(captured)}), ${refunds.length} refunds (${total(refunds)})`,
    `Route's books: ${tally(transfers.map(({ status }) => status).toSorted()) || 'no transfers'}; ${disputes.length} chargebacks`,
    `The courier's books: ${tally([...courierOrders, ...courierReturns].map((order) => order.status).toSorted()) || 'no orders'}`,
    `Workflows terminated: ${blowsOf(evidence, 'terminate')}`,
    `Workflows reset: ${blowsOf(evidence, 'reset')}`,
    'The auditor found',
    ...verdicts.flatMap(({ check, findings }) => [
      `  ${findings.length} ${check}`,
      ...findings.slice(0, FINDINGS_SHOWN).map((finding) => `      ${finding}`),
    ]),
  ].join('\n');
}
