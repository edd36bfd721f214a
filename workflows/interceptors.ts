import { rootCause, type WorkflowInterceptorsFactory } from '@temporalio/workflow';
import { escapeMarkdown } from '../shared/temporal.ts';
import { isOurBug } from './calls.ts';
import { alertOperator } from './operator.ts';

/** A workflow that fails by a bug in an activity says so, whichever workflow it is. */
export const interceptors: WorkflowInterceptorsFactory = () => ({
  inbound: [
    {
      execute: (input, next) =>
        next(input).catch((error: unknown) => {
          if (isOurBug(error))
            alertOperator(
              'bug',
              `${escapeMarkdown(rootCause(error) ?? '')}\n\nReconciliation starts it again from its rows.`,
            );
          throw error;
        }),
    },
  ],
});
