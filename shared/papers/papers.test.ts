import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GST_RATES } from '../tax/goods.ts';
import { nextPaper } from './due.ts';
import { numberIn, seriesOf } from './series.ts';
import { unitPriceWords } from './sheet.ts';
import { sheetOf } from './words.ts';

const PUNE = {
  name: 'Asha',
  phone: '9876543210',
  line1: '1 MG Road',
  city: 'Pune',
  state: 'MH',
  pincode: '411001',
};
const MYSURU = { ...PUNE, city: 'Mysuru', state: 'Karnataka', pincode: '570001' };

function sale({ amountPaise = 1_180_00, ratePercent = 18, gstin = '27AAPFU0939F1ZV', ...more } = {}) {
  return {
    contract: {
      id: 'deal',
      amountPaise,
      quantity: 1,
      goods: { title: 'Fan', sku: null },
      promises: { addons: [] },
    },
    seller: { gstin, legalName: 'Shop', address: 'Pune', hsn: '8414', ratePercent, isRateSet: true },
    paymentId: 'pay_1',
    address: PUNE,
    givenBackPaise: 0,
    ...more,
  };
}

/** The papers of a sale that went through these stages. */
function papersAfter(...stages) {
  const issued = [];
  for (const stage of stages) {
    for (let draft; (draft = nextPaper(stage, issued));)
      issued.push({ ...draft, number: `N${issued.length + 1}`, issuedAt: '2026-12-31T20:00:00.000Z' });
  }
  return issued;
}

it.each([
  [
    {},
    [
      ['Taxable value', '₹1,000.00'],
      ['CGST 9%', '₹90.00'],
      ['SGST 9%', '₹90.00'],
    ],
  ],
  [
    { address: MYSURU },
    [
      ['Taxable value', '₹1,000.00'],
      ['IGST 18%', '₹180.00'],
    ],
  ],
  [
    {
      gstin: '04AAPFU0939F1Z3',
      address: { ...PUNE, state: 'Chandigarh' },
      ratePercent: 5,
      amountPaise: 999_00,
    },
    [
      ['Taxable value', '₹951.42'],
      ['CGST 2.5%', '₹23.79'],
      ['UTGST 2.5%', '₹23.79'],
    ],
  ],
  [{ ratePercent: 0 }, [['Value', '₹1,180.00']]],
])('takes the tax out of the price by the delivery state: %j', (given, sums) => {
  const title = given.ratePercent === 0 ? 'Bill of supply' : 'Tax invoice';
  expect(papersAfter(sale(given)).map(sheetOf)).toMatchObject([{ title, sums }]);
});

it('adds up to the paisa, and credits a refund in parts to exactly the invoice', () => {
  const parts = fc.array(fc.integer({ min: 100, max: 5_00_000_00 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      parts,
      fc.constantFrom(...GST_RATES),
      fc.constantFrom(PUNE, MYSURU),
      (refunds, ratePercent, address) => {
        const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);
        const stages = [0, ...refunds].map((_, count) =>
          sale({
            amountPaise: sum(refunds),
            ratePercent,
            address,
            givenBackPaise: sum(refunds.slice(0, count)),
          }),
        );
        const [invoice, ...notes] = papersAfter(...stages, stages.at(-1));
        expect(notes.map((note) => note.totalPaise)).toEqual(refunds);
        for (const { taxablePaise, taxes, totalPaise } of [invoice, ...notes])
          expect(taxablePaise + sum(taxes.map((tax) => tax.paise))).toBe(totalPaise);
        expect(sum(notes.map((note) => note.taxablePaise))).toBe(invoice.taxablePaise);
      },
    ),
    { seed: 15 },
  );
});

it('credits and reissues an invoice when the buyer moves, carrying a part refund over, and not for a new phone', () => {
  const moved = sale({ address: MYSURU, givenBackPaise: 118_00 });
  const papers = papersAfter(sale({ givenBackPaise: 118_00 }), moved, {
    ...moved,
    address: { ...MYSURU, phone: '9000000000' },
  });
  expect(
    papers.map(({ kind, totalPaise, taxes, credits }) => [kind, totalPaise, taxes[0].name, credits?.number]),
  ).toEqual([
    ['tax_invoice', 1_180_00, 'CGST', undefined],
    ['credit_note', 118_00, 'CGST', 'N1'],
    ['credit_note', 1_062_00, 'CGST', 'N1'],
    ['tax_invoice', 1_180_00, 'IGST', undefined],
    ['credit_note', 118_00, 'IGST', 'N4'],
  ]);
});

it('starts a new series at midnight in India on 1 April, and keeps a number within rule 46', () => {
  const at = (time) => numberIn(seriesOf({ kind: 'tax_invoice', isTest: true }, 'K7Q', Date.parse(time)), 12);
  expect(at('2027-03-31T18:29:59.999Z')).toBe('TIK7Q/2627/00012');
  expect(at('2027-03-31T18:30:00.000Z')).toBe('TIK7Q/2728/00012');
  expect(at('2027-01-01')).toMatch(/^[A-Z\d/-]{1,16}$/);
});

it('shows a unit price to as many places as it needs', () => {
  expect([unitPriceWords(3_000_00, 3), unitPriceWords(1_000_00, 3)]).toEqual(['₹1,000.00', '₹333.3333']);
});
