import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useParams, useSearchParams } from 'react-router';
import { listingPath, type Listing } from '../items/use-listing.ts';
import { get, post } from '../lib/api.ts';
import { ensureSession } from '../lib/session.ts';
import { LoadedPage } from '../ui/loaded.tsx';

/** Where this visitor belongs: in their own chat or, if the item is theirs, at their listing. */
async function openChat(listingId: string, platform: string): Promise<string> {
  const path = listingPath(listingId);
  if ((await get<Listing>(path)).is_owner) return `/sell/${listingId}`;
  await ensureSession();
  const { conversation_id } = await post<{ conversation_id: string }>(`${path}/conversations`, { platform });
  return `/chats/${conversation_id}`;
}

export function OpenChatPage(): ReactNode {
  const { id = '' } = useParams();
  const [search] = useSearchParams();
  // A query, since a buyer has one chat for an item however often they ask.
  const destination = useQuery({
    queryKey: ['open chat', id],
    queryFn: () => openChat(id, search.get('via') ?? 'underbid'),
    staleTime: 'static',
    gcTime: 0,
  });
  return <LoadedPage query={destination}>{(to) => <Navigate to={to} replace />}</LoadedPage>;
}
