import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import type { ShipmentView } from '../../shared/deal/parcel-schemas.ts';
import { useView } from '../lib/use-live-view.ts';
import { LoadedPage } from '../ui/loaded.tsx';

/** A parcel's address leads to its deal. */
export function ShipmentPage(): ReactNode {
  const { id = '' } = useParams();
  const shipment = useView<ShipmentView>(`/api/shipments/${encodeURIComponent(id)}`);
  return (
    <LoadedPage query={shipment}>{({ deal_id }) => <Navigate to={`/deals/${deal_id}`} replace />}</LoadedPage>
  );
}
