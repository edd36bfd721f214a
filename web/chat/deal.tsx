import type { ReactNode } from 'react';
import { Refunds } from '../payment/refunds.tsx';
import { ShipmentPanel } from '../shipment/shipment-panel.tsx';
import { HandoverDeal } from './handover-deal.tsx';
import { OnlineDeal } from './online-deal.tsx';
import type { ChatProps } from './use-chat.ts';

/** A chat's latest deal, for either person, from acceptance to the buyer's door. */
export function Deal({ chat }: ChatProps): ReactNode {
  const { settlement, handover, shipment_id, earlier_refunds } = chat;
  return (
    <>
      {settlement && <OnlineDeal key={settlement.deal_id} chat={chat} settlement={settlement} />}
      {handover && <HandoverDeal key={handover.deal_id} chat={chat} handover={handover} />}
      {shipment_id && <ShipmentPanel id={shipment_id} />}
      {chat.role === 'buyer' && <Refunds refunds={[...earlier_refunds, ...(settlement?.refunds ?? [])]} />}
    </>
  );
}
