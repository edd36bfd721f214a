import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatRupees } from '../../shared/money.ts';
import type { CreateNegotiation, NegotiationView } from '../../shared/negotiation/schemas.ts';
import { useForm } from '../lib/use-form.ts';
import { Button } from '../ui/button.tsx';
import { AmountField, checkAmount } from '../ui/fields.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { useCreateNegotiation } from './use-create-negotiation.ts';

function requestOf(view: NegotiationView): CreateNegotiation {
  return {
    product: view.product,
    reference_price: view.reference_price,
    budget: view.budget,
    max_delivery_days: view.max_delivery_days,
    price_weight: view.price_weight,
    delivery_weight: view.delivery_weight,
    warranty_weight: view.warranty_weight,
  };
}

function marketOf({ seed, sellers }: NegotiationView): Partial<CreateNegotiation> {
  return seed === null ? { item_ids: sellers.flatMap(({ item_id }) => item_id ?? []) } : { seed };
}

export function RunAgain({ view }: { view: NegotiationView }): ReactNode {
  const create = useCreateNegotiation();
  const form = useForm({
    initial: { budget: '' },
    check: ({ budget }) => ({ budget: checkAmount(budget) }),
    send: ({ budget }) => create({ ...requestOf(view), ...marketOf(view), budget }),
  });
  const fresh = useMutation({ mutationFn: () => create({ ...requestOf(view), randomize_sellers: true }) });

  return (
    <section className="run-again" aria-label="Run it again">
      <h2>Run it again</h2>
      {view.seed !== null && (
        <Button variant="quiet" isBusy={fresh.isPending} onClick={() => fresh.mutate()}>
          Try a fresh market
        </Button>
      )}
      <form onSubmit={form.onSubmit} noValidate>
        <AmountField
          label="Another budget"
          hint={`It was ${formatRupees(view.budget)}`}
          {...form.field('budget')}
        />
        <Button type="submit" isBusy={form.isSending}>
          Run the same market
        </Button>
      </form>
      <ErrorNotice error={form.error ?? fresh.error} />
    </section>
  );
}
