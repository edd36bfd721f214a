// sharp cannot write HEVC, so this writes the simplest picture there is: one 16-pixel block of uncompressed samples.
const ue = (value: number) => (value + 1).toString(2).padStart(2 * (value + 1).toString(2).length - 1, '0');
const u16 = (value: number) => Buffer.from([value >> 8, value]);
const u32 = (value: number) => Buffer.concat([u16(value >>> 16), u16(value)]);
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const box = (type: string, ...parts) => join(u32(join(...parts).length + 8), type, ...parts);

/** Ends with the stop bit, and pads to a byte. */
function bits(...fields: string[]): Buffer {
  const bytes = `${fields.join('')}1`.match(/.{1,8}/g) ?? [];
  return Buffer.from(bytes.map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
}

function unit(type: number, ...parts): Buffer {
  const escaped = [];
  for (const byte of join(...parts)) {
    if (byte <= 3 && escaped.at(-1) === 0 && escaped.at(-2) === 0) escaped.push(3);
    escaped.push(byte);
  }
  return join([type << 1, 1], escaped);
}

const MAIN_PROFILE = [1, 0x60, 0, 0, 0, 0x90, 0, 0, 0, 0, 0, 30];
const VPS = unit(32, [0x0c, 1, 0xff, 0xff], MAIN_PROFILE, bits('1111', '000000', '100'));
const SIZE = [0, 1, 16, 16].map(ue).join('');
const BLOCKS = [1, 0, 0, 2, 0, 0].map(ue).join('');
const PCM = `101110111${ue(1)}${ue(0)}1`;
const SPS = unit(33, [1], MAIN_PROFILE, bits(SIZE, '0', '111', '1111', BLOCKS, '000', PCM, '100000'));
const PPS = unit(34, bits('11', '0000000', '111', '000', '11', '0000000', '0', '00', '1', '00'));

/** A `colr` box. The samples are full-range BT.601 whatever the primaries. */
export const namedColours = (primaries: number) =>
  box('colr', 'nclx', u16(primaries), u16(13), u16(6), [0x80]);
export const profileColours = (icc: Buffer) => box('colr', 'prof', icc);

export function heicOf([red, green, blue]: number[], ...colours: Buffer[]): Buffer {
  const luma = 0.299 * red + 0.587 * green + 0.114 * blue;
  const planes = [
    Buffer.alloc(256, Math.round(luma)),
    Buffer.alloc(64, Math.round(128 + (blue - luma) / 1.772)),
    Buffer.alloc(64, Math.round(128 + (red - luma) / 1.402)),
  ];
  const slice = unit(19, bits('10', ue(0), ue(2), ue(0)), [0x86, 0x80], ...planes, [0xfe, 0x80]);
  const sets = [VPS, SPS, PPS].map((set) => join([set[0] >> 1], u16(1), u16(set.length), set));
  const properties = [
    box('hvcC', [1], MAIN_PROFILE, [0xf0, 0, 0xfc, 0xfd, 0xf8, 0xf8, 0, 0, 0x0f, 3], ...sets),
    box('ispe', u32(0), u32(16), u32(16)),
    ...colours,
  ];
  const places = properties.map((_, place) => place + 1);
  const head = (offset: number) =>
    join(
      box('ftyp', 'heic', u32(0), 'mif1heic'),
      box(
        'meta',
        u32(0),
        box('hdlr', u32(0), u32(0), 'pict', Buffer.alloc(13)),
        box('pitm', u32(0), u16(1)),
        box('iloc', u32(0), [0x44, 0], u16(1), u16(1), u16(0), u16(1), u32(offset), u32(slice.length + 4)),
        box('iinf', u32(0), u16(1), box('infe', [2, 0, 0, 0], u16(1), u16(0), 'hvc1\0')),
        box('iprp', box('ipco', ...properties), box('ipma', u32(0), u32(1), u16(1), [places.length], places)),
      ),
    );
  return join(head(head(0).length + 8), box('mdat', u32(slice.length), slice));
}
