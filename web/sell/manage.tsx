import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { OwnerListing } from '../../shared/listing/schemas.ts';
import type { SellerStep } from '../../shared/listing/states.ts';
import { listingPath, showListing } from '../items/use-listing.ts';
import { post, remove } from '../lib/api.ts';
import { queryClient, refresh } from '../lib/query-client.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { Deadline } from '../ui/deadline.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { keepUnsaved } from './unsaved-edits.ts';
import { DESK_PATH } from './use-desk.ts';

const STEPS: { step: SellerStep; label: string; consequence?: string }[] = [
  { step: 'relist', label: 'Relist' },
  { step: 'pause', label: 'Pause' },
  {
    step: 'sell_elsewhere',
    label: 'Mark sold elsewhere',
    consequence: 'The item comes off sale, and every buyer is told.',
  },
  {
    step: 'cancel',
    label: 'Cancel the listing',
    consequence: 'No one can buy the item, and any buyers are told. You can relist it later.',
  },
];

export async function takeStep(id: string, step: SellerStep): Promise<OwnerListing> {
  return showListing(await post<OwnerListing>(`${listingPath(id)}/${step}`));
}

/** A button for each step that the listing allows now, after `children`. */
export function Manage({ listing, children }: { listing: OwnerListing; children?: ReactNode }): ReactNode {
  const taking = useMutation({ mutationFn: (step: SellerStep) => takeStep(listing.listing_id, step) });
  const navigate = useNavigate();
  const deleting = useMutation({
    mutationFn: async () => {
      await remove(listingPath(listing.listing_id));
      keepUnsaved(listing.listing_id, {});
      await navigate('/sell', { replace: true });
      queryClient.removeQueries({ queryKey: [listingPath(listing.listing_id)] });
      await refresh(DESK_PATH);
    },
  });
  const allowed = STEPS.filter(({ step }) => listing.steps.includes(step));
  return (
    <div className="stack tight">
      <div className="row">
        {children}
        {allowed.map(({ step, label, consequence }) => {
          const isBusy = taking.isPending && taking.variables === step;
          const take = (): void => taking.mutate(step);
          return consequence ? (
            <ConfirmButton key={step} label={label} variant="quiet" isBusy={isBusy} onConfirm={take}>
              {consequence}
            </ConfirmButton>
          ) : (
            <Button
              key={step}
              variant={step === 'relist' ? 'primary' : 'secondary'}
              isBusy={isBusy}
              onClick={take}
            >
              {label}
            </Button>
          );
        })}
        <ConfirmButton
          label="Delete the listing"
          variant="quiet"
          isBusy={deleting.isPending}
          onConfirm={() => deleting.mutate()}
        >
          The listing and its photos go for good, and any buyers are told. Its deals and chats stay.
        </ConfirmButton>
      </div>
      {listing.expires_at && listing.published_at && (
        <p className="hint">
          If nobody buys it, it comes off sale on <Deadline at={listing.expires_at} />.
        </p>
      )}
      <ErrorNotice error={taking.error ?? deleting.error} />
    </div>
  );
}
