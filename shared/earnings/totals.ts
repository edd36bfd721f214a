import { sumPaise } from '../deal/money.ts';
import type { PayoutStatus } from '../deal/payout.ts';
import { toRupees, type Paise } from '../money.ts';
import type { EarningsView, ShareStage } from './schemas.ts';

interface Placed {
  payoutStatus: PayoutStatus;
  isSettled: boolean;
}

/** The ledger's sums over the deals that stand in one place. */
export interface Pile extends Placed {
  netPaise: Paise;
  transferredPaise: Paise;
  /** Transferred beyond the net, deal by deal. */
  overpaidPaise: Paise;
}

const STAGES: Record<PayoutStatus, ShareStage> = {
  NONE: 'none',
  REVERSED: 'none',
  WAITING_FOR_ACCOUNT: 'waiting_for_account',
  HELD: 'held',
  FROZEN: 'frozen',
  RELEASED: 'on_its_way',
};

export function stageOf({ payoutStatus, isSettled }: Placed): ShareStage {
  return payoutStatus === 'RELEASED' && isSettled ? 'paid' : STAGES[payoutStatus];
}

/** What has been released counts as it went to the bank, and the rest as the statements have it. */
export function totalsOf(piles: Pile[]): EarningsView['totals'] {
  const sum = (paiseOf: (pile: Pile) => Paise, ...stages: ShareStage[]): string =>
    toRupees(sumPaise(piles, (pile) => (stages.includes(stageOf(pile)) ? paiseOf(pile) : 0)));
  const net = (pile: Pile): Paise => pile.netPaise;
  const transferred = (pile: Pile): Paise => pile.transferredPaise;
  return {
    held: sum(net, 'held', 'frozen', 'waiting_for_account'),
    frozen: sum(net, 'frozen'),
    waiting_for_account: sum(net, 'waiting_for_account'),
    on_its_way: sum(transferred, 'on_its_way'),
    paid: sum(transferred, 'paid'),
    owed_back: sum((pile) => pile.overpaidPaise, 'on_its_way', 'paid'),
  };
}
