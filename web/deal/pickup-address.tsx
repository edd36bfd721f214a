import type { ReactNode } from 'react';
import type { Address } from '../../shared/address.ts';
import { put } from '../lib/api.ts';
import { OWN, refresh } from '../lib/query-client.ts';
import { useView } from '../lib/use-live-view.ts';
import { LoadedPart } from '../ui/loaded.tsx';
import { Unfold } from '../ui/unfold.tsx';
import { formatAddress } from './address-fields.tsx';
import { AddressForm } from './address-form.tsx';

const PATH = '/api/pickup-address';

async function save(address: Address): Promise<void> {
  await put(PATH, { address });
  await refresh(PATH);
}

/** The seller's saved address, which they can correct at any time. */
export function PickupAddress(): ReactNode {
  return (
    <section className="card stack tight" aria-label="Your pickup address">
      <h2>Your pickup address</h2>
      <LoadedPart query={useView<{ address: Address | null }>(PATH, OWN)}>
        {({ address }) => (
          <>
            {address && <p className="small">{formatAddress(address)}</p>}
            <p className="hint">
              {address
                ? 'A change applies to every pickup that you choose from now on. To move one that you have chosen, change it on its order.'
                : 'Where the courier collects what you sell. Give it now, or with your first pickup.'}
            </p>
            <Unfold label={address ? 'Change the pickup address' : 'Add a pickup address'}>
              {(close) => (
                <AddressForm
                  legend="Pickup address"
                  isPickup
                  draft={PATH}
                  address={address}
                  save={(typed) => save(typed).then(close)}
                />
              )}
            </Unfold>
          </>
        )}
      </LoadedPart>
    </section>
  );
}
