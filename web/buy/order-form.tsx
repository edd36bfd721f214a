import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { MAX_SELLERS } from '../../shared/market/types.ts';
import { formatRupees, toPaise } from '../../shared/money.ts';
import {
  DEFAULT_DELIVERY_DAYS,
  defaultBudget,
  type WeightFields,
} from '../../shared/negotiation/priorities.ts';
import type { Product, Rivals } from '../../shared/search/schemas.ts';
import type { Item } from '../../shared/shop/schemas.ts';
import { plural } from '../../shared/words.ts';
import { Picture } from '../items/picture.tsx';
import { formatArrival } from '../lib/format.ts';
import { useForm, type Form } from '../lib/use-form.ts';
import { Reputation } from '../reputation/reputation.tsx';
import { Button } from '../ui/button.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { LimitFields } from './limit-fields.tsx';
import {
  checkLimits,
  describeLimits,
  limitsFromLink,
  quantityIn,
  requestFrom,
  type Fallbacks,
  type Limits,
} from './limits.ts';
import { useCreateNegotiation } from './use-create-negotiation.ts';

/** `ticks` holds the ids of the ticked items, with spaces between. */
type Values = Limits & { ticks: string };

/** What goes with a buyer to another size or colour, beside the limits in the link. */
export interface Carried {
  weights: Pick<Limits, keyof WeightFields>;
  untickedShopIds: string[];
}

export interface Order extends Rivals {
  carried: Carried;
  form: Form<Values>;
  ticked: Item[];
  fallbacks: Fallbacks;
}

const idsOf = (items: Item[]): string[] => items.map(({ item_id }) => item_id);
const idsIn = ({ ticks }: Values): string[] => ticks.split(' ').filter(Boolean);

function fallbacksFor(values: Limits, ticked: Item[]): Fallbacks {
  return {
    budgetPaise: defaultBudget(
      ticked.map(({ price }) => toPaise(price)),
      quantityIn(values),
    ),
    days: Math.max(DEFAULT_DELIVERY_DAYS, ...ticked.map((item) => item.fastest_delivery_days)),
  };
}

/** Starts with the product ticked in every shop that has it, and the limits that the search carried over. */
export function useOrder({ item, shop, is_available }: Product, rivals: Rivals): Order {
  const location = useLocation();
  const { search } = location;
  const brought = location.state as Carried | null;
  const unwanted = brought?.untickedShopIds ?? [];
  const create = useCreateNegotiation();
  const same = is_available && !shop.is_yours ? [item, ...rivals.same] : rivals.same;
  const wanted = same.filter(({ shop_id }) => !unwanted.includes(shop_id)).slice(0, MAX_SELLERS);
  const tickedIn = (values: Values): Item[] =>
    [...same, ...rivals.similar].filter(({ item_id }) => idsIn(values).includes(item_id));
  const form = useForm<Values>({
    // What is brought along is newer than the draft of an earlier look at this variant.
    draft: `order/${item.item_id}${search}${brought ? location.key : ''}`,
    keepsDraft: true,
    initial: {
      ...limitsFromLink(new URLSearchParams(search)),
      ...brought?.weights,
      ticks: idsOf(wanted).join(' '),
    },
    check: (values) => ({
      ...checkLimits(values),
      ticks: tickedIn(values).length > 0 ? undefined : 'Tick at least one shop.',
    }),
    send: (values) => {
      const ticked = tickedIn(values);
      return create({ ...requestFrom(values, fallbacksFor(values, ticked)), item_ids: idsOf(ticked) });
    },
  });
  const ticked = tickedIn(form.values);
  const { price_weight, delivery_weight, warranty_weight } = form.values;
  const carried = {
    weights: { price_weight, delivery_weight, warranty_weight },
    untickedShopIds: [...unwanted, ...wanted.map(({ shop_id }) => shop_id)].filter((id) =>
      ticked.every(({ shop_id }) => shop_id !== id),
    ),
  };
  return {
    form,
    carried,
    same,
    similar: rivals.similar,
    ticked,
    fallbacks: fallbacksFor(form.values, ticked),
  };
}

/** Why a shop would not bid for this order, or null. */
function hindranceTo({ stock, fastest_delivery_days }: Item, { form, fallbacks }: Order): string | null {
  if ((stock ?? Infinity) < quantityIn(form.values)) return `Has only ${stock}, so it will not bid.`;
  const days = Number(form.values.max_delivery_days) || Math.max(fallbacks.days, fastest_delivery_days);
  return fastest_delivery_days > days ? 'Cannot deliver in time, so it will not bid.' : null;
}

export function OrderForm({ order }: { order: Order }): ReactNode {
  const { form, same, similar, ticked, fallbacks } = order;
  if (same.length + similar.length === 0) return <Notice>No other shop has it just now.</Notice>;
  const bidders = ticked.filter((item) => hindranceTo(item, order) === null).length;
  const gone = idsIn(form.values).length - ticked.length;
  const { error: noTicks } = form.field('ticks');
  const list = (items: Item[]): ReactNode => (
    <ul className="ruled">
      {items.map((item) => (
        <ShopTick key={item.item_id} item={item} order={order} />
      ))}
    </ul>
  );
  return (
    <form className="card stack" aria-label="Your order" onSubmit={form.onSubmit} noValidate>
      <fieldset className="stack tight">
        <legend>
          {same.length > 0
            ? `${plural(same.length, 'shop')} ${same.length > 1 ? 'have' : 'has'} it`
            : 'No shop has it just now'}
        </legend>
        {list(same)}
        {similar.length > 0 && (
          <details open={same.length < 2 || undefined}>
            <summary>{plural(similar.length, 'similar item')} that you might accept</summary>
            {list(similar)}
          </details>
        )}
        {ticked.length >= MAX_SELLERS && <p className="hint">At most {MAX_SELLERS} shops can bid.</p>}
        {gone > 0 && (
          <Notice tone="caution">{plural(gone, 'item')} that you ticked can no longer be bought.</Notice>
        )}
      </fieldset>
      <div className="stack divided">
        <LimitFields form={form} fallbacks={fallbacks} />
      </div>
      <div className="let-them-bid stack tight">
        {noTicks && <Notice tone="bad">{noTicks}</Notice>}
        <ErrorNotice error={form.error} />
        <p className="hint">{describeLimits(form.values, fallbacks)}</p>
        <Button type="submit" variant="primary" isBusy={form.isSending}>
          {bidders > 0 ? `Let ${plural(bidders, 'shop')} bid` : 'Let the shops bid'}
        </Button>
      </div>
      <p className="hint">Bids include delivery. Nothing is paid until you authorize it.</p>
    </form>
  );
}

/** A shop bids with one item, so a tick takes the place of any other from the same shop. */
function ShopTick({ item, order }: { item: Item; order: Order }): ReactNode {
  const shopsPick = order.ticked.find(({ shop_id }) => shop_id === item.shop_id);
  const others = order.ticked.filter((other) => other !== shopsPick);
  const isTicked = shopsPick === item;
  const hindrance = hindranceTo(item, order);
  return (
    <li>
      <label className="choice shop-tick">
        <input
          type="checkbox"
          checked={isTicked}
          disabled={others.length >= MAX_SELLERS}
          onChange={() =>
            order.form.field('ticks').onChange(idsOf(isTicked ? others : [...others, item]).join(' '))
          }
        />
        <Picture url={item.image_url} isSmall />
        <span className="stack">
          <span className="spread">
            <strong>{item.shop_name}</strong> <strong>{formatRupees(item.price)}</strong>
          </span>
          <span>{item.title}</span>
          <span className="muted">
            As soon as {formatArrival(item.fastest_delivery_days)}
            {item.is_demo && ' · Demo shop'}
            {shopsPick && !isTicked && ' · would replace your tick from this shop'}
          </span>
          <Reputation of={item.shop_id} />
          {hindrance && <span className="hindrance">{hindrance}</span>}
        </span>
      </label>
    </li>
  );
}
