/** A first view's body, and what its receipt has to say about it. */
export interface ViewBody {
  text: string;
  /** How many of the result's own units it shows whole, from the first on. */
  shown: number;
  columns?: string[] | undefined;
}

/** The room that a body has. */
export interface Room {
  maxBytes: number;
  /** The size of the whole reply with this body in it. */
  sizeOf(body: ViewBody): number;
  /** Nothing was kept, so this is all that will ever be seen: use every byte. */
  isOnlyView: boolean;
}
