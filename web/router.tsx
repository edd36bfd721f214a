import { createBrowserRouter, replace, type RouteObject } from 'react-router';
import { CrashPage, NotFoundPage } from './shell/error-pages.tsx';
import { Shell } from './shell/shell.tsx';
import { Loading } from './ui/states.tsx';

const pages: RouteObject[] = [
  { index: true, lazy: { Component: async () => (await import('./search/search-page.tsx')).SearchPage } },
  {
    path: 'products/:id',
    lazy: { Component: async () => (await import('./buy/product-page.tsx')).ProductPage },
  },
  {
    path: 'shops/:id',
    lazy: { Component: async () => (await import('./search/storefront-page.tsx')).StorefrontPage },
  },
  {
    path: 'simulate',
    lazy: { Component: async () => (await import('./buy/simulated-page.tsx')).SimulatedPage },
  },
  {
    path: 'negotiations',
    lazy: { Component: async () => (await import('./buy/history-page.tsx')).HistoryPage },
  },
  {
    path: 'negotiations/:id',
    lazy: { Component: async () => (await import('./buy/negotiation-page.tsx')).NegotiationPage },
  },
  { path: 'sell', lazy: { Component: async () => (await import('./sell/sell-page.tsx')).SellPage } },
  {
    path: 'sell/:id',
    lazy: { Component: async () => (await import('./sell/listing-page.tsx')).ListingPage },
  },
  { path: 'items', loader: () => replace('/?kind=used'), element: null },
  { path: 'items/:id', lazy: { Component: async () => (await import('./items/item-page.tsx')).ItemPage } },
  {
    path: 'items/:id/chat',
    lazy: { Component: async () => (await import('./chat/open-chat-page.tsx')).OpenChatPage },
  },
  { path: 'chats', lazy: { Component: async () => (await import('./chat/chats-page.tsx')).ChatsPage } },
  { path: 'chats/:id', lazy: { Component: async () => (await import('./chat/chat-page.tsx')).ChatPage } },
  { path: 'orders', lazy: { Component: async () => (await import('./deal/orders-page.tsx')).OrdersPage } },
  { path: 'deals/:id', lazy: { Component: async () => (await import('./deal/deal-page.tsx')).DealPage } },
  {
    path: 'shipments/:id',
    lazy: { Component: async () => (await import('./deal/shipment-page.tsx')).ShipmentPage },
  },
  { path: 'inbox', lazy: { Component: async () => (await import('./inbox/inbox-page.tsx')).InboxPage } },
  {
    path: 'shop',
    lazy: { Component: async () => (await import('./shop/shop-page.tsx')).ShopPage },
    children: [
      { index: true, lazy: { Component: async () => (await import('./shop/desk-page.tsx')).DeskPage } },
      { path: 'items', lazy: { Component: async () => (await import('./shop/items-page.tsx')).ItemsPage } },
      { path: 'terms', lazy: { Component: async () => (await import('./shop/terms-page.tsx')).TermsPage } },
    ],
  },
  {
    path: 'account',
    lazy: { Component: async () => (await import('./account/account-page.tsx')).AccountPage },
  },
  {
    path: 'reset-password',
    lazy: { Component: async () => (await import('./account/reset-page.tsx')).ResetPage },
  },
  {
    path: 'earnings',
    lazy: { Component: async () => (await import('./payouts/earnings-page.tsx')).EarningsPage },
  },
  {
    path: 'payout-account',
    lazy: { Component: async () => (await import('./payouts/payout-account-page.tsx')).PayoutAccountPage },
  },
  {
    path: 'operator',
    lazy: { Component: async () => (await import('./operator/console-page.tsx')).ConsolePage },
    children: [
      { index: true, lazy: { Component: async () => (await import('./operator/today-page.tsx')).TodayPage } },
      { path: 'find', lazy: { Component: async () => (await import('./operator/find-page.tsx')).FindPage } },
      {
        path: 'deals/:id',
        lazy: { Component: async () => (await import('./operator/case-page.tsx')).CasePage },
      },
      {
        path: 'subjects/:id',
        lazy: { Component: async () => (await import('./operator/subject-page.tsx')).SubjectPage },
      },
      {
        path: 'accounts/:id',
        lazy: { Component: async () => (await import('./operator/account-page.tsx')).AccountPage },
      },
      { path: 'log', lazy: { Component: async () => (await import('./operator/log-page.tsx')).LogPage } },
    ],
  },
  {
    path: 'terms',
    lazy: { Component: async () => (await import('./legal/legal-pages.tsx')).TermsOfUsePage },
  },
  { path: 'returns', lazy: { Component: async () => (await import('./legal/legal-pages.tsx')).ReturnsPage } },
  {
    path: 'grievance',
    lazy: { Component: async () => (await import('./legal/legal-pages.tsx')).GrievancePage },
  },
  { path: '*', Component: NotFoundPage },
];

export const router = createBrowserRouter([
  {
    Component: Shell,
    children: [{ ErrorBoundary: CrashPage, HydrateFallback: Loading, children: pages }],
  },
]);
