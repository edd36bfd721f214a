import { uuid4 } from '@temporalio/workflow';
import type { RulingInput } from '../../shared/runs.ts';
import { records } from '../calls.ts';
import { refusal } from '../handlers.ts';
import { tagWithDeal } from '../operator.ts';

/** The operator's step on a deal. It is a workflow so that it needs Temporal alone, and leaves a record there. */
export async function ruling({ dealId, ...decided }: RulingInput): Promise<void> {
  tagWithDeal(dealId);
  const refused = await records(`Record the ruling: ${decided.action}`).recordRuling(
    dealId,
    decided,
    uuid4(),
    Date.now(),
  );
  if (refused !== null) throw refusal(refused);
  await records('Tell the deal').wakeDeal(dealId, 'operatorStep');
}
