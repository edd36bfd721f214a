export { healthCheck } from './health-check.ts';
export { negotiation } from './negotiation.ts';
export { reconcile, reconcileDeal } from './reconcile.ts';
export { refund } from './refund.ts';
