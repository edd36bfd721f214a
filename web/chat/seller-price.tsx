import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatPaise, formatRupees, parseTypedAmount, toPaise, type Rupees } from '../../shared/money.ts';
import { editListing, listingPath, type Listing } from '../items/use-listing.ts';
import { useView } from '../lib/use-live-view.ts';
import { ListingNet } from '../payouts/net-estimate.tsx';
import { Button } from '../ui/button.tsx';
import { AmountField, checkAmount } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { OneFieldForm } from '../ui/one-field-form.tsx';
import { actAsSeller, useSellerAction } from './use-chat.ts';

interface ChatIds {
  listingId: string;
  conversationId: string;
}

interface Pricing {
  /** Why this price needs the floor lowered first, if it does. */
  warningFor: (typed: string) => string | undefined;
  /** Lowers the floor too, when `warningFor` has said that it must. */
  name: (action: 'accept' | 'counter', typed: string) => Promise<unknown>;
}

function usePricing({ listingId, conversationId }: ChatIds, grants_condition = false): Pricing {
  const { data: listing } = useView<Listing>(listingPath(listingId));
  const floorPaise = listing?.is_owner && listing.floor_price ? toPaise(listing.floor_price) : 0;
  const isUnderFloor = (typed: string): boolean => (parseTypedAmount(typed) ?? floorPaise) < floorPaise;
  return {
    warningFor: (typed) =>
      isUnderFloor(typed)
        ? `That is under your floor of ${formatPaise(floorPaise)}. A lower floor applies to every buyer.`
        : undefined,
    name: async (action, price) => {
      const move = { action, price, grants_condition };
      if (!isUnderFloor(price)) return actAsSeller(conversationId, move);
      await editListing(listingId, { floor_price: price });
      return actAsSeller(conversationId, move).catch(async (refusal: unknown) => {
        // The floor came down for this price alone.
        await editListing(listingId, { floor_price: formatPaise(floorPaise) });
        throw refusal;
      });
    },
  };
}

export function CounterForm({ label, ...ids }: ChatIds & { label: string }): ReactNode {
  const { warningFor, name } = usePricing(ids);
  return (
    <OneFieldForm
      name="price"
      check={checkAmount}
      send={(price) => name('counter', price)}
      submitLabel={(price) => (warningFor(price) ? 'Lower floor and counter' : 'Counter')}
    >
      {(field) => (
        <>
          <AmountField label={label} {...field} caution={warningFor(field.value)} />
          <ListingNet listingId={ids.listingId} prices={[field.value]} />
        </>
      )}
    </OneFieldForm>
  );
}

export function NamedPriceAnswer({ price, ...ids }: ChatIds & { price: Rupees }): ReactNode {
  const { warningFor, name } = usePricing(ids);
  const confirm = useMutation({ mutationFn: () => name('counter', price) });
  const warning = warningFor(price);
  return (
    <div className="stack tight">
      {warning && <p className="notice caution">{warning}</p>}
      <ListingNet listingId={ids.listingId} prices={[price]} />
      <div className="actions">
        <Button variant="primary" isBusy={confirm.isPending} onClick={() => confirm.mutate()}>
          {warning ? 'Lower floor and make it' : 'Make it'} {formatRupees(price)}
        </Button>
      </div>
      <ErrorNotice error={confirm.error} />
    </div>
  );
}

/** The seller's answers to an offer that waits for them. In a take-over they say no in their own words. */
export function EscalationAnswers({
  offer,
  condition,
  mayDecline,
  ...ids
}: ChatIds & { offer: Rupees; condition: string | null; mayDecline: boolean }): ReactNode {
  const { warningFor, name } = usePricing(ids, condition !== null);
  const accept = useMutation({ mutationFn: () => name('accept', offer) });
  const { data: listing } = useView<Listing>(listingPath(ids.listingId));
  const decline = useSellerAction(ids.conversationId);
  const warning = warningFor(offer);
  return (
    <div className="stack tight">
      {condition !== null && (
        <p className="notice caution" dir="auto">
          Accepting also agrees to their condition: “{condition}”
        </p>
      )}
      {condition !== null && listing && !(listing.allows_courier && listing.allows_handover) && (
        <p className="hint">
          If they want {listing.allows_courier ? 'to collect it' : 'it sent by courier'}, also turn that on in
          the listing.
        </p>
      )}
      {warning && <p className="notice caution">{warning}</p>}
      <ListingNet listingId={ids.listingId} prices={[offer]} />
      <div className="actions">
        <Button variant="primary" isBusy={accept.isPending} onClick={() => accept.mutate()}>
          {warning ? 'Lower floor and accept' : 'Accept'} {formatRupees(offer)}
        </Button>
        {mayDecline && (
          <Button isBusy={decline.isPending} onClick={() => decline.mutate({ action: 'decline' })}>
            Decline
          </Button>
        )}
      </div>
      <ErrorNotice error={accept.error ?? decline.error} />
      <CounterForm label="Or counter at" {...ids} />
    </div>
  );
}
