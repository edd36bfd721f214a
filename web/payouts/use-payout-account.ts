import type { UseQueryResult } from '@tanstack/react-query';
import type { PayoutAccount } from '../../shared/payout-account/schemas.ts';
import { OWN } from '../lib/query-client.ts';
import { useView } from '../lib/use-live-view.ts';

export const PAYOUT_ACCOUNT_API = '/api/payout-account';

export function usePayoutAccount(): UseQueryResult<PayoutAccount> {
  return useView(PAYOUT_ACCOUNT_API, OWN);
}
