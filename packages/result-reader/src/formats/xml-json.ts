// XML as JSON. All elements of one name get one shape, so that a query that suits one suits them all.
import type { XmlDocument, XmlDocumentType, XmlElement, XmlNode } from '@rgrove/parse-xml';
import { clipText } from '@x/budget-core';
import { extendPath } from '../path';
import { JsonWriter } from './json-writer';
import { Field } from './numbers';

/** What the elements of one name have shown. */
class Kind {
  readonly attributes = new Map<string, Field>();
  readonly children = new Set<string>();
  readonly text = new Field();
  /** Somewhere there are several of them side by side. */
  isRepeated = false;
  /** Somewhere one has text between its children. */
  isMixed = false;
  /** Somewhere one has children whose order would be lost if they were grouped by name. */
  isOrdered = false;
}

/** Far beyond real data, and far within any stack, so the outcome is the same on every thread. */
const MAX_DEPTH = 200;
const MAX_NAME_BYTES = 60;

const isElement = (node: XmlNode): node is XmlElement => node.type === 'element';

export class XmlValue {
  hasRecords = false;
  /** The first comment, instruction or declaration, for which the value has no place. */
  aside: string | undefined;
  /** Where each element begins or goes on after its children, and its path. */
  readonly starts: number[] = [];
  readonly labels: string[] = [];
  /** The elements that were kept as markup, and how long that is in all. */
  readonly mixed: Set<string> = new Set();
  mixedChars = 0;
  readonly #root: XmlElement;
  readonly #source: string;
  readonly #kinds = new Map<string, Kind>();
  readonly #writer: JsonWriter;
  /** What follows a path in a label: the name of the innermost list item around it that has one. */
  #within = '';

  /** Throws a `RangeError` if the elements nest too deeply. */
  constructor(document: XmlDocument, source: string) {
    this.#root = document.root as XmlElement;
    this.#source = source;
    this.#writer = new JsonWriter(source.length);
    for (const node of document.children) this.#survey(node, 0);
  }

  write(): Buffer {
    const root = this.#root;
    this.#writer.object([[root.name, root]], () => this.#element(root, extendPath('.', root.name)));
    return this.#writer.finish();
  }

  #kind(name: string): Kind {
    return this.#kinds.get(name) ?? (this.#kinds.set(name, new Kind()).get(name) as Kind);
  }

  #survey(node: XmlNode, depth: number): void {
    if (!isElement(node)) {
      const isBare = node.type === 'doctype' && !(node as XmlDocumentType).internalSubset;
      if (node.type !== 'text' && !isBare) this.aside ??= this.#source.slice(node.start, node.end);
      return;
    }
    if (depth > MAX_DEPTH) throw new RangeError();
    const kind = this.#kind(node.name);
    for (const name of Object.keys(node.attributes)) {
      const value = node.attributes[name] as string;
      kind.attributes.set(name, (kind.attributes.get(name) ?? new Field()).add(value));
    }
    const seen = new Set<string>();
    let previous: string | undefined;
    let text = '';
    for (const child of node.children) {
      this.#survey(child, depth + 1);
      if ('text' in child && child.type === 'text') text += child.text;
      if (!isElement(child)) continue;
      if (seen.has(child.name)) {
        this.hasRecords = this.#kind(child.name).isRepeated = true;
        kind.isOrdered ||= child.name !== previous;
      }
      previous = child.name;
      seen.add(child.name);
      kind.children.add(child.name);
    }
    kind.isMixed ||= seen.size > 0 && text.trim() !== '';
    if (seen.size === 0) kind.text.add(text);
  }

  #element(element: XmlElement, path: string): void {
    const writer = this.#writer;
    const kind = this.#kind(element.name);
    const children = element.children.filter(isElement);
    const hasChildKeys = kind.children.size > 0 && !kind.isMixed;
    const writeText = (): void => {
      if (!kind.isMixed) kind.text.write(element.text, writer);
      else writer.string(children.length > 0 ? this.#markupIn(element) : element.text);
    };
    this.#mark(element.start, path);
    if (kind.attributes.size === 0 && !hasChildKeys) {
      writeText();
      return;
    }

    const members: Array<[string, () => void]> = Object.keys(element.attributes).map((name) => [
      kind.children.has(name) ? `@${name}` : name,
      () => kind.attributes.get(name)?.write(element.attributes[name] as string, writer),
    ]);
    if (children.length === 0 ? element.text.trim() : kind.isMixed)
      members.push(['#text', writeText]);
    else if (kind.isOrdered && hasChildKeys)
      members.push(['#children', () => this.#inOrder(children, path)]);
    else {
      // Children of one name are next to each other.
      for (let start = 0, end = 0; start < children.length; start = end) {
        const { name } = children[start] as XmlElement;
        while (children[end]?.name === name) end++;
        const group = children.slice(start, end);
        members.push([name, () => this.#group(group, extendPath(path, name))]);
      }
    }
    writer.object(members, (write) => write());
    const last = children.at(-1);
    if (last) this.#mark(last.end, path);
  }

  #mark(start: number, path: string): void {
    this.starts.push(start);
    this.labels.push(path + this.#within);
  }

  #group(group: readonly XmlElement[], path: string): void {
    const first = group[0] as XmlElement;
    if (!this.#kind(first.name).isRepeated) this.#element(first, path);
    else this.#writer.list(group, (_, index) => this.#item(group, index, extendPath(path, index)));
  }

  #item(siblings: readonly XmlElement[], index: number, path: string): void {
    const element = siblings[index] as XmlElement;
    const outer = this.#within;
    const name = nameOf(element, siblings[index + 1] ?? siblings[index - 1]);
    if (name)
      this.#within = ` in ${element.name} ${JSON.stringify(clipText(name, MAX_NAME_BYTES))}`;
    this.#element(element, path);
    this.#within = outer;
  }

  #inOrder(children: readonly XmlElement[], parent: string): void {
    const path = extendPath(parent, '#children');
    this.#writer.list(children, (child, index) =>
      this.#writer.object([[child.name, child]], () =>
        this.#item(children, index, extendPath(extendPath(path, index), child.name)),
      ),
    );
  }

  #markupIn({ name, children, end }: XmlElement): string {
    const from = (children[0] as XmlNode).start;
    const markup = this.#source.slice(from, this.#source.lastIndexOf('</', end - 1));
    this.mixed.add(name);
    this.mixedChars += markup.length;
    return markup;
  }
}

/** The first attribute or plain child that sets an element apart from a sibling. One without children needs no name. */
function nameOf(element: XmlElement, sibling: XmlElement | undefined): string | undefined {
  if (!element.children.some(isElement)) return undefined;
  for (const [key, value] of Object.entries(element.attributes)) {
    if (value && value !== sibling?.attributes[key]) return value;
  }
  const others = sibling?.children.filter(isElement);
  for (const [index, child] of element.children.filter(isElement).entries()) {
    const text = child.children.some(isElement) ? '' : child.text.trim();
    if (text && text !== others?.[index]?.text.trim()) return text;
  }
  return undefined;
}
