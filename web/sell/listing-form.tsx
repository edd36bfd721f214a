import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { OwnerListing } from '../../shared/listing/schemas.ts';
import { formatPaise, parseTypedAmount } from '../../shared/money.ts';
import { listingPath } from '../items/use-listing.ts';
import { queryClient } from '../lib/query-client.ts';
import type { FieldBinding } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { AnswerFields } from './answer-fields.tsx';
import { FactFields, PriceFields, WordFields } from './listing-fields.tsx';
import { takeStep } from './manage.tsx';
import { PhotoFields } from './photo-fields.tsx';
import { useListingEditor, type FieldName } from './use-listing-editor.ts';

const CHOSEN_IN_ONE_TAP: FieldName[] = [
  'photo_ids',
  'category',
  'condition',
  'pace',
  'answers',
  'allows_handover',
  'allows_courier',
];

interface ListingFormProps {
  listing: OwnerListing;
  onDone: () => void;
}

/** A draft saves as the seller goes, so that they see the agent rewrite it. What buyers can see waits for Save. */
export function ListingForm({ listing, onDone }: ListingFormProps): ReactNode {
  const id = listing.listing_id;
  const isDraft = listing.steps.includes('publish');
  const editor = useListingEditor(listing);
  const form = useRef<HTMLFormElement>(null);
  // It stays once answered, since taking it away would move the form under the seller's hand.
  const [factsRequest] = useState(listing.facts_request);

  async function finish(): Promise<void> {
    const isSaved = await editor.save();
    const { missing, faults } = queryClient.getQueryData<OwnerListing>([listingPath(id)]) ?? listing;
    if (isSaved && missing.length + faults.length === 0) {
      if (isDraft) await takeStep(id, 'publish');
      return onDone();
    }
    flushSync(() => {
      if (isSaved) editor.flag(Object.fromEntries(missing.map((name) => [name, 'needed to publish'])));
    });
    form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }
  const finishing = useMutation({ mutationFn: finish });

  function field(name: FieldName): FieldBinding & { onBlur?: () => void } {
    const binding = editor.field(name);
    if (!isDraft) return binding;
    if (!CHOSEN_IN_ONE_TAP.includes(name)) {
      return { ...binding, onBlur: () => void (editor.hasEdits && editor.save()) };
    }
    return {
      ...binding,
      onChange: (value) => {
        binding.onChange(value);
        void editor.save();
      },
    };
  }

  return (
    <form className="stack" ref={form} noValidate onSubmit={(event) => event.preventDefault()}>
      {factsRequest && <Notice tone="caution">{factsRequest}</Notice>}
      <div className="columns listing-fields">
        <FactFields listing={listing} field={field} />
        <PriceFields listing={listing} field={field} />
        <WordFields listing={listing} field={field} />
        <AnswerFields listing={listing} field={field} />
        <PhotoFields field={field} />
      </div>
      <div className="card save-bar stack tight">
        <ErrorNotice error={finishing.error ?? editor.error} />
        <div className="row snug">
          <div>
            <Prices asking={editor.field('asking_price').value} floor={editor.field('floor_price').value} />
            <p className="hint">
              {!isDraft && 'Buyers are told what has changed'}
              {isDraft && (editor.hasEdits ? 'Saves as you go' : 'Draft saved. Only you can see it')}
            </p>
          </div>
          {!isDraft && (
            <Button
              onClick={() => {
                editor.discard();
                onDone();
              }}
            >
              Discard
            </Button>
          )}
          <Button variant="primary" isBusy={finishing.isPending} onClick={() => finishing.mutate()}>
            {isDraft ? 'Publish' : 'Save'}
          </Button>
        </div>
      </div>
    </form>
  );
}

/** As they are typed, since that is what Publish will send. */
function Prices({ asking, floor }: { asking: string; floor: string }): ReactNode {
  const [askingPaise, floorPaise] = [parseTypedAmount(asking), parseTypedAmount(floor)];
  if (askingPaise === null) return <strong>No price yet</strong>;
  return (
    <p aria-live="polite">
      <strong>{formatPaise(askingPaise)}</strong>{' '}
      {floorPaise !== null && <span className="small muted">floor {formatPaise(floorPaise)}</span>}
    </p>
  );
}
