import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { Desk } from '../../shared/listing/schemas.ts';
import { useOwnPages } from '../lib/use-pages.ts';

export const DESK_PATH = '/api/desk';

export function useDesk(): UseInfiniteQueryResult<Desk[]> {
  return useOwnPages<Desk>(DESK_PATH);
}
