import { defineSearchAttributeKey } from '@temporalio/common';
import {
  log,
  metricMeter,
  setCurrentDetails,
  upsertSearchAttributes,
  workflowInfo,
} from '@temporalio/workflow';
import { DEAL_ATTRIBUTE, STATUS_ATTRIBUTE } from '../shared/temporal.ts';

const statusKey = defineSearchAttributeKey(STATUS_ATTRIBUTE, 'KEYWORD');
const dealKey = defineSearchAttributeKey(DEAL_ATTRIBUTE, 'KEYWORD_LIST');

/** A search attribute holds 2 kB. */
const MAX_TAGGED_DEALS = 40;

const COUNTERS = {
  outcomes: 'Auctions, deals and parcels, by how they ended',
  model_fallbacks: 'Times that a model gave no usable answer and the rules decided',
  refunds: 'Refunds, by reason and result',
  alerts: 'Workflows that need the operator, by cause',
};

/** Lets the operator find this workflow by its status and read where it stands. */
export function showStatus(status: string, details: string): void {
  if (workflowInfo().typedSearchAttributes.get(statusKey) !== status) {
    upsertSearchAttributes([{ key: statusKey, value: status }]);
    log.info('status changed', { status });
  }
  setCurrentDetails(details);
}

/** The SDK leaves out what a replay repeats. */
export function count(counter: keyof typeof COUNTERS, labels: Record<string, string>): void {
  metricMeter.createCounter(`underbid_${counter}`, undefined, COUNTERS[counter]).add(1, labels);
}

export function tagWithDeal(dealId: string): void {
  const tagged = workflowInfo().typedSearchAttributes.get(dealKey) ?? [];
  if (!tagged.includes(dealId))
    upsertSearchAttributes([{ key: dealKey, value: [...tagged, dealId].slice(-MAX_TAGGED_DEALS) }]);
}

/** For what will not mend itself. It shows in the status, the log and the metrics, once. */
export function alertOperator(
  cause:
    'provider_silent' | 'key_refused' | 'courier_account' | 'contested' | 'chargeback' | 'payout' | 'bug',
  details: string,
): void {
  if (workflowInfo().typedSearchAttributes.get(statusKey) !== 'NEEDS_OPERATOR') {
    log.error('a workflow needs the operator', { status: cause });
    count('alerts', { cause });
  }
  showStatus('NEEDS_OPERATOR', details);
}
