// What the HEIC decoder does not tell: the file's brands, and the colour space of its pixels (ISO/IEC 23008-12).
interface Box {
  type: string;
  body: Buffer;
}

const HEADER = 8;
/** The version and flags that open some boxes. */
const VERSION = 4;
const P3_PRIMARIES = 12;

function boxesIn(bytes: Buffer = Buffer.alloc(0)): Box[] {
  const boxes: Box[] = [];
  for (let at = 0; at + HEADER <= bytes.length;) {
    const stated = bytes.readUInt32BE(at);
    const isLarge = stated === 1 && at + 2 * HEADER <= bytes.length;
    const size = isLarge ? Number(bytes.readBigUInt64BE(at + HEADER)) : stated;
    if (size < HEADER) break;
    const body = bytes.subarray(at + (isLarge ? 2 : 1) * HEADER, at + size);
    boxes.push({ type: bytes.toString('latin1', at + 4, at + HEADER), body });
    at += size;
  }
  return boxes;
}

const bodyOf = (boxes: Box[], type: string): Buffer | undefined =>
  boxes.find((box) => box.type === type)?.body;

/** AVIF shares the container, and may lead with the same general brand. */
export function isHeic(file: Buffer): boolean {
  if (!/^ftyp(hei[cx]|hev[cx]|mif1|msf1)$/.test(file.toString('latin1', 4, 12))) return false;
  return !/avi[fs]/.test(file.toString('latin1', 12, Math.min(file.readUInt32BE(0), 256)));
}

/** The places of one item's properties, counted from 1. */
function placesOf(item: number, ipma: Buffer): number[] {
  const [idSize, placeSize] = [ipma.readUInt8(0) === 0 ? 2 : 4, ipma.readUInt8(3) % 2 === 1 ? 2 : 1];
  for (let at = VERSION + 4; at < ipma.length;) {
    const [count, first] = [ipma.readUInt8(at + idSize), at + idSize + 1];
    if (ipma.readUIntBE(at, idSize) === item)
      // The top bit says whether the property is essential.
      return Array.from(
        { length: count },
        (_, nth) => ipma.readUIntBE(first + nth * placeSize, placeSize) % 2 ** (8 * placeSize - 1),
      );
    at = first + count * placeSize;
  }
  return [];
}

/** The main picture's ICC profile, or 'p3' when it only names that space. Null means sRGB. Throws if the boxes are cut short. */
export function colourSpaceOf(file: Buffer): Buffer | 'p3' | null {
  const meta = boxesIn(bodyOf(boxesIn(file), 'meta')?.subarray(VERSION));
  const iprp = boxesIn(bodyOf(meta, 'iprp'));
  const [pitm, ipma, all] = [bodyOf(meta, 'pitm'), bodyOf(iprp, 'ipma'), boxesIn(bodyOf(iprp, 'ipco'))];
  if (!pitm || !ipma) return null;
  const main = pitm.readUIntBE(VERSION, pitm.readUInt8(0) === 0 ? 2 : 4);
  const own = placesOf(main, ipma).flatMap((place) => all[place - 1] ?? []);
  // A picture made of tiles may leave its colours to them.
  const colours = (bodyOf(own, 'colr') ? own : all)
    .filter(({ type }) => type === 'colr')
    .map(({ body }) => ({ type: body.toString('latin1', 0, 4), body: body.subarray(4) }));
  const profile = bodyOf(colours, 'prof') ?? bodyOf(colours, 'rICC');
  return profile ?? (bodyOf(colours, 'nclx')?.readUInt16BE(0) === P3_PRIMARIES ? 'p3' : null);
}
