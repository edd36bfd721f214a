import { expectOpensWhole } from '../opens-whole.ts';
import { expectEnd } from '../right-end.ts';
import { eventually } from '../visitor.ts';

async function cancelWhile(trade, moment, status) {
  await trade.pay();
  await trade.world.until(moment);
  await trade.cancel();
  await trade.settles({ refunds: [{ status }] });
}

function refundsAtRazorpay({ world, paymentIds }) {
  return world.readRazorpay(`payments/${paymentIds[0]}/refunds`).then(({ items }) => items);
}

export const REFUNDS = {
  async 'a pending refund is not made again, and completes when Razorpay pays it out'(trade) {
    await cancelWhile(trade, 'refunds stay pending', 'started');
    const { id } = await eventually(async () => {
      const [refund] = await refundsAtRazorpay(trade);
      if (!refund) throw new Error('Razorpay has not been asked yet');
      return refund;
    });
    await expectOpensWhole(trade, 'CANCELLED', { refunds: [{ status: 'started', reason: 'undelivered' }] });
    await trade.world.sandbox.does(`/sandbox/razorpay/refunds/${id}/process`);
    await expectEnd(trade, 'CANCELLED');
  },

  async 'a failed refund is still owed, and is paid once when an operator starts it again'(trade) {
    await cancelWhile(trade, 'refunds fail', 'failed');
    await expectOpensWhole(trade, 'CANCELLED', { refunds: [{ status: 'failed', reason: 'undelivered' }] });
    // Reconciliation would wait a day.
    await trade.world.startLike(`refund-${trade.paymentIds[0]}`);
    await expectEnd(trade, 'CANCELLED');
  },
};
