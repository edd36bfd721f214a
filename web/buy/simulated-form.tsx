import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { BLANK_REQUEST, RequestFields, useRequestForm, type RequestValues } from './request-form.tsx';

const EXAMPLE: RequestValues = {
  ...BLANK_REQUEST,
  product: '55-inch 4K television',
  reference_price: '50,000',
  budget: '45,000',
};

export function SimulatedForm(): ReactNode {
  const [isRandomized, setIsRandomized] = useState(false);
  const form = useRequestForm({ randomize_sellers: isRandomized });

  return (
    <form className="card stack" onSubmit={form.onSubmit} noValidate>
      <div className="row apart">
        <h2 className="display">Your request</h2>
        <Button variant="quiet" onClick={() => form.fill(EXAMPLE)}>
          Fill in an example
        </Button>
      </div>
      <RequestFields form={form} />
      <label className="choice divided">
        <input
          type="checkbox"
          checked={isRandomized}
          onChange={(event) => setIsRandomized(event.target.checked)}
        />
        Randomize the market
        <span className="hint">
          Three simulated sellers bid. Tick this to give them new costs and limits.
        </span>
      </label>
      <ErrorNotice error={form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Start the bidding
      </Button>
    </form>
  );
}
