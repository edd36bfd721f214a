import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { ListingEditInput, OwnerListing } from '../../shared/listing/schemas.ts';
import { parseTypedAmount } from '../../shared/money.ts';
import { editListing, listingPath } from '../items/use-listing.ts';
import { ApiError } from '../lib/api.ts';
import { typedRupees } from '../lib/format.ts';
import { queryClient } from '../lib/query-client.ts';
import type { FieldBinding, FieldErrors } from '../lib/use-form.ts';
import { checkAmount } from '../ui/fields.tsx';

export type FieldName = keyof ListingEditInput;
type Values = Record<FieldName, string>;
type Edits = Partial<Values>;

export interface ListingEditor {
  field: (name: FieldName) => FieldBinding;
  /** Sends what the seller has changed, with `change` on top. Resolves to whether all of it was taken. */
  save: (change?: Edits) => Promise<boolean>;
  flag: (errors: FieldErrors<Values>) => void;
  hasEdits: boolean;
  /** A failure that belongs to none of the fields. */
  error: Error | null;
}

const isPrice = (name: FieldName): boolean => name.endsWith('_price');
/** These are held as JSON, since a field's value is text. */
const isJson = (name: FieldName): boolean =>
  ['facts', 'answers', 'allows_handover', 'allows_courier'].includes(name);
const entriesOf = (edits: Edits): [FieldName, string][] => Object.entries(edits) as [FieldName, string][];

function textOf(listing: OwnerListing, name: FieldName): string {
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

/**
 * Shows the listing with the seller's unsaved edits laid over it. Only those are sent, so the agent goes on
 * rewriting every field that the seller has not touched.
 */
export function useListingEditor(listing: OwnerListing): ListingEditor {
  const id = listing.listing_id;
  const [edits, setEdits] = useState<Edits>({});
  const [errors, setErrors] = useState<FieldErrors<Values>>({});

  async function send(sent: Edits): Promise<boolean> {
    const latest = queryClient.getQueryData<OwnerListing>([listingPath(id)]) ?? listing;
    const faults = entriesOf(sent).flatMap(([name, text]) => {
      const fault = check(name, text);
      return fault ? [[name, fault] as const] : [];
    });
    const refused: FieldErrors<Values> = Object.fromEntries(faults);
    const changes = entriesOf(sent).filter(([name, text]) => !refused[name] && differs(latest, name, text));
    try {
      if (changes.length > 0) {
        await editListing(id, Object.fromEntries(changes.map(([name, text]) => [name, toApi(name, text)])));
      }
    } catch (failure) {
      if (!(failure instanceof ApiError) || failure.status !== 422) throw failure;
      // One entry of a list is named as "tags.3".
      const named = Object.entries(failure.fieldErrors).map(([path, fault]) => [path.split('.')[0], fault]);
      setErrors({ ...refused, ...(Object.fromEntries(named) as FieldErrors<Values>) });
      return false;
    }
    setErrors(refused);
    // What was typed while this was on its way is still to be saved.
    setEdits((now) =>
      Object.fromEntries(entriesOf(now).filter(([name, text]) => refused[name] || text !== sent[name])),
    );
    return faults.length === 0;
  }

  const saving = useMutation({ mutationFn: send, scope: { id } });
  return {
    field: (name) => ({
      name,
      value: edits[name] ?? textOf(listing, name),
      error: errors[name],
      onChange: (text) => {
        setEdits((now) => ({ ...now, [name]: text }));
        setErrors((now) => ({ ...now, [name]: undefined }));
      },
    }),
    save: (change) => saving.mutateAsync({ ...edits, ...change }).catch(() => false),
    flag: setErrors,
    hasEdits: Object.keys(edits).length > 0,
    error: saving.error,
  };
}
