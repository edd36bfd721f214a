import './product-page.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation, useParams } from 'react-router';
import { formatRupees } from '../../shared/money.ts';
import type { Product, Rivals } from '../../shared/search/schemas.ts';
import { Picture } from '../items/picture.tsx';
import { get } from '../lib/api.ts';
import { Report } from '../moderation/report.tsx';
import { queryString } from '../search/use-search.ts';
import { Reputation } from '../reputation/reputation.tsx';
import { SellerDetails } from '../reputation/seller-details.tsx';
import { Facts } from '../ui/facts.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { Badge, Notice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';
import { Choices } from './choices.tsx';
import { OrderForm, useOrder } from './order-form.tsx';

export function ProductPage(): ReactNode {
  const path = `/api/items/${encodeURIComponent(useParams().id ?? '')}`;
  const { search } = useLocation();
  const query = useQuery({
    queryKey: [path],
    queryFn: () => Promise.all([get<Product>(path), get<Rivals>(`${path}/rivals`)]),
    // Another size or colour takes this one's place without the page going blank.
    placeholderData: keepPreviousData,
  });
  return (
    <LoadedPage query={query}>
      {([product, rivals]) => <Goods key={product.item.item_id + search} product={product} rivals={rivals} />}
    </LoadedPage>
  );
}

function Goods({ product, rivals }: { product: Product; rivals: Rivals }): ReactNode {
  const { item, shop } = product;
  const order = useOrder(product, rivals);
  const { quantity, budget, max_delivery_days } = order.form.values;
  const limits = { quantity: quantity === '1' ? '' : quantity, budget, max_delivery_days };
  return (
    <div className="product">
      <PageTitle>{item.title}</PageTitle>
      <div className="product-head">
        <Picture url={item.image_url} />
        <div className="stack tight">
          <h1 className="display">{product.product_title}</h1>
          <p>
            <span className="figure">{formatRupees(item.price)}</span>{' '}
            <span className="hint">list price</span>
          </p>
          <p className="row small">
            <Link to={`/shops/${shop.shop_id}`}>{shop.name}</Link>
            {shop.is_demo && <Badge>Demo shop</Badge>}
          </p>
          <Reputation of={shop.shop_id} />
        </div>
        <Choices product={product} limits={queryString(limits)} carried={order.carried} />
      </div>
      <div className="product-order stack">
        <Standing product={product} />
        <OrderForm order={order} />
        <Link
          className="small"
          to={`/simulate?${queryString({ product: item.title.slice(0, 200), price: item.price, ...limits })}`}
        >
          Watch simulated sellers bid for this instead
        </Link>
      </div>
      <section className="product-about stack tight" aria-label="About it">
        {item.description && <p className="typed small">{item.description}</p>}
        <Facts
          facts={{
            Brand: item.brand,
            Category: item.category,
            ...Object.fromEntries(item.options.map(({ name, value }) => [name, value])),
            Barcode: item.barcode,
            'In stock': item.stock,
          }}
        />
        <SellerDetails shop={shop} />
        {!shop.is_yours && <Report what="product" id={item.item_id} />}
      </section>
    </div>
  );
}

function Standing({ product: { shop, is_available } }: { product: Product }): ReactNode {
  if (shop.is_yours)
    return (
      <Notice title="This is your own item.">
        Your shop never bids for you. <Link to="/shop/items">Manage your items</Link>
      </Notice>
    );
  return (
    !is_available && (
      <Notice tone="caution">
        {shop.is_paused ? `${shop.name} is paused.` : `It is sold out at ${shop.name}.`}
      </Notice>
    )
  );
}
