import { ApplicationFailure, ApplicationFailureCategory } from '@temporalio/common';
import type { Db } from '../../db/database.ts';
import { getDeal, type StoredDeal } from '../../db/deals/read.ts';
import type { Provider } from '../../shared/deal/events.ts';
import { PROVIDER_REFUSED, PROVIDER_UNAVAILABLE } from '../../shared/failures.ts';
import type { Finding } from './records.ts';

/** Fails an attempt that has nothing to report, so that Temporal's retries do the waiting and add nothing to the history. */
export function notYet(message: string): ApplicationFailure {
  return ApplicationFailure.create({ message, type: 'NotYet', category: ApplicationFailureCategory.BENIGN });
}

export type Poll = (dealId: string, seenSeq: number) => Promise<Finding[]>;

/** An activity that returns only once the provider has news, or the deal has moved on without it. */
export function untilNews(
  db: Db,
  provider: Provider,
  look: (stored: StoredDeal) => Promise<Finding[]>,
): Poll {
  return async (dealId, seenSeq) => {
    const stored = await getDeal(db, dealId);
    if (stored.deal.seq !== seenSeq) return [];
    const findings = await look(stored).catch((error: unknown) => {
      // A refusal to tell us says nothing about the deal.
      const isRefusal = error instanceof ApplicationFailure && error.type === PROVIDER_REFUSED;
      throw isRefusal ? ApplicationFailure.retryable(error.message, PROVIDER_UNAVAILABLE) : error;
    });
    if (findings.length > 0) return findings;
    if (stored.deal.silentSince[provider] === undefined) throw notYet('Nothing new yet');
    return [{ event_type: 'PROVIDER_ANSWERED', by: provider }];
  };
}
