import type { ReactNode } from 'react';
import type { OwnerListing } from '../../shared/listing/schemas.ts';
import { listOf } from '../../shared/words.ts';
import { Notice } from '../ui/notice.tsx';

/** What the seller should know of how buyers will read their words. */
export function Cautions({ listing }: { listing: OwnerListing }): ReactNode {
  const { masked_fields, doubtful_words } = listing;
  return (
    <>
      {masked_fields.length > 0 && (
        <Notice tone="caution">
          Buyers do not see the contact details in the{' '}
          {listOf(masked_fields.map((name) => name.replace('_', ' ')))}. Phone numbers, emails, UPI ids and
          links are hidden, and buyers reach you in the chat.
        </Notice>
      )}
      {doubtful_words.length > 0 && (
        <Notice tone="caution">
          Check {listOf(doubtful_words.map((words) => `“${words}”`))}: the condition or the defects that you
          gave say otherwise.
        </Notice>
      )}
    </>
  );
}
