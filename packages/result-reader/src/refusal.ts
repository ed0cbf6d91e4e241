/** A call that cannot be answered. Its message tells the model what to change. */
export class Refusal extends Error {
  /** The same call may work later. */
  readonly isPassing: boolean;

  constructor(message: string, { isPassing = false } = {}) {
    super(message);
    this.isPassing = isPassing;
  }
}
