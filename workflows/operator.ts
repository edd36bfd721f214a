import { defineSearchAttributeKey } from '@temporalio/common';
import { setCurrentDetails, upsertSearchAttributes, workflowInfo } from '@temporalio/workflow';
import { STATUS_ATTRIBUTE } from '../shared/temporal.ts';

const statusKey = defineSearchAttributeKey(STATUS_ATTRIBUTE, 'KEYWORD');

/** Lets the operator find this workflow by its status and read where it stands. */
export function showStatus(status: string, details: string): void {
  if (workflowInfo().typedSearchAttributes.get(statusKey) !== status) {
    upsertSearchAttributes([{ key: statusKey, value: status }]);
  }
  setCurrentDetails(details);
}
