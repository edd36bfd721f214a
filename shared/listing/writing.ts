import type { Details } from './draft.ts';
import { CONDITION_NAMES } from './kinds.ts';

const MAX_TITLE_LENGTH = 120;
export const DEFECTS_LABEL = 'Known defects:';

export function itemName({ brand, model }: Pick<Details, 'brand' | 'model'>): string {
  const repeatsBrand = brand && model?.toLowerCase().startsWith(brand.toLowerCase());
  return [repeatsBrand ? null : brand, model].filter(Boolean).join(' ');
}

export function listDefects(defects: string[]): string {
  return defects.map((defect) => defect.replace(/[.\s]$/, '')).join('; ');
}

/** The lines of a description that follow from the other fields. */
export function describeItem(details: Pick<Details, 'brand' | 'model' | 'condition' | 'defects'>): string[] {
  const { condition, defects } = details;
  const name = itemName(details);
  return [
    ...(condition ? [`${name ? `${name} in` : 'In'} ${CONDITION_NAMES[condition]} condition.`] : []),
    ...(defects.length > 0 ? [`${DEFECTS_LABEL} ${listDefects(defects)}.`] : []),
  ];
}

/** Says what the facts say and no more. Every known defect is in it, and no claim that there are none. */
export function writeListing(
  details: Details,
  notes: string,
): Pick<Details, 'title' | 'description' | 'tags'> {
  const { brand, model, category, condition } = details;
  const name = itemName(details);
  const state = condition && CONDITION_NAMES[condition];
  const title =
    name && state ? `${name}, ${state}${['good', 'fair', 'poor'].includes(state) ? ' condition' : ''}` : name;
  const tags = [brand, model, category, state].flatMap((word) =>
    word && word.length <= 40 ? [word.toLowerCase()] : [],
  );
  return {
    title: title.length > MAX_TITLE_LENGTH ? (model ?? name) : title,
    description: [...describeItem(details), notes].filter(Boolean).join('\n'),
    tags: [...new Set(tags)],
  };
}
