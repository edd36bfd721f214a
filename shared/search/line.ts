import { piecesOf } from './terms.ts';

/** Text without its spaces, so that "t-shirt", "T shirt" and "tshirt" are one, and where its words begin. */
export class Line {
  readonly pieces: string[];
  readonly #joined: string;
  readonly #edges = new Set([0]);

  constructor(text: string) {
    this.pieces = piecesOf(text);
    this.#joined = this.pieces.join('');
    let end = 0;
    for (const { length } of this.pieces) this.#edges.add((end += length));
  }

  has(form: string, mayGoOn = false): boolean {
    for (let at = this.#joined.indexOf(form); at >= 0; at = this.#joined.indexOf(form, at + 1))
      if (this.#edges.has(at) && (mayGoOn || this.#edges.has(at + form.length))) return true;
    return false;
  }

  hasAny(forms: string[]): boolean {
    return forms.some((form) => this.has(form));
  }
}
