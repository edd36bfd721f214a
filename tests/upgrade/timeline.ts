/** With many more, a small machine answers 503 for want of a worker. */
const STORIES_AT_ONCE = 6;

/** Plays stories side by side. Each waits for the moments that it needs, and a moment comes once all are waiting. */
export class Timeline {
  readonly #waiting = new Map();
  readonly #ready = [];
  #playing = 0;
  #onQuiet = () => {};

  /** `story` gets the function by which it waits for a moment. Its failure is kept for whoever awaits the result. */
  play(story) {
    const until = (moment) => {
      const reached = this.#wait(moment);
      this.#yield();
      return reached;
    };
    const result = this.#wait('the beginning')
      .then(() => story(until))
      .finally(() => this.#yield());
    result.catch(() => {});
    return result;
  }

  /** Resumes the stories that wait for `moment`, and returns when every story is waiting again or over. */
  reach(moment) {
    for (const [resume, awaited] of this.#waiting) {
      if (awaited !== moment) continue;
      this.#waiting.delete(resume);
      this.#ready.push(resume);
    }
    return new Promise<void>((resolve) => {
      this.#onQuiet = resolve;
      this.#resumeNext();
    });
  }

  #wait(moment) {
    return new Promise((resume) => this.#waiting.set(resume, moment));
  }

  #yield() {
    this.#playing--;
    this.#resumeNext();
  }

  #resumeNext() {
    for (const resume of this.#ready.splice(0, STORIES_AT_ONCE - this.#playing)) {
      this.#playing++;
      resume();
    }
    if (this.#playing === 0) this.#onQuiet();
  }
}
