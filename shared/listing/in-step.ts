// Keeps a title and description that the seller has worded true to the condition and the defects.
import type { Details } from './draft.ts';
import { CONDITION_NAMES } from './kinds.ts';
import { describeItem, DEFECTS_LABEL, itemName, listDefects } from './writing.ts';

type Words = Pick<Details, 'title' | 'description'>;

const GRADES = '(?:very |really )?(?:brand[ -]new|like[ -]new|good|fair|poor|excellent|mint|perfect)';
const SENTENCE_START = String.raw`(?<=^|\n|[.!?] )`;
const NO_DEFECTS = String.raw`no (?:known )?(?:defects?|damage)`;
const DEFECTS_LINE = new RegExp(String.raw`${DEFECTS_LABEL} ?(.*?)(?:\.(?= |$)|$)`, 'm');

const escaped = (text: string): string => text.replaceAll(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);
const has = (text: string, part: string): boolean => text.toLowerCase().includes(part.toLowerCase());
const withoutPart = (text: string, part: string): string =>
  text.replace(new RegExp(`^${escaped(part)}(?:\n| |$)|[\n ]?${escaped(part)}`), '');

function regrade(text: string, pattern: string, grade: string): string {
  return text.replaceAll(new RegExp(pattern, 'gi'), (_all, lead: string, said: string) => {
    if (said.toLowerCase().replace('-', ' ').endsWith(grade)) return lead + said;
    return lead + (/^[A-Z]/.test(said) ? grade.charAt(0).toUpperCase() + grade.slice(1) : grade);
  });
}

/** Only where the words are surely about the whole item: "tyres in good condition" is the seller's to say. */
function withCondition(details: Details): Words {
  const { title, description, condition } = details;
  if (!condition) return { title, description };
  const names = [itemName(details), details.model].flatMap((name) => (name ? [escaped(name)] : []));
  const subject = `(?:(?:the |my |this )?(?:${[...names, 'it', 'item', 'overall'].join('|')})(?: is|['’]s|,)? )?`;
  const inDescription = String.raw`${SENTENCE_START}(${subject}(?:in )?(?=${GRADES} condition)|(?:overall )?condition(?::| is) )(${GRADES})\b`;
  const inTitle = String.raw`((?:^|[,(|–-] ?)(?=${GRADES}(?: condition)? ?(?:$|[,)|–-]))|^(?:(?!\b(?:with|and|but)\b)[^,])*?\b(?=${GRADES} condition))(${GRADES})`;
  return {
    title: regrade(title, inTitle, CONDITION_NAMES[condition]),
    description: regrade(description, inDescription, CONDITION_NAMES[condition]),
  };
}

function withDefects(description: string, defects: string[]): string {
  if (defects.length === 0) return description;
  const denial = new RegExp(String.raw`${SENTENCE_START}${NO_DEFECTS}(?:[.!]\s?|\n|$)`, 'gi');
  const text = description.replaceAll(denial, '').trim();
  const untold = defects.filter((defect) => !has(text, listDefects([defect])));
  if (untold.length === 0) return text;
  if (!DEFECTS_LINE.test(text)) return `${text}\n${DEFECTS_LABEL} ${listDefects(defects)}.`.trim();
  return text.replace(
    DEFECTS_LINE,
    (_all, told: string) =>
      `${DEFECTS_LABEL} ${listDefects([...(/^(?:none|nil|)$/i.test(told) ? [] : [told]), ...untold])}.`,
  );
}

export function inStep(details: Details): Details {
  const { title, description } = withCondition(details);
  return { ...details, title, description: withDefects(description, details.defects) };
}

/** Carries a change of the facts into the lines that were written from the earlier ones, and keeps the rest. */
export function carryChange(before: Details, after: Details): string {
  let { description } = after;
  for (const unset of [{ defects: [] }, { condition: null }]) {
    const [[was], [is]] = [describeItem({ ...before, ...unset }), describeItem({ ...after, ...unset })];
    if (was) description = is ? description.replace(was, () => is) : withoutPart(description, was);
  }
  // The seller may have reworded the list, and their own entries stay.
  const gone = before.defects
    .filter((each) => !after.defects.includes(each))
    .map((each) => listDefects([each]));
  const [line, list = ''] = DEFECTS_LINE.exec(description) ?? [];
  const kept = list.split(/; ?/).filter((entry) => !gone.includes(entry));
  if (!line || kept.length === list.split(';').length) return description;
  return kept.length > 0
    ? description.replace(line, () => `${DEFECTS_LABEL} ${listDefects(kept)}.`)
    : withoutPart(description, line);
}

/** Words that may contradict the facts, or may be about one part. Only the seller knows. */
export function doubtfulWords({ title, description, condition, defects }: Details): string[] {
  const text = `${title}\n${description}`;
  const grades = [...text.matchAll(new RegExp(String.raw`\b${GRADES} condition`, 'gi'))]
    .map(([said]) => said)
    .filter((said) => condition && !has(said.replace('-', ' '), CONDITION_NAMES[condition]));
  const denials = defects.length > 0 ? (text.match(new RegExp(String.raw`\b${NO_DEFECTS}`, 'gi')) ?? []) : [];
  return [...new Set([...grades, ...denials])];
}
