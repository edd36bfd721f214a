export { healthCheck } from './health-check.ts';
export { negotiation } from './negotiation.ts';
export { reconcile, reconcileDeal } from './reconcile.ts';
export { refund } from './refund.ts';
export { conversation } from './conversation/conversation.ts';
export { fulfilment } from './fulfilment/fulfilment.ts';
export { listing } from './listing.ts';
