import './rating.css';
import type { ReactNode } from 'react';
import { dealPath, takeStep, type DealProps } from '../deal/use-deal.ts';
import { formatCount } from '../lib/format.ts';
import { refresh } from '../lib/query-client.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { REPUTATIONS_PATH } from './reputation.tsx';

const STARS = [1, 2, 3, 4, 5];

export function Rating({ deal }: DealProps): ReactNode {
  const other = deal.role === 'buyer' ? 'seller' : 'buyer';
  const form = useForm({
    initial: { stars: '' },
    check: ({ stars }) => ({ stars: stars ? undefined : 'Choose from one to five stars.' }),
    send: async ({ stars }) => {
      await takeStep(deal, `${dealPath(deal)}/rating`, { stars: Number(stars) });
      await Promise.all([refresh(REPUTATIONS_PATH), refresh(`${dealPath(deal)}/buyer`)]);
    },
  });
  if (deal.stars_given !== null)
    return (
      <p className="small">
        You gave the {other} {deal.stars_given} out of 5.
      </p>
    );
  if (!deal.can_rate) return null;
  const { name, value, error, onChange } = form.field('stars');
  return (
    <form className="stack tight" onSubmit={form.onSubmit} noValidate>
      <fieldset>
        <legend>How was the {other}?</legend>
        <div className="stars">
          {STARS.map((stars) => (
            <label key={stars} className={stars <= Number(value) ? 'lit' : undefined}>
              <input
                type="radio"
                className="covering"
                name={name}
                aria-label={formatCount(stars, 'star')}
                checked={value === String(stars)}
                onChange={() => onChange(String(stars))}
              />
              <span aria-hidden="true">{stars <= Number(value) ? '★' : '☆'}</span>
            </label>
          ))}
        </div>
        <p className={error ? 'field-error' : 'hint'}>
          {error ?? 'You can rate once, and it cannot be changed.'}
        </p>
      </fieldset>
      <div className="actions">
        <Button type="submit" isBusy={form.isSending}>
          Rate the {other}
        </Button>
      </div>
      <ErrorNotice error={form.error} />
    </form>
  );
}
