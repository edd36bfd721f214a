import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { COURIER, type CourierOrder, type Place } from './depot.ts';

const [WIDTH, HEIGHT, MARGIN] = [4 * 72, 6 * 72, 16];

/** PDF's own fonts have no Devanagari. */
const FONT = '@expo-google-fonts/mukta/400Regular/Mukta_400Regular.ttf';

const addressOf = (place: Place | undefined): string =>
  place ? `${place.name}, ${place.address}, ${place.city} ${place.pincode}` : '';

/** Four inches by six, as couriers' labels are. */
export async function drawLabel({ awb, itemName, consignment: sent }: CourierOrder): Promise<Buffer> {
  const { default: Pdf } = await import('pdfkit');
  const font = createRequire(import.meta.url).resolve(FONT);
  const pdf = new Pdf({ size: [WIDTH, HEIGHT], margin: MARGIN, info: { Title: `Label ${awb}` } });
  pdf.rect(MARGIN / 2, MARGIN / 2, WIDTH - MARGIN, HEIGHT - MARGIN).stroke();
  pdf
    .font('Helvetica-Bold')
    .fontSize(12)
    .text(`${COURIER}, prepaid${sent?.isReturn ? ' return' : ''}`);
  pdf.fontSize(22).text(awb).fontSize(9).text('Simulated. No courier accepts this label.');
  const parts = {
    'Deliver to': addressOf(sent?.to),
    From: addressOf(sent?.from),
    Contents: `${sent?.units ?? 1} x ${itemName}`,
    Weight: sent && `${sent.box.weight} kg`,
    'E-way bill': sent?.ewaybillNo,
  };
  for (const [heading, text] of Object.entries(parts)) {
    if (text) pdf.moveDown().font('Helvetica-Bold').text(heading).font(font).text(text);
  }
  pdf.end();
  return buffer(pdf);
}
