import { attempt, courier } from '../calls.ts';

/** Apart from the deal, so that no label can hold up a parcel. After a failure, the next request starts another. */
export async function label(dealId: string, awb: string): Promise<boolean> {
  return (await attempt(courier('Fetch the label').fetchLabel(dealId, awb))).ok;
}
