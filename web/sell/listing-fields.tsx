import { useState, type ReactNode } from 'react';
import { CATEGORIES, CONDITION_NAMES, CONDITIONS, PACES, type Pace } from '../../shared/listing/kinds.ts';
import type { OwnerListing } from '../../shared/listing/schemas.ts';
import { capitalize } from '../lib/format.ts';
import type { FieldBinding } from '../lib/use-form.ts';
import { NetEstimate } from '../payouts/net-estimate.tsx';
import { Button } from '../ui/button.tsx';
import { AmountField, SelectField, TextArea, TextField } from '../ui/fields.tsx';
import { Cautions } from './cautions.tsx';
import type { FieldName } from './use-listing-editor.ts';

export interface FieldsProps {
  listing: OwnerListing;
  field: (name: FieldName) => FieldBinding;
}

export function FactFields({ listing, field }: FieldsProps): ReactNode {
  const [asksWho, setAsksWho] = useState(!listing.seller_name || !listing.city);
  const unchosen = (
    <option value="" disabled>
      Choose…
    </option>
  );
  return (
    <section className="card stack">
      <h2>What it is</h2>
      <div className="field-pair">
        <TextField label="Brand" {...field('brand')} />
        <TextField label="Model or kind" {...field('model')} />
      </div>
      <div className="field-pair">
        <SelectField label="Category" {...field('category')}>
          {unchosen}
          {CATEGORIES.map((category) => (
            <option key={category} value={category}>
              {capitalize(category)}
            </option>
          ))}
        </SelectField>
        <SelectField label="Condition" {...field('condition')}>
          {unchosen}
          {CONDITIONS.map((condition) => (
            <option key={condition} value={condition}>
              {capitalize(CONDITION_NAMES[condition])}
            </option>
          ))}
        </SelectField>
      </div>
      <AmountField label="What it cost new" hint="Such as 70,000 or 70k" {...field('original_price')} />
      <TextArea
        label="Defects"
        hint="One on each line. Your agent tells buyers about them."
        {...field('defects')}
      />
      {asksWho ? (
        <div className="field-pair divided">
          <TextField
            label="Your name"
            autoComplete="given-name"
            hint="Asked only once"
            {...field('seller_name')}
          />
          <TextField label="Your city" autoComplete="address-level2" {...field('city')} />
        </div>
      ) : (
        <p className="small divided">
          Sold by {listing.seller_name} in {listing.city}.{' '}
          <Button variant="quiet" onClick={() => setAsksWho(true)}>
            Change
          </Button>
        </p>
      )}
    </section>
  );
}

const PACE_WORDS: Record<Pace, string> = {
  fast: 'Sell fast',
  balanced: 'Balanced',
  hold_out: 'Hold out for a good price',
};

function Tick({ label, hint, value, onChange }: FieldBinding & { label: string; hint: string }): ReactNode {
  return (
    <label className="choice">
      <input
        type="checkbox"
        checked={value === 'true'}
        onChange={(event) => onChange(String(event.target.checked))}
      />
      {label}
      <span className="hint">{hint}</span>
    </label>
  );
}

export function PriceFields({ listing, field }: FieldsProps): ReactNode {
  const courier = field('allows_courier');
  return (
    <section className="card stack">
      <h2>Price and delivery</h2>
      <div className="field-pair">
        <AmountField
          label="Asking price"
          hint={courier.value === 'true' ? 'Delivery included' : undefined}
          {...field('asking_price')}
        />
        <AmountField
          label="Floor"
          hint="Never shown to buyers. Your agent may come down to just above it."
          {...field('floor_price')}
        />
      </div>
      <p className="hint">
        Nothing sells under your floor. For no discount, make it equal to the asking price.
      </p>
      <NetEstimate
        prices={[field('asking_price').value, field('floor_price').value]}
        category={listing.category}
        byCourier={courier.value === 'true'}
        inPerson={field('allows_handover').value === 'true'}
      />
      {listing.pricing_notes.length > 0 && (
        <div className="notice stack tight">
          <strong>How your agent priced it</strong>
          {listing.pricing_notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      )}
      <SelectField
        label="Pace"
        hint="Your agent also gives more as the weeks go by unsold"
        {...field('pace')}
      >
        {PACES.map((pace) => (
          <option key={pace} value={pace}>
            {PACE_WORDS[pace]}
          </option>
        ))}
      </SelectField>
      <div className="stack tight divided">
        <Tick
          label="Send it by courier"
          hint="The buyer pays online, and a courier collects it from you."
          {...courier}
        />
        <Tick
          label="Offer hand-over in person"
          hint="The buyer collects it and pays you directly. You confirm them before either of you sees a number."
          {...field('allows_handover')}
        />
        {(courier.error ?? field('allows_handover').error) && (
          <p className="field-error" role="alert">
            Choose at least one of the two.
          </p>
        )}
      </div>
    </section>
  );
}

export function WordFields({ listing, field }: FieldsProps): ReactNode {
  return (
    <section className="card stack">
      <h2>What buyers read</h2>
      <TextField label="Title" {...field('title')} />
      <TextArea label="Description" {...field('description')} />
      <Cautions listing={listing} />
      <TextField label="Tags" hint="With commas between them" {...field('tags')} />
    </section>
  );
}
