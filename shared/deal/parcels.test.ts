import { expect, test } from 'vitest';
import { parcelSchema } from './parcel-schemas.ts';
import { parcelOfMany, USUAL_PARCELS } from './parcels.ts';

const volumeOf = (parcel) => parcel.length_cm * parcel.breadth_cm * parcel.height_cm;

test.each([1, 2, 12, 100])('a parcel of %i has the room and the weight of them all', (quantity) => {
  const [one, many] = [USUAL_PARCELS.other, parcelOfMany(USUAL_PARCELS.other, quantity)];
  expect(many.weight_kg).toBe(one.weight_kg * quantity);
  expect(volumeOf(many) / volumeOf(one) / quantity).toSatisfy((slack) => slack >= 1 && slack <= 1.5);
});

test('the largest order still starts from a parcel that its seller may book', () => {
  expect(parcelSchema.safeParse(parcelOfMany(USUAL_PARCELS.vehicles, 10_000)).success).toBe(true);
});
