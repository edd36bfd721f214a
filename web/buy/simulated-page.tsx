import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { parseTypedAmount, scalePaise, toRupees } from '../../shared/money.ts';
import { typedRupees } from '../lib/format.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { checkAmount, checkFilled, TextField } from '../ui/fields.tsx';
import { Landing } from '../ui/landing.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';
import { LimitFields } from './limit-fields.tsx';
import { checkLimits, limitsFromLink, quantityIn, typedAmount } from './limits.ts';
import { simulatedFallbacks, simulatedRequest, UsualPriceField, type Simulation } from './simulation.tsx';
import { useCreateNegotiation } from './use-create-negotiation.ts';

const STEPS = {
  'You set the limits': 'Sellers are told what matters to you, but never your budget.',
  'Their agents bid': 'Up to five rounds on price, delivery and warranty, with every move explained.',
  'You have the last word': 'Take the best bid or any other. Nothing is paid until you authorize it.',
};

const EXAMPLE = new URLSearchParams({
  product: '55-inch 4K television',
  price: '50000',
  budget: '45000',
  max_delivery_days: '5',
});

/** People ask for about a tenth off, so a budget alone gives a price to start from. */
const USUAL_OVER_BUDGET = 1.1;

type Values = Simulation & { product: string };

function valuesFrom(params: URLSearchParams): Values {
  const limits = limitsFromLink(params);
  const budgetPaise = parseTypedAmount(limits.budget);
  const guess = budgetPaise && toRupees(scalePaise(budgetPaise, USUAL_OVER_BUDGET / quantityIn(limits), 100));
  const reference_price = typedAmount(params.get('price')) || (guess ? typedRupees(guess) : '');
  return { ...limits, product: params.get('product') ?? '', reference_price };
}

export function SimulatedPage(): ReactNode {
  const { search } = useLocation();
  return (
    <Landing
      headline={['Name anything.', 'Watch sellers underbid each other.']}
      promise="Three made-up sellers bid by the same rules as real shops. Nothing is shipped."
      steps={STEPS}
    >
      <PageTitle>Simulated market</PageTitle>
      <SimulatedForm key={search} search={search} />
    </Landing>
  );
}

function SimulatedForm({ search }: { search: string }): ReactNode {
  const create = useCreateNegotiation();
  const form = useForm({
    draft: `simulate${search}`,
    keepsDraft: true,
    initial: { ...valuesFrom(new URLSearchParams(search)), market: 'usual' },
    check: (values) => ({
      product: checkFilled(values.product),
      reference_price: checkAmount(values.reference_price),
      ...checkLimits(values),
    }),
    send: (values) =>
      create({
        ...simulatedRequest(values),
        product: values.product,
        randomize_sellers: values.market === 'fresh',
      }),
  });
  return (
    <form className="card stack" onSubmit={form.onSubmit} noValidate>
      <div className="row apart">
        <h2 className="display">Your request</h2>
        <Button variant="quiet" onClick={() => form.fill({ ...form.values, ...valuesFrom(EXAMPLE) })}>
          Fill in an example
        </Button>
      </div>
      <TextField label="What you want" {...form.field('product')} />
      <UsualPriceField {...form.field('reference_price')} />
      <LimitFields form={form} fallbacks={simulatedFallbacks(form.values)} />
      <label className="choice divided">
        <input
          type="checkbox"
          checked={form.values.market === 'fresh'}
          onChange={(event) => form.field('market').onChange(event.target.checked ? 'fresh' : 'usual')}
        />
        Randomize the market
        <span className="hint">Gives the sellers new costs and limits.</span>
      </label>
      <ErrorNotice error={form.error} />
      <Button type="submit" variant="primary" isBusy={form.isSending}>
        Start the bidding
      </Button>
    </form>
  );
}
