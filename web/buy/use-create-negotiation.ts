import { useNavigate } from 'react-router';
import type { CreateNegotiation } from '../../shared/negotiation/schemas.ts';
import { post } from '../lib/api.ts';
import { ensureSession } from '../lib/session.ts';

/** Creates a negotiation and goes to its page, which starts it. */
export function useCreateNegotiation(): (request: CreateNegotiation) => Promise<void> {
  const navigate = useNavigate();
  return async (request) => {
    await ensureSession();
    const { negotiation_id } = await post<{ negotiation_id: string }>('/api/negotiations', request);
    await navigate(`/negotiations/${negotiation_id}`);
  };
}
