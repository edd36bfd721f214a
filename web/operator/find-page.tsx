import type { ReactNode } from 'react';
import { Form, useSearchParams } from 'react-router';
import type { AccountList } from '../../shared/moderation/schemas.ts';
import type { CaseList as Found } from '../../shared/operator/schemas.ts';
import { Button } from '../ui/button.tsx';
import { LoadedPart } from '../ui/loaded.tsx';
import { PageTitle } from '../ui/states.tsx';
import { PersonLink } from './account-page.tsx';
import { CaseList } from './case-list.tsx';
import { useConsole } from './use-console.ts';

export function FindPage(): ReactNode {
  const q = useSearchParams()[0].get('q') ?? '';
  const found = useConsole<Found>(`/api/operator/deals?${new URLSearchParams({ q }).toString()}`);
  const people = useConsole<AccountList>(
    `/api/operator/accounts?${new URLSearchParams({ email: q }).toString()}`,
  );
  return (
    <div className="stack">
      <PageTitle>Find a deal or an account</PageTitle>
      <h1>Find a deal or an account</h1>
      <Form className="one-field">
        <div className="field">
          <label htmlFor="q">Order number, email, payment or tracking number</label>
          <div className="control">
            <input key={q} id="q" name="q" type="search" defaultValue={q} maxLength={254} />
          </div>
        </div>
        <Button type="submit">Find</Button>
      </Form>
      {people.data?.accounts.map((person) => (
        <p key={person.user_id} className="card typed">
          The account of <PersonLink {...person} />
        </p>
      ))}
      <LoadedPart query={found}>
        {({ deals }) => (
          <CaseList deals={deals} empty={q ? 'No deal matches that.' : 'There are no deals yet.'} />
        )}
      </LoadedPart>
    </div>
  );
}
