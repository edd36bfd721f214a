import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Address } from '../../shared/address.ts';
import type { Settlement } from '../../shared/settlement/schemas.ts';
import { post } from '../lib/api.ts';
import { refresh, retryIfTemporary } from '../lib/query-client.ts';

export interface LinkPayment {
  /** Authorizes the deal, and leaves for its payment link as soon as there is one. */
  pay: (address: Address) => Promise<void>;
  isPaying: boolean;
  isConfirming: boolean;
  error: Error | null;
}

/** The buyer's side of paying by link, for the deal whose view and routes are at `path`. */
export function useLinkPayment(path: string, { link_url, status }: Settlement): LinkPayment {
  const [query, setQuery] = useSearchParams();
  const [returnedProof] = useState(() =>
    query.has('razorpay_signature') ? Object.fromEntries(query) : null,
  );
  const [isLinkWanted, setIsLinkWanted] = useState(false);

  const verify = useMutation({
    mutationFn: (proof: object) => post(`${path}/payment/verify`, proof),
    retry: retryIfTemporary,
    onSettled: () => {
      setQuery({}, { replace: true, preventScrollReset: true });
      return refresh(path);
    },
  });
  const { mutate: sendProof } = verify;
  useEffect(() => {
    if (returnedProof) sendProof(returnedProof);
  }, [returnedProof, sendProof]);

  useEffect(() => {
    if (isLinkWanted && link_url) location.assign(link_url);
  }, [isLinkWanted, link_url]);

  return {
    pay: async (address) => {
      await post(`${path}/payment/link`, { address });
      setIsLinkWanted(true);
      await refresh(path);
    },
    isPaying: status === 'AUTHORIZED',
    isConfirming: verify.isPending || verify.isSuccess,
    error: verify.error,
  };
}
