import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { formatRupees } from '../../shared/money.ts';
import { TestPayment } from '../payment/test-payment.tsx';
import { LoadedPage, Reconnecting } from '../ui/loaded.tsx';
import { PageTitle } from '../ui/states.tsx';
import { Shipment, useShipment } from './shipment-panel.tsx';

export function ShipmentPage(): ReactNode {
  const { id = '' } = useParams();
  const { query, isInterrupted } = useShipment(id);
  return (
    <LoadedPage query={query}>
      {(shipment) => (
        <div className="slim stack">
          <PageTitle>{`Delivery of ${shipment.title}`}</PageTitle>
          <h1>{shipment.title}</h1>
          <p className="muted">
            {shipment.role === 'seller' ? 'Sold' : 'Bought'} for {formatRupees(shipment.amount)}, delivery
            included
          </p>
          <Reconnecting isInterrupted={isInterrupted} />
          <TestPayment side={shipment.role} />
          <Shipment key={id} shipment={shipment} />
        </div>
      )}
    </LoadedPage>
  );
}
