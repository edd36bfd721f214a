// An invented rate card, shaped as couriers' are: by the half kilogram, and dearer with distance.

/** Centimetres and kilograms. */
export interface Box {
  length: number;
  breadth: number;
  height: number;
  weight: number;
}

const CUBIC_CM_A_KG = 5_000;

/** A PIN code's first digit is its region, the first two its state, and the first three its district. */
const ZONES = [
  { sharedDigits: 3, firstPaise: 36_00, nextPaise: 9_00 },
  { sharedDigits: 2, firstPaise: 44_00, nextPaise: 11_00 },
  { sharedDigits: 1, firstPaise: 52_00, nextPaise: 13_00 },
];
const NATIONAL = { firstPaise: 62_00, nextPaise: 16_00 };

export function freightPaise(from: string, to: string, { length, breadth, height, weight }: Box): number {
  const halfKilograms = Math.ceil(2 * Math.max(weight, (length * breadth * height) / CUBIC_CM_A_KG));
  const { firstPaise, nextPaise } =
    ZONES.find(({ sharedDigits }) => to.startsWith(from.slice(0, sharedDigits))) ?? NATIONAL;
  return firstPaise + (halfKilograms - 1) * nextPaise;
}
