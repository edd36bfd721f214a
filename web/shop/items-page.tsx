import type { ReactNode } from 'react';
import { PageTitle } from '../ui/states.tsx';
import { ImportCard } from './import-card.tsx';
import { ItemList } from './item-list.tsx';
import { NewItemForm } from './new-item-form.tsx';

export function ItemsPage(): ReactNode {
  return (
    <div className="columns even">
      <PageTitle>Your shop’s items</PageTitle>
      <div className="stack">
        <ImportCard />
        <details className="card fold">
          <summary>Or type in an item</summary>
          <NewItemForm />
        </details>
      </div>
      <ItemList />
    </div>
  );
}
