/** A first view's body, and what its receipt has to say about it. */
export interface ViewBody {
  text: string;
  /** How many of the result's own units it shows whole, from the first on. */
  shown: number;
  columns?: string[] | undefined;
}

/** The room that a body has. Both limits are on the size of the whole reply. */
export interface Room {
  /** For what the view cannot do without. */
  maxBytes: number;
  /** For what is only good to know. */
  aimBytes: number;
  /** The size of the whole reply with this body in it. */
  sizeOf(body: ViewBody): number;
}

/** A list that cannot be whole takes only this share of the aim, since a search must follow anyway. */
export const PARTIAL_LIST_SHARE = 0.8;
