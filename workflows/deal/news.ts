import { defineSignal, setHandler } from '@temporalio/workflow';
import { DEAL_SIGNALS } from '../../shared/runs.ts';
import { onCancel } from '../cancellation.ts';

/** What has happened since a workflow last read its deal. The substance is in the rows, so a lost signal loses nothing. */
export interface News {
  hasAny: boolean;
  isPaymentReported: boolean;
  isCancelledByOperator: boolean;
}

export function listenForNews(): News {
  const news = { hasAny: true, isPaymentReported: false, isCancelledByOperator: false };
  for (const name of DEAL_SIGNALS) {
    setHandler(defineSignal(name), () => {
      news.hasAny = true;
      news.isPaymentReported ||= name === 'paymentReported';
    });
  }
  onCancel(() => (news.hasAny = news.isCancelledByOperator = true));
  return news;
}
