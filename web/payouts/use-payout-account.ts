import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { PayoutAccount } from '../../shared/payout-account/schemas.ts';
import { get } from '../lib/api.ts';
import { OWN } from '../lib/query-client.ts';

export const PAYOUT_ACCOUNT_API = '/api/payout-account';

export function usePayoutAccount(): UseQueryResult<PayoutAccount> {
  return useQuery({
    queryKey: [PAYOUT_ACCOUNT_API],
    queryFn: () => get<PayoutAccount>(PAYOUT_ACCOUNT_API),
    meta: OWN,
  });
}
