import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { ListingEditInput, OwnerListing } from '../../shared/listing/schemas.ts';
import { parseTypedAmount } from '../../shared/money.ts';
import { editListing, listingPath } from '../items/use-listing.ts';
import { ApiError } from '../lib/api.ts';
import { typedRupees } from '../lib/format.ts';
import { queryClient } from '../lib/query-client.ts';
import type { FieldBinding, FieldErrors } from '../lib/use-form.ts';
import { checkAmount } from '../ui/fields.tsx';
import { keepUnsaved, readUnsaved } from './unsaved-edits.ts';

export type FieldName = keyof ListingEditInput;
type Values = Record<FieldName, string>;
type Edits = Partial<Values>;

export interface ListingEditor {
  field: (name: FieldName) => FieldBinding;
  /** Sends what the seller has changed. Resolves to whether all of it was taken. */
  save: () => Promise<boolean>;
  flag: (errors: FieldErrors<Values>) => void;
  discard: () => void;
  hasEdits: boolean;
  /** A failure that belongs to none of the fields. */
  error: Error | null;
}

const isPrice = (name: FieldName): boolean => name.endsWith('_price');
/** These are held as JSON, since a field's value is text. */
const isJson = (name: FieldName): boolean =>
  ['photo_ids', 'facts', 'answers', 'allows_handover', 'allows_courier'].includes(name);
const entriesOf = (edits: Edits): [FieldName, string][] => Object.entries(edits) as [FieldName, string][];

function textOf(listing: OwnerListing, name: FieldName): string {
  if (name === 'photo_ids') return JSON.stringify(listing.photos.map(({ photo_id }) => photo_id));
  const value = listing[name] ?? '';
  if (typeof value === 'string') return value && isPrice(name) ? typedRupees(value) : value;
  return name === 'tags' || name === 'defects'
    ? listing[name].join(name === 'tags' ? ', ' : '\n')
    : JSON.stringify(value);
}

function differs(listing: OwnerListing, name: FieldName, text: string): boolean {
  const stored = textOf(listing, name);
  return isPrice(name) ? parseTypedAmount(text) !== parseTypedAmount(stored) : text.trim() !== stored;
}

function toApi(name: FieldName, text: string): unknown {
  if (isJson(name)) return JSON.parse(text);
  return name === 'original_price' && !text.trim() ? null : text;
}

function check(name: FieldName, text: string): string | undefined {
  return isPrice(name) && toApi(name, text) !== null ? checkAmount(text) : undefined;
}

/** The server takes an edit whole or not at all, so what it refuses is left out and the rest is sent again. */
async function sendAllowed(id: string, changes: [FieldName, string][]): Promise<FieldErrors<Values>> {
  if (changes.length === 0) return {};
  try {
    await editListing(id, Object.fromEntries(changes.map(([name, text]) => [name, toApi(name, text)])));
    return {};
  } catch (failure) {
    if (!(failure instanceof ApiError) || failure.status !== 422) throw failure;
    // One entry of a list is named as "tags.3".
    const named = Object.entries(failure.fieldErrors).map(([path, fault]) => [path.split('.')[0], fault]);
    const refused = Object.fromEntries(named) as FieldErrors<Values>;
    const others = changes.filter(([name]) => !refused[name]);
    if (others.length === changes.length) throw failure;
    return { ...refused, ...(await sendAllowed(id, others)) };
  }
}

/** What was typed on an earlier visit, and is still not in the listing. */
export function unsavedEdits(listing: OwnerListing): Edits {
  const kept = entriesOf(readUnsaved(listing.listing_id) ?? {});
  return Object.fromEntries(kept.filter(([name, text]) => differs(listing, name, text)));
}

/**
 * Shows the listing with the seller's unsaved edits laid over it. Only those are sent, so the agent goes on
 * rewriting every field that the seller has not touched.
 */
export function useListingEditor(listing: OwnerListing): ListingEditor {
  const id = listing.listing_id;
  const [edits, showEdits] = useState(() => unsavedEdits(listing));
  const latestEdits = useRef(edits);
  const [errors, setErrors] = useState<FieldErrors<Values>>({});

  // Not an effect, since a save may end after the seller has left the page.
  function setEdits(change: (now: Edits) => Edits): void {
    latestEdits.current = change(latestEdits.current);
    keepUnsaved(id, latestEdits.current);
    showEdits(latestEdits.current);
  }

  async function send(sent: Edits): Promise<boolean> {
    const latest = queryClient.getQueryData<OwnerListing>([listingPath(id)]) ?? listing;
    const faults = entriesOf(sent).flatMap(([name, text]) => {
      const fault = check(name, text);
      return fault ? [[name, fault] as const] : [];
    });
    const refused: FieldErrors<Values> = Object.fromEntries(faults);
    const changes = entriesOf(sent).filter(([name, text]) => !refused[name] && differs(latest, name, text));
    Object.assign(refused, await sendAllowed(id, changes));
    setErrors(refused);
    // What was typed while this was on its way is still to be saved.
    setEdits((now) =>
      Object.fromEntries(entriesOf(now).filter(([name, text]) => refused[name] || text !== sent[name])),
    );
    return Object.keys(refused).length === 0;
  }

  const saving = useMutation({ mutationFn: send, scope: { id } });
  return {
    field: (name) => ({
      name,
      value: edits[name] ?? textOf(listing, name),
      error:
        errors[name] ??
        (name in edits ? undefined : listing.faults.find(({ field }) => field === name)?.detail),
      onChange: (text) => {
        setEdits((now) => ({ ...now, [name]: text }));
        setErrors((now) => ({ ...now, [name]: undefined }));
      },
    }),
    save: () => saving.mutateAsync(latestEdits.current).catch(() => false),
    flag: setErrors,
    discard: () => setEdits(() => ({})),
    hasEdits: Object.keys(edits).length > 0,
    error: saving.error,
  };
}
