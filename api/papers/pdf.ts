import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Line, Sheet } from '../../shared/papers/sheet.ts';
import { FONTS, printable } from './type.ts';

// In points, on A4.
const [LEFT, RIGHT] = [48, 547];
const WIDTH = RIGHT - LEFT;
const GAP = 14;
const COLOURS = { ink: '#1a1a1a', muted: '#5c5c5c', rule: '#c8c8c8', warning: '#a31515' };

type Doc = PDFKit.PDFDocument;

interface Text {
  text: string;
  size?: number;
  isBold?: boolean;
  colour?: keyof typeof COLOURS;
}

interface Column {
  x: number;
  width: number;
  align?: 'right' | 'center';
  texts: Text[];
}

const plain = (text: string): Text => ({ text });
const muted = (text: string): Text => ({ text, size: 9, colour: 'muted' });

function setStyle(doc: Doc, { size = 10, isBold, colour = 'ink' }: Text): PDFKit.Mixins.TextOptions {
  doc
    .font(isBold ? 'bold' : 'regular')
    .fontSize(size)
    .fillColor(COLOURS[colour]);
  return { lineGap: -0.25 * size };
}

/** Shaping reorders Devanagari, so a search or a copy needs the text as it was typed. */
function withTypedText(doc: Doc, typed: string, write: () => void): void {
  if (!/\p{Script=Devanagari}/u.test(typed)) return write();
  // A reader places it in the page's own axes, which PDFKit turns upside down.
  const flip = (): Doc => doc.save().transform(1, 0, 0, -1, 0, doc.page.height);
  flip().markContent('Span', { actual: typed });
  flip();
  write();
  doc.restore().endMarkedContent().restore();
}

/** Writes columns side by side, wrapping each, and moves below the longest. They stay together on one page. */
function band(doc: Doc, columns: Column[]): void {
  const heightOf = ({ width, texts }: Column): number =>
    texts.reduce(
      (sum, each) => sum + doc.heightOfString(printable(each.text), { width, ...setStyle(doc, each) }),
      0,
    );
  const height = Math.max(...columns.map(heightOf));
  if (doc.y + height + GAP > doc.page.maxY()) doc.addPage();
  const top = doc.y;
  for (const { x, width, align, texts } of columns) {
    doc.y = top;
    for (const each of texts) {
      const [words, style] = [printable(each.text), setStyle(doc, each)];
      withTypedText(doc, words, () => doc.text(words, x, doc.y, { width, align, ...style }));
    }
  }
  doc.y = top + height;
}

function rule(doc: Doc): void {
  const y = doc.y + GAP / 2;
  doc.moveTo(LEFT, y).lineTo(RIGHT, y).lineWidth(0.5).stroke(COLOURS.rule);
  doc.y = y + GAP / 2;
}

function sumLine(doc: Doc, [label, value]: Line, style: Omit<Text, 'text'> = {}): void {
  band(doc, [
    { x: RIGHT - 270, width: 160, texts: [{ text: label, ...style }] },
    { x: RIGHT - 110, width: 110, align: 'right', texts: [{ text: value, ...style }] },
  ]);
}

function writeHead(doc: Doc, { title, warning, seller, facts }: Sheet): void {
  if (warning !== null) {
    band(doc, [
      {
        x: LEFT,
        width: WIDTH,
        align: 'center',
        texts: [{ text: warning, size: 12, isBold: true, colour: 'warning' }],
      },
    ]);
    rule(doc);
  }
  const top = doc.y;
  band(doc, [
    {
      x: LEFT,
      width: 235,
      texts: [{ text: seller.name, size: 16, isBold: true }, ...seller.lines.map(plain)],
    },
  ]);
  const belowSeller = doc.y;
  doc.y = top;
  band(doc, [{ x: RIGHT - 250, width: 250, texts: [{ text: title, size: 16, isBold: true }] }]);
  for (const [label, value] of facts) {
    band(doc, [
      { x: RIGHT - 250, width: 80, texts: [{ text: label, colour: 'muted' }] },
      { x: RIGHT - 170, width: 170, texts: [plain(value)] },
    ]);
  }
  doc.y = Math.max(doc.y, belowSeller);
}

function writeGoods(doc: Doc, { title, details, columns }: Sheet['goods']): void {
  const widths = columns.map(([, value]) => (value.includes('₹') ? 90 : 60));
  const leftOf = (place: number): number => widths.slice(place).reduce((x, width) => x - width, RIGHT);
  band(doc, [
    { x: LEFT, width: leftOf(0) - LEFT, texts: [muted('Description'), plain(title), ...details.map(muted)] },
    ...columns.map(([heading, value], place): Column => ({
      x: leftOf(place),
      width: widths[place] ?? 0,
      align: 'right',
      texts: [muted(heading), plain(value)],
    })),
  ]);
}

function writeSheet(doc: Doc, sheet: Sheet): void {
  writeHead(doc, sheet);
  rule(doc);
  band(
    doc,
    sheet.parties.map(({ heading, lines }, place) => ({
      x: place === 0 ? LEFT : RIGHT - 250,
      width: sheet.parties.length === 1 ? WIDTH : 235,
      texts: [muted(heading), ...lines.map(plain)],
    })),
  );
  rule(doc);
  writeGoods(doc, sheet.goods);
  rule(doc);
  for (const line of sheet.sums) sumLine(doc, line);
  sumLine(doc, sheet.total, { size: 12, isBold: true });
  for (const line of sheet.afterwards) sumLine(doc, line);
  doc.y += GAP;
  band(doc, [{ x: LEFT, width: WIDTH, texts: sheet.notes.map(muted) }]);
}

/** Each sheet starts a page. The same sheets give the same bytes. */
export function toPdf(sheets: [Sheet, ...Sheet[]]): Promise<Buffer> {
  const [{ title, issuedAt }] = sheets;
  const doc = new PDFDocument({
    size: 'A4',
    margin: LEFT,
    autoFirstPage: false,
    lang: 'en-IN',
    info: { Title: title, CreationDate: new Date(issuedAt) },
  });
  for (const [name, font] of Object.entries(FONTS)) doc.registerFont(name, font);
  for (const sheet of sheets) writeSheet(doc.addPage(), sheet);
  doc.end();
  return buffer(doc);
}
