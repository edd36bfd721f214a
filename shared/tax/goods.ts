// An item's HSN code and GST rate, as shops write them.

/** Those in force, and 12 and 28, which older stock and a few goods still bear. */
export const GST_RATES = [0, 0.25, 1.5, 3, 5, 12, 18, 28, 40];

export interface GoodsTax {
  hsn: string | null;
  gstRatePercent: number | null;
}

/** 8471, "8471 30 10" or "HSN: 8471.30". A spreadsheet drops the zero that starts 0902, so an odd length gets it back. */
export function readHsn(text: string): string | null {
  const bare = text
    .trim()
    .replace(/^'|^hsn(\s*\/\s*sac)?(\s*code)?|(?<=^\d+)\.0$/gi, '')
    .replace(/[\s.:-]/g, '');
  if (!/^\d{3,8}$/.test(bare) || Number(bare) < 100) return null;
  return bare.length % 2 === 0 ? bare : `0${bare}`;
}

const EXEMPT = /^(gst[\s-]*)?(nil|exempt(ed)?|zero)([\s-]*rated?)?$/;
const RATE = /^(?:(?:[ic]?gst|tax)[\s@:(_-]*|@ ?)?(\d+(?:[.,]\d+)?|\.\d+) ?(%|percent)?\)? ?(?:[ic]?gst)?$/;

/**
 * 18, "18%", "GST@18%", "IGST18", "Exempt", or the 0.18 that a percent cell holds. Null for anything that is no rate.
 * `shares` is 2 for a figure that is half of the rate, as CGST is.
 */
export function readRate(text: string, shares = 1): number | null {
  const bare = text.trim().toLowerCase();
  if (EXEMPT.test(bare)) return 0;
  const [, digits, percent] = RATE.exec(bare) ?? [];
  if (digits === undefined) return null;
  const figure = Number(digits.replace(',', '.')) * (bare.includes('cgst') ? 2 : shares);
  const isFraction = (rate: number): boolean => !percent && Math.abs(rate - figure * 100) < 1e-9;
  return GST_RATES.find((rate) => rate === figure) ?? GST_RATES.find(isFraction) ?? null;
}
