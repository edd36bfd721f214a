import { piecesOf } from './terms.ts';

/** Text without its spaces, so that "t-shirt", "T shirt" and "tshirt" are one, and where its words begin. */
export class Line {
  readonly pieces: string[];
  readonly #joined: string;
  /** How many pieces stand before each. */
  readonly #edges = new Map([[0, 0]]);

  constructor(text: string) {
    this.pieces = piecesOf(text);
    this.#joined = this.pieces.join('');
    let end = 0;
    for (const [at, { length }] of this.pieces.entries()) this.#edges.set((end += length), at + 1);
  }

  #find(form: string, mayGoOn: boolean): number {
    for (let at = this.#joined.indexOf(form); at >= 0; at = this.#joined.indexOf(form, at + 1))
      if (this.#edges.has(at) && (mayGoOn || this.#edges.has(at + form.length))) return at;
    return -1;
  }

  has(form: string, mayGoOn = false): boolean {
    return form !== '' && this.#find(form, mayGoOn) >= 0;
  }

  /** The pieces that follow one of `forms`, or null when it has none. */
  after(forms: string[]): string[] | null {
    const form = forms.find((each) => this.has(each));
    return form ? this.pieces.slice(this.#edges.get(this.#find(form, false) + form.length)) : null;
  }

  hasAny(forms: string[]): boolean {
    return forms.some((form) => this.has(form));
  }
}
