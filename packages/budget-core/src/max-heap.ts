/** Keeps track of the largest of many items whose sizes change. */
export class MaxHeap<Item> {
  readonly #items: Item[] = [];
  readonly #places = new Map<Item, number>();
  readonly #compare: (a: Item, b: Item) => number;

  /** `compare` is positive if its first item is the larger. */
  constructor(compare: (a: Item, b: Item) => number) {
    this.#compare = compare;
  }

  largest(except?: Item): Item | undefined {
    return this.#items[this.#items[0] === except ? this.#largerChild(0) : 0];
  }

  /** Adds an item, or moves one whose size has changed. */
  update(item: Item): void {
    this.#settle(item, this.#places.get(item) ?? this.#items.length);
  }

  delete(item: Item): void {
    const place = this.#places.get(item);
    if (place === undefined) return;
    this.#places.delete(item);
    const last = this.#items.pop() as Item;
    if (last !== item) this.#settle(last, place);
  }

  #settle(item: Item, from: number): void {
    let place = from;
    for (;;) {
      const parent = (place - 1) >> 1;
      const rises = place > 0 && this.#compare(item, this.#items[parent] as Item) > 0;
      const next = rises ? parent : this.#largerChild(place);
      const other = this.#items[next];
      if (other === undefined || (!rises && this.#compare(other, item) <= 0)) break;
      this.#put(other, place);
      place = next;
    }
    this.#put(item, place);
  }

  #largerChild(place: number): number {
    const left = 2 * place + 1;
    const right = this.#items[left + 1];
    return right && this.#compare(right, this.#items[left] as Item) > 0 ? left + 1 : left;
  }

  #put(item: Item, place: number): void {
    this.#items[place] = item;
    this.#places.set(item, place);
  }
}
