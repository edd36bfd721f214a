import type { CatalogItem } from '../catalog/types.ts';
import type { Priced } from './terms.ts';

interface Counted {
  fileStock: number | null;
  countedStock: number | null;
  countedAt: Date;
}

interface Kept extends Pick<Priced, 'handFloorPaise'> {
  isHiddenByHand: boolean;
}

type FromFile = Pick<CatalogItem, 'key' | 'stockKey' | 'title' | 'description' | 'sku'> &
  Priced &
  Counted &
  Kept & { isListed: true };

/**
 * An item as a file now gives it. What the shop set by hand stays. A count that equals the last file's is not a new
 * count, so it does not bring back units sold here.
 */
export function mergeFileItem(
  row: CatalogItem,
  earlier: Kept | undefined,
  earlierCount: Counted | undefined,
  readAt: Date,
): FromFile {
  const { key, stockKey, title, description, sku, regularPricePaise, sale, costPaise, stock } = row;
  const { countedStock, countedAt } =
    earlierCount?.fileStock === stock ? earlierCount : { countedStock: stock, countedAt: readAt };
  return {
    key,
    stockKey,
    title,
    description,
    sku,
    regularPricePaise,
    sale,
    costPaise,
    fileFloorPaise: row.floorPaise,
    handFloorPaise: earlier?.handFloorPaise ?? null,
    isHiddenByHand: earlier?.isHiddenByHand ?? false,
    isListed: true,
    fileStock: stock,
    countedStock,
    countedAt,
  };
}
