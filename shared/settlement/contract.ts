import type { Paise } from '../money.ts';

/** What was agreed. The amount charged comes from here and never from a request. */
export interface Contract {
  id: string;
  /** The negotiation or conversation that made the deal, which is also its workflow's id. */
  streamId: string;
  /** The run that is settling it. A later run of the same conversation knows nothing of it. */
  runId: string;
  amountPaise: Paise;
}
