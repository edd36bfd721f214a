import { forgetAllUnsaved } from '../sell/unsaved-edits.ts';

/** A full load, so that nothing of the account stays in memory or in a draft. */
export function leaveTo(path: string): void {
  sessionStorage.clear();
  forgetAllUnsaved();
  location.assign(path);
}
