import { DAY_MS } from '../shared/time.ts';
import { providerFor } from './calls.ts';
import { tagWithDeal } from './operator.ts';

/** One notice, one email. The inbox has the same news, so after a day of trying it is let go. */
export async function email(noticeId: string, dealId: string | null): Promise<void> {
  if (dealId !== null) tagWithDeal(dealId);
  await providerFor('Send the email', DAY_MS).sendEmail(noticeId);
}
