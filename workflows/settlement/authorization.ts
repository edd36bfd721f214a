import { isoTime } from '../../shared/events.ts';
import { formatPaise, toRupees } from '../../shared/money.ts';
import { attempt, provider } from '../calls.ts';
import { showStatus } from '../operator.ts';
import { nextLookAt, waitUntil } from '../waits.ts';
import { DECLINED, expired, LONGEST_RETRY_GAP_MS, type Deal, type Ending } from './deal.ts';

/** About a day. The window to authorize can be longer than a history could hold tries for. */
const MAX_ADDRESS_TRIES = 700;

function hasSpoken({ isDeclined, authorizations }: Deal['heard']): boolean {
  return isDeclined || authorizations.length > 0;
}

/** Null once the buyer has authorized. */
export async function awaitAuthorization(deal: Deal): Promise<Ending | null> {
  const { contract, method, windows, heard, record } = deal;
  const deadlineMs = Date.now() + windows.authorizeMs;
  const expiresAt = isoTime(deadlineMs);
  await record({ event_type: 'DEAL_FOUND', amount: toRupees(contract.amountPaise), expires_at: expiresAt });
  showStatus(
    'DEAL_FOUND',
    `The buyer has until ${expiresAt} to authorize ${formatPaise(contract.amountPaise)}.`,
  );

  while (await waitUntil(() => hasSpoken(heard), deadlineMs, 'Wait for the buyer to authorize')) {
    const said = heard.authorizations.shift();
    if (heard.isDeclined || !said) return DECLINED;
    if (said.requestedAtMs > deadlineMs) continue;
    const verdict = said.addressId === null ? 'served' : await checkAddress(deal, said.addressId, deadlineMs);
    if (verdict === 'served') return null;
    if (verdict === 'unknown' && !hasSpoken(heard))
      return expired('The courier could not be reached to check the address.');
  }
  return expired(
    method === 'link' ? 'No delivery address was given in time.' : 'It was not authorized in time.',
  );
}

/** Nobody pays for a parcel that cannot reach them. It keeps asking until the deadline, or the buyer's next word. */
async function checkAddress(
  { contract, heard, record }: Deal,
  addressId: string,
  deadlineMs: number,
): Promise<'served' | 'unserved' | 'unknown'> {
  const note = (problem: string, occasion: string): Promise<void> =>
    record({ event_type: 'ADDRESS_NOTED', problem }, addressId + occasion);
  for (let tries = 0; ; tries++) {
    const served = await attempt(
      provider('Ask Shiprocket whether it serves the address').checkAddress(addressId, contract.streamId),
    );
    if (served.ok && served.value) return 'served';
    if (served.ok) {
      await note('No courier serves that PIN code. Try another address.', 'unserved');
      return 'unserved';
    }
    if (tries === 0)
      await note(
        'The courier has not confirmed your address yet. We keep asking, so you need do nothing.',
        'unknown',
      );
    await waitUntil(
      () => hasSpoken(heard),
      nextLookAt(tries, LONGEST_RETRY_GAP_MS, deadlineMs),
      'Wait before asking Shiprocket again',
    );
    if (hasSpoken(heard) || Date.now() >= deadlineMs || tries >= MAX_ADDRESS_TRIES) return 'unknown';
  }
}
