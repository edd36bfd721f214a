import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { Desk } from '../../shared/listing/schemas.ts';
import { useSession } from '../lib/session.ts';
import { usePages } from '../lib/use-pages.ts';

export const DESK_PATH = '/api/desk';

/** Never loads for someone with no session. `InboxCount`, which is on every page, keeps it current. */
export function useDesk(): UseInfiniteQueryResult<Desk[]> {
  return usePages<Desk>(DESK_PATH, Boolean(useSession().data));
}
