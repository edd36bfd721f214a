// What an invoice or a credit note says: all that rules 46, 49 and 53 ask for.
import { referenceOf } from '../deal/words.ts';
import { stateCodeOf } from '../tax/gstin.ts';
import { STATE_NAMES } from '../tax/states.ts';
import type { Paper, PaperKind } from './paper.ts';
import { amountWords, dateWords, unitPriceWords, type Line, type Sheet } from './sheet.ts';

export const TITLES: Record<PaperKind, string> = {
  tax_invoice: 'Tax invoice',
  bill_of_supply: 'Bill of supply',
  credit_note: 'Credit note',
};

const stateWords = (code: string): string => `${STATE_NAMES[code] ?? 'State'} (${code})`;

function reasonOf({ isPart, reason }: NonNullable<Paper['credits']>): string {
  if (reason === 'new_details') return "The buyer's details changed";
  return isPart ? 'Part of the price given back' : 'The price given back';
}

/** For a list of a deal's papers. */
export function noteOn(paper: Paper, all: Paper[]): string | null {
  if (paper.credits) return `${reasonOf(paper.credits)}. Against ${paper.credits.number}`;
  const next = all.slice(all.indexOf(paper) + 1).find(({ credits }) => !credits);
  return next ? `Replaced by ${next.number}` : null;
}

function factsOf({ number, issuedAt, credits, dealId, paymentId, buyer }: Paper): Line[] {
  const cited: Line[] = credits
    ? [
        ['Against invoice', `${credits.number} of ${dateWords(credits.issuedAt)}`],
        ['Reason', reasonOf(credits)],
      ]
    : [];
  return [
    ['Number', number],
    ['Date', dateWords(issuedAt)],
    ...cited,
    ['Place of supply', stateWords(buyer.stateCode)],
    ['Reverse charge', 'No'],
    ['Order', referenceOf(dealId)],
    ['Payment', paymentId],
  ];
}

function partiesOf({ buyer: { name, address, gstin, businessName } }: Paper): Sheet['parties'] {
  if (gstin === null && businessName === null)
    return [{ heading: 'Billed and delivered to', lines: [name, address] }];
  const registration =
    gstin === null ? [] : [`GSTIN ${gstin}`, `Registered in ${stateWords(stateCodeOf(gstin))}`];
  return [
    { heading: 'Billed to', lines: [businessName ?? name, address, ...registration] },
    { heading: 'Delivered to', lines: [name, address] },
  ];
}

function notesOf({ seller, taxes }: Paper): string[] {
  return [
    taxes.length === 0 ? 'These goods are nil-rated or exempt, so no GST is charged.' : [],
    seller.isRateSet
      ? []
      : `The seller has set no GST rate for these goods, so the standard ${seller.ratePercent}% is applied.`,
    `Issued electronically for ${seller.legalName} by Underbid, with no signature. The price includes delivery.`,
  ].flat();
}

export function sheetOf(paper: Paper): Sheet {
  const { seller, goods, taxablePaise, taxes, credits } = paper;
  const value = taxes.length > 0 ? 'Taxable value' : 'Value';
  // Part of a price is not so many units.
  const units: Line[] = credits?.isPart
    ? []
    : [
        ['Quantity', `${goods.quantity} NOS`],
        ['Unit price', unitPriceWords(taxablePaise, goods.quantity)],
      ];
  return {
    title: TITLES[paper.kind],
    issuedAt: paper.issuedAt,
    warning: paper.isTest ? 'TEST: no real money moved. Not valid for tax or for input tax credit.' : null,
    seller: {
      name: seller.legalName,
      lines: [
        seller.address ?? 'Address not given',
        `GSTIN ${seller.gstin}`,
        `Registered in ${stateWords(stateCodeOf(seller.gstin))}`,
      ],
    },
    facts: factsOf(paper),
    parties: partiesOf(paper),
    goods: {
      ...goods,
      columns: [['HSN', seller.hsn ?? 'Not given'], ...units, [value, amountWords(taxablePaise)]],
    },
    sums: [
      [value, amountWords(taxablePaise)],
      ...taxes.map(({ name, ratePercent, paise }): Line => [`${name} ${ratePercent}%`, amountWords(paise)]),
    ],
    total: [credits ? 'Total credited' : 'Total', amountWords(paper.totalPaise)],
    afterwards: [],
    notes: notesOf(paper),
  };
}
