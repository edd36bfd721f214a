import type { Category } from '../listing/kinds.ts';
import type { Paise } from '../money.ts';
import type { Parcel } from './parcel-schemas.ts';

const box = (length_cm: number, breadth_cm: number, height_cm: number, weight_kg: number): Parcel => ({
  length_cm,
  breadth_cm,
  height_cm,
  weight_kg,
});

/** A starting point for the seller to correct. */
export const USUAL_PARCELS: Record<Category, Parcel> = {
  mobiles: box(20, 12, 8, 0.5),
  electronics: box(45, 35, 15, 3),
  appliances: box(60, 50, 45, 15),
  furniture: box(120, 70, 60, 25),
  clothing: box(30, 25, 6, 0.6),
  books: box(25, 20, 6, 1),
  vehicles: box(180, 70, 110, 100),
  sports: box(90, 30, 20, 4),
  toys: box(35, 25, 20, 1.5),
  other: box(30, 25, 20, 2),
};

/** What `parcelSchema` lets a seller book. */
const LARGEST = { sideCm: 400, weightKg: 300 };

/** A catalogue gives no sizes, so price stands in for bulk: goods worth this much are taken to pack as one thing. */
export const PACKED_AS_ONE_PAISE = 2_000_00;

/** How many ordinary parcels an order amounts to: one for a hundred pens, twelve for twelve monitors. */
export function parcelsIn(quantity: number, unitPaise: Paise): number {
  return Math.ceil(quantity / Math.max(1, Math.floor(PACKED_AS_ONE_PAISE / Math.max(1, unitPaise))));
}

/** Several of a thing in one box, with each new row laid along the side that is shortest so far. */
export function parcelOfMany(one: Parcel, quantity: number): Parcel {
  const side = (unitCm: number): { unitCm: number; rows: number } => ({ unitCm, rows: 1 });
  const [length, breadth, height] = [side(one.length_cm), side(one.breadth_cm), side(one.height_cm)];
  const cmOf = ({ unitCm, rows }: typeof length): number => unitCm * rows;
  while (length.rows * breadth.rows * height.rows < quantity)
    [height, breadth, length].reduce((least, next) => (cmOf(next) < cmOf(least) ? next : least)).rows++;
  const fitted = (each: typeof length): number => Math.min(LARGEST.sideCm, cmOf(each));
  const weightKg = Math.min(LARGEST.weightKg, Math.round(one.weight_kg * quantity * 1000) / 1000);
  return box(fitted(length), fitted(breadth), fitted(height), weightKg);
}
