const INDIAN_TIME = new Intl.DateTimeFormat('en-IN', {
  dateStyle: 'medium',
  timeStyle: 'short',
  timeZone: 'Asia/Kolkata',
});
const SUBJECT_LENGTH = 90;

export function formatIndianTime(moment: Date): string {
  return `${INDIAN_TIME.format(moment)} IST`;
}

interface Told {
  title: string;
  text: string;
  ask: string | null;
  dueAt: Date | null;
  isOpen: boolean;
}

/** Plain text, so that what users typed stays text. A step that has been taken meanwhile is not asked for. */
export function emailFor(
  { title, text, ask, dueAt, isOpen }: Told,
  url: string,
): { subject: string; text: string } {
  const step = isOpen && ask !== null ? `${ask}${dueAt ? ` Due by ${formatIndianTime(dueAt)}.` : ''}` : '';
  const [news = ''] = text.split(/(?<=\.) /);
  return {
    subject: `Underbid: ${news.replace(/\.$/, '').slice(0, SUBJECT_LENGTH)} (${title.replace(/\s+/g, ' ').slice(0, SUBJECT_LENGTH)})`,
    text: `${[title, text, step, url].filter(Boolean).join('\n\n')}\n`,
  };
}
