const weighted = (code: string, weightAt: (at: number) => number): number =>
  code.split('').reduce((sum, digit, at) => sum + (digit === 'X' ? 10 : Number(digit)) * weightAt(at), 0);

const toIsbn10 = (body: string): string => body + '0123456789X'.charAt(weighted(body, (at) => at + 1) % 11);

function toIsbn13(body: string): string {
  const sum = weighted(`978${body}`, (at) => (at % 2 === 0 ? 1 : 3));
  return `978${body}${(10 - (sum % 10)) % 10}`;
}

/** Every way of writing one barcode, without leading zeros. The first is the same whichever was given. */
export function spellingsOf(barcode: string): string[] {
  const bare = (code: string): string => code.replace(/^0+/, '');
  const body = barcode.slice(0, -1).slice(-9).padStart(9, '0');
  const isbns = [toIsbn13(body), toIsbn10(body)].map(bare);
  return isbns.includes(bare(barcode)) ? isbns : [bare(barcode)];
}
