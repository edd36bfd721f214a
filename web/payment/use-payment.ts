import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Address } from '../../shared/address.ts';
import type { CheckoutOrder, CheckoutProof, Settlement } from '../../shared/settlement/schemas.ts';
import { post } from '../lib/api.ts';
import { retryIfTemporary } from '../lib/query-client.ts';
import { openCheckout, proofIn } from './checkout.ts';

interface Authorization {
  address?: Address;
}

export interface Payment {
  /** Authorizes the deal if need be, then opens checkout. A refusal goes to the caller, and not to `error`. */
  pay: (authorization: Authorization) => Promise<unknown>;
  decline: () => void;
  isPaying: boolean;
  isDeclining: boolean;
  /** Checkout reported a payment that the provider has neither confirmed nor failed yet. */
  isConfirming: boolean;
  error: Error | null;
}

/** The buyer's side of settlement, for the deal whose routes are under `path`. */
export function usePayment(path: string, settlement: Settlement, onChange: () => void): Payment {
  const [query, setQuery] = useSearchParams();
  const [returnedProof] = useState(() => proofIn(query));
  // The server answers a repeat of any of these steps as it did the first.
  const repeatable = { retry: retryIfTemporary, onSettled: onChange };

  const verify = useMutation({
    ...repeatable,
    mutationFn: (proof: CheckoutProof) => post(`${path}/payment/verify`, proof),
    onSettled: () => {
      onChange();
      setQuery({}, { replace: true, preventScrollReset: true });
    },
  });
  const checkout = useMutation({
    mutationFn: openCheckout,
    onSuccess: (proof) => proof && verify.mutate(proof),
  });
  const order = useMutation({
    ...repeatable,
    mutationFn: (authorization?: Authorization) =>
      post<CheckoutOrder | { status: string }>(`${path}/payment/order`, authorization),
    onSuccess: (reply) => 'order_id' in reply && checkout.mutate(reply),
  });
  const decline = useMutation({ ...repeatable, mutationFn: () => post(`${path}/decline`) });

  const { mutate: sendProof } = verify;
  useEffect(() => {
    if (returnedProof) sendProof(returnedProof);
  }, [returnedProof, sendProof]);

  const { mutate: askForOrder } = order;
  const isOrderLate = order.isSuccess && !('order_id' in order.data);
  const hasOrder = settlement.status === 'ORDER_CREATED';
  useEffect(() => {
    if (isOrderLate && hasOrder) askForOrder(undefined);
  }, [isOrderLate, hasOrder, askForOrder]);

  function forgetEarlierSteps(): void {
    for (const { reset } of [order, checkout, verify, decline]) reset();
  }
  const lateOrderError = order.variables ? null : order.error;
  // The settlement gives the provider's own reason for a failed attempt, which says more than the refusal.
  const hasAttemptFailed =
    verify.variables !== undefined &&
    verify.variables.razorpay_payment_id === settlement.last_failure?.payment_id;

  return {
    pay: (authorization) => {
      forgetEarlierSteps();
      return order.mutateAsync(authorization);
    },
    decline: () => {
      forgetEarlierSteps();
      decline.mutate();
    },
    isPaying:
      order.isPending ||
      (isOrderLate && settlement.address_problem === null) ||
      checkout.isPending ||
      verify.isPending ||
      settlement.status === 'AUTHORIZED',
    isDeclining: decline.isPending || decline.isSuccess,
    isConfirming: (verify.isPending || verify.isSuccess) && !hasAttemptFailed,
    error: lateOrderError ?? checkout.error ?? decline.error ?? (hasAttemptFailed ? null : verify.error),
  };
}
