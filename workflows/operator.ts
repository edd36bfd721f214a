import { defineSearchAttributeKey } from '@temporalio/common';
import {
  log,
  metricMeter,
  setCurrentDetails,
  upsertSearchAttributes,
  workflowInfo,
} from '@temporalio/workflow';
import { STATUS_ATTRIBUTE } from '../shared/temporal.ts';

const statusKey = defineSearchAttributeKey(STATUS_ATTRIBUTE, 'KEYWORD');

const COUNTERS = {
  outcomes: 'Auctions, deals and parcels, by how they ended',
  model_fallbacks: 'Times that a model gave no usable answer and the rules decided',
  refunds: 'Refunds, by reason and result',
};

let background = '';

/** Markdown that stays under the details from now on, for what no timer or activity shows. */
export function showBackground(markdown: string): void {
  background = markdown;
}

export function showDetails(details: string): void {
  setCurrentDetails(`${details}\n\n${background}`.trim());
}

/** Lets the operator find this workflow by its status and read where it stands. */
export function showStatus(status: string, details: string): void {
  if (workflowInfo().typedSearchAttributes.get(statusKey) !== status) {
    upsertSearchAttributes([{ key: statusKey, value: status }]);
    log.info('status changed', { status });
  }
  showDetails(details);
}

/** The SDK leaves out what a replay repeats. */
export function count(counter: keyof typeof COUNTERS, labels: Record<string, string>): void {
  metricMeter.createCounter(`underbid_${counter}`, undefined, COUNTERS[counter]).add(1, labels);
}

export function showOutcome(outcome: string, details: string): void {
  showStatus(outcome, details);
  count('outcomes', { outcome });
}
