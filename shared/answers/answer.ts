// The agent is sure only when one clause of the seller's speaks of everything that the question does.
import { questionsIn, remarkOn, type Scope } from './questions.ts';
import { keyOf, statementsOf, type PublicFacts, type Statement } from './statements.ts';
import { isDamage, isPart, isProperty, isQualifier } from './subjects.ts';
import { isEverydayVerb, type Terms } from './terms.ts';

export interface Findings {
  statements: Statement[];
  /** Something was asked that they do not settle, so it goes to the seller. */
  isOpen: boolean;
  /** Defects were asked about, and the seller has named none. That is not to say that there are none. */
  listsNoDefects: boolean;
}

export const NOTHING_ASKED: Findings = { statements: [], isOpen: false, listsNoDefects: false };
export const MAX_QUOTED = 3;
const MAX_QUESTIONS = 6;
/** Asked alone, these are about the whole item. */
const OVERALL = ['state', 'works', 'defect', 'details'];

const names = ({ clauses }: Statement, term: string): boolean => clauses.some((clause) => clause.has(term));

const isFlaw = ({ kind, clauses }: Statement): boolean =>
  kind !== 'setting' && clauses.some((clause) => clause.has('defect'));

/** "Battery changed two months ago" does not say how old the phone is. */
function isOfSomethingElse(clause: Terms, asked: string[]): boolean {
  const isOther = (term: string): boolean => (isPart(term) || term === 'repairs') && !asked.includes(term);
  return asked.some(isProperty) && !asked.some(isPart) && [...clause].some(isOther);
}

function settles(clause: Terms, asked: string[]): boolean {
  return (
    asked.every((term) => clause.has(term)) &&
    !asked.every(isEverydayVerb) &&
    !isOfSomethingElse(clause, asked)
  );
}

function answersTo(asked: string[], statements: Statement[], facts: PublicFacts): Statement[] {
  // What the seller does not offer at all, they do not offer to Pune or by Friday either.
  const isOffered = { delivery: facts.allows_courier ?? true, collection: facts.allows_handover };
  const lacking = (['delivery', 'collection'] as const).find((way) => asked.includes(way) && !isOffered[way]);
  if (lacking && asked.length > 1 && !asked.some(isPart)) return answersTo([lacking], statements, facts);
  if (asked.includes('destination')) {
    const rest = answersTo(
      asked.filter((term) => term !== 'destination'),
      statements,
      facts,
    );
    return rest.length > 0 ? [...rest, ...statements.filter(({ text }) => text === 'destination')] : [];
  }
  const isSame = (other: string[]): boolean =>
    other.length === asked.length && other.every((term) => asked.includes(term));
  const found = statements.filter((statement) =>
    statement.kind === 'answer'
      ? questionsIn(statement.question, 'whole', facts).some(isSame)
      : statement.clauses.some((clause) => settles(clause, asked)),
  );
  const setting = found.find(({ kind }) => kind === 'setting');
  const own = found.filter(({ kind }) => kind !== 'setting' && (kind !== 'title' || !setting));
  const isOverall = asked.length === 1 && asked.every((term) => isDamage(term) || OVERALL.includes(term));
  return [
    ...(setting ? [setting] : []),
    // The description may talk of a price that the haggle has since left behind.
    ...(setting?.text === 'price' || setting?.text === 'availability' ? [] : own.slice(0, MAX_QUOTED)),
    // An honest answer about the whole item includes its defects.
    ...(isOverall && found.length > 0 ? statements.filter(isFlaw) : []),
  ];
}

/** What the buyer may like to know while they wait for the seller. */
function nearestTo(asked: string[], statements: Statement[]): Statement[] {
  const parts = asked.filter(isPart);
  const isVague = (term: string): boolean =>
    isQualifier(term) ||
    isProperty(term) ||
    isEverydayVerb(term) ||
    ['price', 'location', 'defect'].includes(term) ||
    /^"\d/.test(term);
  const plain = asked.filter((term) => !isVague(term));
  const isOfFlaw = asked.some((term) => isDamage(term) || term === 'defect');
  // "Green line" and "black marks" do not ask about the colour.
  const looks = isOfFlaw || plain.length > 0 ? ['material', 'size'] : ['colour', 'material', 'size'];
  const telling = parts.length > 0 ? parts : [...plain, ...asked.filter((term) => looks.includes(term))];
  const shared = (statement: Statement): number => telling.filter((term) => names(statement, term)).length;
  const [nearest] = statements
    .filter((statement) => statement.kind !== 'title' && shared(statement) > 0)
    .toSorted((a, b) => shared(b) - shared(a));
  if (nearest) return [nearest];
  if (asked.join() === 'works') return statements.filter((each) => each.text === 'condition' || isFlaw(each));
  return isOfFlaw ? statements.filter(isFlaw) : [];
}

/** A model may know a synonym for one word of a question, so long as the statement plainly names the rest. */
function bearsOn(statement: Statement, asked: string[]): boolean {
  const unnamed = asked.filter((term) => !names(statement, term));
  const isAnchored = asked.some(
    (term) => !unnamed.includes(term) && !OVERALL.includes(term) && !isEverydayVerb(term),
  );
  return isAnchored && unnamed.length <= 1 && !unnamed.some((term) => isPart(term) || term === 'original');
}

/** `pickedKeys` are a model's choice of statements. They are quoted, and settle only a question that they bear on. */
export function findAnswers(
  text: string,
  scope: Scope,
  facts: PublicFacts,
  pickedKeys: number[] = [],
): Findings {
  const statements = statementsOf(facts);
  const picked = statements.filter((statement) => pickedKeys.includes(keyOf(statement)));
  const questions = questionsIn(text, scope, facts);
  const results = questions
    .slice(0, MAX_QUESTIONS)
    .map((asked) => ({ asked, answers: answersTo(asked, statements, facts) }));
  const open = results.filter(({ answers }) => answers.length === 0);
  const isPicked =
    open.length > 0 &&
    picked.length >= pickedKeys.length &&
    open.every(({ asked }) => picked.some((statement) => bearsOn(statement, asked)));
  const parts = open.flatMap(({ asked }) => asked.filter(isPart));
  const besides = [
    ...picked,
    ...(isPicked
      ? statements.filter((each) => isFlaw(each) && parts.some((part) => names(each, part)))
      : open.flatMap(({ asked }) => nearestTo(asked, statements))),
  ];
  const isNotUnderstood = scope === 'whole' && questions.length === 0 && remarkOn(text) === null;
  return {
    statements: [...new Set([...results.flatMap(({ answers }) => answers), ...besides])],
    isOpen: !isPicked && (open.length > 0 || isNotUnderstood || questions.length > MAX_QUESTIONS),
    // Any sentence of the seller's may tell of a defect in words that are not known here.
    listsNoDefects:
      !isPicked &&
      statements.every(({ kind }) => kind !== 'sentence') &&
      open.some(({ asked }) => asked.join() === 'defect'),
  };
}
