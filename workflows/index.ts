export { catalogImport } from './catalog-import.ts';
export { conversation } from './conversation/conversation.ts';
export { fulfilment } from './fulfilment/fulfilment.ts';
export { healthCheck } from './health-check.ts';
export { listing } from './listing.ts';
export { negotiation } from './negotiation/negotiation.ts';
export { reconcile, reconcileDeal } from './settlement/reconcile.ts';
export { refund } from './settlement/refund.ts';
