/** A call that cannot be answered. Its message tells the model what to change. */
export class Refusal extends Error {}
