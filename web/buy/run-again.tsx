import { useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import { roundPaise, toPaise, toRupees } from '../../shared/money.ts';
import { defaultBudget } from '../../shared/negotiation/priorities.ts';
import type { CreateNegotiation, NegotiationView } from '../../shared/negotiation/schemas.ts';
import { ApiError } from '../lib/api.ts';
import { typedRupees } from '../lib/format.ts';
import { useForm } from '../lib/use-form.ts';
import { queryString } from '../search/use-search.ts';
import { Button } from '../ui/button.tsx';
import { checkAmount } from '../ui/fields.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { LimitFields } from './limit-fields.tsx';
import { checkLimits, limitsOf, quantityIn, requestFrom, type Fallbacks } from './limits.ts';
import { simulatedRequest, UsualPriceField, type Simulation } from './simulation.tsx';
import { useCreateNegotiation } from './use-create-negotiation.ts';

/** Every limit as it was, to change and run again. */
export function RunAgain({ view }: { view: NegotiationView }): ReactNode {
  const { seed, product, sellers } = view;
  const create = useCreateNegotiation();
  const isFresh = useRef(false);
  const ofOne = (rupees: string): number => roundPaise(toPaise(rupees) / view.quantity);
  const listPrices = sellers.map(({ list_price }) => ofOne(list_price ?? view.reference_price));
  const fallbacksFor = (values: Simulation): Fallbacks => ({
    budgetPaise: defaultBudget(listPrices, quantityIn(values)),
    days: view.max_delivery_days,
  });

  function requestOf(values: Simulation): CreateNegotiation {
    const limits = requestFrom(values, fallbacksFor(values));
    if (seed === null)
      return { ...limits, product, item_ids: sellers.flatMap(({ item_id }) => item_id ?? []) };
    const market = isFresh.current ? { randomize_sellers: true } : { seed };
    return { ...simulatedRequest(values), ...limits, ...market, product };
  }

  const form = useForm({
    draft: `again/${view.negotiation_id}`,
    initial: { ...limitsOf(view), reference_price: typedRupees(toRupees(ofOne(view.reference_price))) },
    check: (values) => ({
      ...checkLimits(values),
      reference_price: seed === null ? undefined : checkAmount(values.reference_price),
    }),
    send: (values) => create(requestOf(values)),
  });
  const { quantity, budget, max_delivery_days } = form.values;
  const itemId = (sellers.find(({ list_price }) => list_price) ?? sellers[0])?.item_id;
  const isItemGone = form.error instanceof ApiError && 'item_ids' in form.error.fieldErrors;

  return (
    <form className="stack" aria-label="Run it again" onSubmit={form.onSubmit} noValidate>
      {seed !== null && <UsualPriceField {...form.field('reference_price')} />}
      <LimitFields form={form} fallbacks={fallbacksFor(form.values)} />
      {isItemGone ? (
        <Notice tone="bad">One of these items is no longer on sale. Change the shops to go on.</Notice>
      ) : (
        <ErrorNotice error={form.error} />
      )}
      <div className="actions">
        <Button
          type="submit"
          variant="primary"
          isBusy={form.isSending}
          onClick={() => (isFresh.current = false)}
        >
          Run it again
        </Button>
        {itemId ? (
          <Link
            className="button"
            to={`/products/${itemId}?${queryString({ quantity, budget, max_delivery_days })}`}
          >
            Change the shops
          </Link>
        ) : (
          <Button type="submit" onClick={() => (isFresh.current = true)}>
            Try a fresh market
          </Button>
        )}
      </div>
    </form>
  );
}
