import type { Response } from 'express';
import { z } from 'zod';
import { getAddress } from '../../db/deals/particulars.ts';
import { papersOf } from '../../db/papers/read.ts';
import { referenceOf } from '../../shared/deal/words.ts';
import { toRupees } from '../../shared/money.ts';
import { standingPapers } from '../../shared/papers/due.ts';
import type { Paper } from '../../shared/papers/paper.ts';
import { paidAt, receiptFor } from '../../shared/papers/receipt.ts';
import { paperListSchema, type PaperList } from '../../shared/papers/schemas.ts';
import type { Sheet } from '../../shared/papers/sheet.ts';
import { isErased } from '../../shared/account/deletion.ts';
import { noteOn, sheetOf, TITLES } from '../../shared/papers/words.ts';
import { ownDeal } from '../deals/access.ts';
import { notFound, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';

const asPdf = {
  download: { type: 'application/pdf' },
  replies: { 200: z.unknown().meta({ type: 'string', format: 'binary' }) },
};

const nameOf = ({ number }: Paper): string => number.replaceAll('/', '-');

async function sendPdf(
  response: Response,
  name: string,
  sheets: [Sheet, ...Sheet[]],
): Promise<[200, Buffer]> {
  // Loaded when first needed, which spares every start the fonts and their shaper.
  const { toPdf } = await import('./pdf.ts');
  const pdf = await toPdf(sheets);
  response.attachment(`${sheets[0].title} ${name}.pdf`);
  return [200, pdf];
}

export const paperRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/deals/:id/papers',
      summary: "List a deal's invoices and credit notes, or its receipt",
      replies: { 200: paperListSchema },
    },
    async (context, { id, caller }) => {
      const own = await ownDeal(context, caller, id);
      const [issued, issued_at] = [await papersOf(context.db, id), paidAt(own)];
      if (issued.length === 0 && issued_at !== null) {
        const [amount, url] = [toRupees(own.deal.amountPaise), `/api/deals/${id}/invoice`];
        const papers: PaperList['papers'] = [
          { kind: 'receipt', title: 'Receipt', number: null, issued_at, amount, note: null, url },
        ];
        return [200, { papers }];
      }
      const papers = issued.map((paper) => ({
        kind: paper.kind,
        title: TITLES[paper.kind],
        number: paper.number,
        issued_at: paper.issuedAt,
        amount: toRupees(paper.totalPaise),
        note: noteOn(paper, issued),
        url: `/api/deals/${id}/papers/${nameOf(paper)}`,
      }));
      return [200, { papers }];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/deals/:id/papers/:number',
      summary: 'One invoice or credit note, by its number with dashes for slashes',
      ...asPdf,
    },
    async (context, { id, caller, request, response }) => {
      await ownDeal(context, caller, id);
      const paper = (await papersOf(context.db, id)).find((each) => nameOf(each) === request.params.number);
      if (!paper) throw notFound('paper');
      return sendPdf(response, nameOf(paper), [sheetOf(paper)]);
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/deals/:id/invoice',
      summary: 'The invoice that stands, followed by its credit notes; or the receipt',
      ...asPdf,
    },
    async (context, { id, caller, response }) => {
      const own = await ownDeal(context, caller, id);
      const [invoice, ...notes] = standingPapers(await papersOf(context.db, id));
      if (invoice) return sendPdf(response, nameOf(invoice), [sheetOf(invoice), ...notes.map(sheetOf)]);
      const [{ addressId, ending }, at] = [own.deal, paidAt(own)];
      if (at === null)
        throw new Problem(
          409,
          ending
            ? 'This deal ended unpaid, so it has no invoice or receipt.'
            : 'There is no invoice or receipt until this deal is paid.',
        );
      const address = addressId === null ? null : await getAddress(context.db, addressId);
      return sendPdf(response, referenceOf(id), [
        receiptFor(own, address && !isErased(address) ? address : null, at),
      ]);
    },
  ),
];
