import { createBrowserRouter, type RouteObject } from 'react-router';
import { CrashPage, NotFoundPage } from './shell/error-pages.tsx';
import { Shell } from './shell/shell.tsx';
import { Loading } from './ui/states.tsx';

const pages: RouteObject[] = [
  { index: true, lazy: { Component: async () => (await import('./buy/buy-page.tsx')).BuyPage } },
  {
    path: 'negotiations',
    lazy: { Component: async () => (await import('./buy/history-page.tsx')).HistoryPage },
  },
  {
    path: 'negotiations/:id',
    lazy: { Component: async () => (await import('./buy/negotiation-page.tsx')).NegotiationPage },
  },
  { path: '*', Component: NotFoundPage },
];

export const router = createBrowserRouter([
  {
    Component: Shell,
    children: [{ ErrorBoundary: CrashPage, HydrateFallback: Loading, children: pages }],
  },
]);
