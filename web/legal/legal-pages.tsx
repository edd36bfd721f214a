// Every name, rate and time on these pages comes from the site's settings or from the rules that the workflows follow.
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { SiteInfo } from '../../shared/site.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { DEFAULT_WINDOWS } from '../../shared/windows.ts';
import { formatDuration } from '../lib/format.ts';
import { useSite } from '../lib/site.ts';
import { Facts } from '../ui/facts.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';

const { answerMs, operatorMs, pickupMs } = DEFAULT_WINDOWS;

function LegalPage({
  title,
  sections,
}: {
  title: string;
  sections: (site: SiteInfo) => Record<string, ReactNode>;
}): ReactNode {
  return (
    <LoadedPage query={useSite()}>
      {(site) => (
        <article className="narrow stack loose">
          <PageTitle>{title}</PageTitle>
          <h1>{title}</h1>
          {!site.is_live && (
            <Notice tone="caution">
              Every payment on this site is a test, so no money moves and no goods are owed.
            </Notice>
          )}
          {Object.entries(sections(site)).map(([heading, text]) => (
            <section key={heading} className="stack tight">
              <h2>{heading}</h2>
              <div>{text}</div>
            </section>
          ))}
        </article>
      )}
    </LoadedPage>
  );
}

const operatorOf = ({ business, public_url }: SiteInfo): string =>
  [business.name ?? `the operator of ${public_url}`, business.address].filter(Boolean).join(', ');

export function TermsOfUsePage(): ReactNode {
  return (
    <LegalPage
      title="Terms of use"
      sections={(site) => ({
        'Who we are': `This marketplace is run by ${operatorOf(site)}. Each sale is between its buyer and its seller. We are neither.`,
        'Agents and deals':
          "A seller's agent bids and haggles within the limits that the seller has set, and a price that it agrees binds the seller. A buyer owes nothing until they authorize a payment themselves.",
        Paying: (
          <>
            Prices include delivery and any tax. Razorpay takes the payment, and it is held until the buyer
            has the goods and <Link to="/returns">no problem stands</Link>. A hand-over in person is paid
            between the two people, and we cannot refund it.
          </>
        ),
        Selling: `Describe goods truthfully, defects included, and sell nothing that is counterfeit, stolen or illegal. The gateway's fee, the courier's charge, ${Number(site.tariff.commission_percent) > 0 ? `a commission of ${site.tariff.commission_percent}% ` : ''}and any tax that we must withhold come off the price. A chargeback that is lost comes off it too, even after you have been paid.`,
        'What we may do':
          'We may hold back or take down a listing or a shop, freeze a payout, or suspend an account. We tell you why.',
        'Your data': (
          <>
            We pass to Razorpay and the courier what they need to pay and deliver, and to the other party what
            the deal needs.
            {(site.has_model || site.has_vision) &&
              " An AI provider's model reads listings, their photos and messages about them."}{' '}
            You can download your data, or delete your <Link to="/account">account</Link>. We keep the ledger
            and invoices that the law requires.
          </>
        ),
      })}
    />
  );
}

export function ReturnsPage(): ReactNode {
  return (
    <LegalPage
      title="Returns and refunds"
      sections={({ return_window_seconds }) => ({
        'Before it is sent':
          'Either party can cancel until the courier has the parcel. You are also refunded in full if it is not sent in time, is lost, or goes back undelivered.',
        'If something is wrong': `If the goods are damaged, not as described, or have not come, report it on the order's page within ${formatDuration(return_window_seconds * SECOND_MS)} of delivery. The seller is not paid until it is settled. A change of mind is no ground for a return.`,
        "The seller's answer": `The seller has ${formatDuration(answerMs)} to refund you, offer part of the money, ask for the goods back, or contest it. With no answer you are refunded in full. An offer that you leave for ${formatDuration(answerMs)} counts as taken.`,
        'Sending goods back': `A courier collects them, at no cost to you, and you are refunded when they arrive. If they are not handed over within ${formatDuration(pickupMs)}, the sale stands.`,
        'If you disagree': `We decide, from what you both have written and shown. If we have not done so in ${formatDuration(operatorMs)}, you are refunded.`,
        'How a refund comes': 'It goes back the way that you paid, usually within seven working days.',
      })}
    />
  );
}

export function GrievancePage(): ReactNode {
  return (
    <LegalPage
      title="Grievances"
      sections={(site) => {
        const { name, email, phone } = site.grievance;
        return {
          'About an order': (
            <>
              Report it on the order's page, under <Link to="/orders">Orders</Link>. The order's number is
              your ticket, and that page shows how it stands.
            </>
          ),
          'Our grievance officer': email ? (
            <div className="stack tight">
              <Facts
                facts={{
                  Name: name,
                  Email: <a href={`mailto:${email}`}>{email}</a>,
                  Phone: phone,
                  For: operatorOf(site),
                }}
              />
              <p>We acknowledge a complaint within 48 hours, and resolve it within a month.</p>
            </div>
          ) : (
            'This site has named no grievance officer.'
          ),
        };
      }}
    />
  );
}
