import { z } from 'zod';
import { shipmentViewSchema, type ShipmentView } from '../../shared/deal/parcel-schemas.ts';
import type { ShipmentStatus } from '../../shared/deal/states.ts';
import type { Client, StreamEvent } from '../client.ts';
import { WORKSHOP } from './addresses.ts';

const trackingSchema = z.object({ tracking_data: z.object({ shipment_status: z.int() }) });

type Stage = 'next' | 'lost' | 'returned';

export const TO_THE_DOOR: Stage[] = ['next', 'next', 'next', 'next', 'next'];

/** The courier scans a parcel at each of these stages in turn. */
export async function scan(courier: Client, awb: string, stages: Stage[]): Promise<void> {
  const lastScan = async (): Promise<number> =>
    (await courier.ask(trackingSchema, 'GET', `/v1/external/courier/track/awb/${awb}`)).tracking_data
      .shipment_status;
  for (const stage of stages) {
    const before = await lastScan();
    const hasMoved = async (): Promise<boolean> => (await lastScan()) !== before;
    await courier.postUnless(
      hasMoved,
      `/sandbox/courier/${awb}/advance`,
      stage === 'next' ? {} : { to: stage },
    );
  }
}

/** A paid sale's shipment, as its seller and the courier handle it. */
export class Parcel {
  readonly heard: StreamEvent[] = [];

  constructor(
    /** Such as `shipments/ID`, under /api and /ws alike. */
    readonly resource: string,
    private readonly parties: Record<'seller' | 'courier', Client>,
  ) {}

  /** With more than one request, they are sent at once and each names another slot. */
  async book(requests = 1): Promise<void> {
    const path = `/api/${this.resource}/pickup`;
    await Promise.all(
      (await this.#look()).slots
        .slice(-requests)
        .map(({ slot_id }) => this.parties.seller.attempt(path, { slot_id, address: WORKSHOP })),
    );
    await this.reaches('BOOKED');
  }

  async travel(...stages: Stage[]): Promise<void> {
    await scan(this.parties.courier, (await this.#look()).awb ?? '', stages);
  }

  reaches(status: ShipmentStatus): Promise<void> {
    return this.parties.seller.listenUntil(
      `/ws/${this.resource}`,
      this.heard,
      (event) => event.status === status,
    );
  }

  #look(): Promise<ShipmentView> {
    return this.parties.seller.ask(shipmentViewSchema, 'GET', `/api/${this.resource}`);
  }
}
