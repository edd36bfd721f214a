import { useQuery } from '@tanstack/react-query';
import { useEffect, useId, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { DealCard } from '../../shared/deal/schemas.ts';
import { ApiError, hasStatus } from '../lib/api.ts';
import { readStored, writeStored, type Texts } from '../lib/stored.ts';
import { doorPath, postStep } from './use-deal.ts';

const FINAL_REFUSALS = [400, 403, 404, 409, 422];
const RETRY_MS = 3_000;

export interface Proof {
  report: (proof: Texts) => void;
  /** The buyer has been through checkout, and the server has yet to answer for it. */
  isReporting: boolean;
  refusal: Error | null;
}

/** Passes checkout's proof on. It stays in the browser, and is sent again, until the server has answered. */
export function useProof(deal: DealCard): Proof {
  const path = `${doorPath(deal)}/payment/verify`;
  const [query, setQuery] = useSearchParams();
  const isInAddress = query.has('razorpay_signature');
  const [proof, setProof] = useState(() =>
    isInAddress ? Object.fromEntries(query) : readStored('localStorage', path),
  );
  const reader = useId();
  const [refusal, setRefusal] = useState<Error | null>(null);

  useEffect(() => {
    if (proof) writeStored('localStorage', path, proof);
  }, [path, proof]);
  useEffect(() => {
    if (isInAddress) setQuery({}, { replace: true, preventScrollReset: true });
  }, [isInAddress, setQuery]);

  async function send(sent: Texts): Promise<null> {
    await postStep(deal, path, sent).catch((failure: unknown) => {
      if (!(failure instanceof ApiError && hasStatus(failure, ...FINAL_REFUSALS))) throw failure;
      setRefusal(failure);
    });
    writeStored('localStorage', path, null);
    setProof(null);
    return null;
  }
  // A query, so that it stops with its page. The next page to show this deal carries on.
  useQuery({
    queryKey: [path, proof, reader],
    queryFn: () => proof && send(proof),
    retry: true,
    retryDelay: RETRY_MS,
    staleTime: 'static',
    gcTime: 0,
  });

  return { report: setProof, isReporting: proof !== null, refusal };
}
