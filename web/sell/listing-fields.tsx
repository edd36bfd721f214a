import { useState, type ReactNode } from 'react';
import { CATEGORIES, CONDITION_NAMES, CONDITIONS } from '../../shared/listing/kinds.ts';
import type { OwnerListing } from '../../shared/listing/schemas.ts';
import { capitalize } from '../lib/format.ts';
import type { FieldBinding } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { AmountField, SelectField, TextArea, TextField } from '../ui/fields.tsx';
import type { FieldName } from './use-listing-editor.ts';

interface FieldsProps {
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

export function PriceFields({ listing, field }: FieldsProps): ReactNode {
  const handover = field('allows_handover');
  return (
    <section className="card stack">
      <h2>Price and delivery</h2>
      <div className="field-pair">
        <AmountField label="Asking price" hint="Delivery included" {...field('asking_price')} />
        <AmountField
          label="Floor"
          hint="Never shown to buyers. The suggested one follows from the asking price, so your own is harder to guess."
          {...field('floor_price')}
        />
      </div>
      <p className="hint">
        Nothing sells under your floor. For no discount, make it equal to the asking price.
      </p>
      {listing.pricing_notes.length > 0 && (
        <div className="notice stack tight">
          <strong>How your agent priced it</strong>
          {listing.pricing_notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      )}
      <label className="choice divided">
        <input
          type="checkbox"
          checked={handover.value === 'true'}
          onChange={(event) => handover.onChange(String(event.target.checked))}
        />
        Offer hand-over in person
        <span className="hint">
          The buyer collects it and pays you directly. You confirm them before either of you sees a number.
        </span>
      </label>
    </section>
  );
}

export function WordFields({ field }: Pick<FieldsProps, 'field'>): ReactNode {
  return (
    <section className="card stack">
      <h2>What buyers read</h2>
      <TextField label="Title" {...field('title')} />
      <TextArea label="Description" {...field('description')} />
      <TextField label="Tags" hint="With commas between them" {...field('tags')} />
    </section>
  );
}
