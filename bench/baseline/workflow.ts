import { defineSearchAttributeKey } from '@temporalio/common';
import { proxyLocalActivities, upsertSearchAttributes, workflowInfo } from '@temporalio/workflow';
import { DEAL_ATTRIBUTE, STATUS_ATTRIBUTE } from '../../shared/temporal.ts';

const { nothing } = proxyLocalActivities<{ nothing(): Promise<void> }>({ startToCloseTimeout: '10s' });

/** An auction's steps with no work in them. It ends where an auction sets its timer. */
export async function bare(): Promise<void> {
  await nothing();
  upsertSearchAttributes([
    { key: defineSearchAttributeKey(DEAL_ATTRIBUTE, 'KEYWORD_LIST'), value: [workflowInfo().workflowId] },
  ]);
  upsertSearchAttributes([
    { key: defineSearchAttributeKey(STATUS_ATTRIBUTE, 'KEYWORD'), value: 'DEAL_FOUND' },
  ]);
}
