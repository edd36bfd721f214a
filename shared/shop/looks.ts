// What shows a buyer which product an item is.
import { z } from 'zod';
import { textField } from '../fields.ts';

export const MAX_LABEL_LENGTH = 100;
export const MAX_OPTIONS = 10;
const MAX_ADDRESS_LENGTH = 1_000;
const OWN_PHOTO = /^\/api\/photos\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?:\?size=thumbnail)?$/;

export const looksSchema = z.object({
  brand: z.string().nullable(),
  category: z.string().nullable(),
  barcode: z.string().nullable(),
  image_url: z.string().nullable().describe('A photo on this site, or an address that the shop gave'),
  product_title: z.string().nullable().describe("A shop's items that share this are variants of one product"),
  options: z
    .array(z.object({ name: z.string(), value: z.string() }))
    .describe("What tells it from its product's other variants, such as a size"),
});

export type Looks = z.infer<typeof looksSchema>;
export type Option = Looks['options'][number];

const UNKNOWN: Looks = {
  brand: null,
  category: null,
  barcode: null,
  image_url: null,
  product_title: null,
  options: [],
};
export const LOOKS = looksSchema.keyof().options;
export const LOOK_NAMES: Record<keyof Looks, string> = {
  brand: 'brand',
  category: 'category',
  barcode: 'barcode',
  image_url: 'picture',
  product_title: 'product name',
  options: 'options',
};

export function looksOf({ looks }: { looks?: Partial<Looks> | null }): Looks {
  return { ...UNKNOWN, ...looks };
}

/** Changes only what `given` names. */
export function withLooks(earlier: Partial<Looks> | null, given: Partial<Looks> = {}): Partial<Looks> | null {
  const named = LOOKS.flatMap((name) => (given[name] === undefined ? [] : [[name, given[name]] as const]));
  return named.length === 0 ? earlier : { ...earlier, ...Object.fromEntries(named) };
}

export function photoIdIn(address: string | null | undefined): string | null {
  return OWN_PHOTO.exec(address ?? '')?.[1] ?? null;
}

/** Only a buyer's browser ever opens it, and only over https. Null when it is neither a web address nor a photo of ours. */
export function toPictureAddress(text: string): string | null {
  if (OWN_PHOTO.test(text)) return text;
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return null;
  const { href, username, password } = new URL(new URL(text).href.replace(/^http:/, 'https:'));
  return username === '' && password === '' && href.length <= MAX_ADDRESS_LENGTH ? href : null;
}

/** An EAN, UPC or ISBN. One digit over and over is what people type when a form insists. */
export function toBarcode(text: string): string | null {
  const digits = text
    .normalize('NFKC')
    .replace(/^'|\.00?$|[ ,-]|\.(?=\d{3})/g, '')
    .toUpperCase();
  return /^(\d{8,14}|\d{9}X)$/.test(digits) && !/^(\d)\1+$/.test(digits) ? digits : null;
}

/** A line for each, such as "Size: M". */
export function writeOptions(options: Option[]): string {
  return options.map(({ name, value }) => `${name}: ${value}`).join('\n');
}

export function readOptions(text: string): Option[] {
  return text
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => {
      const at = line.indexOf(':');
      return { name: line.slice(0, Math.max(at, 0)).trim() || 'Option', value: line.slice(at + 1).trim() };
    });
}

const lineField = (maxLength: number, minLength: number): z.ZodString =>
  textField(maxLength, minLength).regex(/^.*$/, 'must be one line');

/** Blank is null. */
function optional(
  maxLength: number,
  read: (text: string) => string | null = String,
  expected = '',
): z.ZodType<string | null, string | null> {
  return lineField(maxLength, 0)
    .refine((text) => text === '' || read(text) !== null, expected)
    .transform((text) => (text === '' ? null : read(text)))
    .nullable();
}

export const looksFields = z
  .object({
    brand: optional(MAX_LABEL_LENGTH),
    category: optional(MAX_LABEL_LENGTH),
    barcode: optional(MAX_LABEL_LENGTH, toBarcode, 'must be the 8 to 14 digits of an EAN, UPC or ISBN'),
    image_url: optional(
      MAX_ADDRESS_LENGTH,
      toPictureAddress,
      'must be a web address, or the url of an uploaded photo',
    ),
    product_title: optional(500),
    options: z
      .array(
        z.object({
          name: lineField(MAX_LABEL_LENGTH, 1).regex(/^[^:]*$/, 'must not hold a colon'),
          value: lineField(MAX_LABEL_LENGTH, 1),
        }),
        'must be a list',
      )
      .max(MAX_OPTIONS, `must have at most ${MAX_OPTIONS} entries`),
  })
  .partial().shape;
