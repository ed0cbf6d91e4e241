// How the tool results of a conversation are found, and replaced, in any form of message.
import type { Content } from '../content';
import { type Fields, fieldsOf } from '../fields';
import type { Media } from '../result/output';

/** A tool's result, as a message holds it. */
interface Found {
  /** The id of the call. It may be missing, or repeated. */
  id: unknown;
  /** Default: the tool of the call with that id. */
  tool?: string | undefined;
  /** Where tools are grouped, an option may name one as `namespace.tool` too. Default: that of the call. */
  namespace?: string | undefined;
  content: Content;
  /** An object that holds only this result, and may be the same one in the next request. */
  holder?: object | undefined;
}

interface Call {
  tool: string;
  /** An object, or its JSON. */
  args: unknown;
  namespace?: string | undefined;
  /** A program that the model wrote made the call, so the program reads the result. */
  isByProgram?: boolean;
}

/** What goes in the place of a result's text. */
export interface Replacement {
  text: string;
  media: readonly Media[];
}

export interface Visitor {
  call(id: unknown, call: Call): void;
  /** Gives nothing if the result is to stay as it is. */
  result(found: Found): Replacement | undefined;
}

/** One framework's or API's form of message. */
export interface MessageFormat<Message> {
  isByModel(message: Message): boolean;
  /** Tells the visitor of each call and result in the message, and gives it with the replacements. */
  visit(message: Message, visitor: Visitor): Message;
}

export interface Result extends Omit<Found, 'id'> {
  id: string;
  /** Those of its call, if the conversation has that. */
  args: unknown;
  /** Its place among all results of the conversation, from 0. */
  index: number;
}

export interface History {
  /** The results that a model reads. Those of one step lie between the same two messages of the model. */
  steps: Result[][];
  /** The last step, if the model has not replied to it yet. */
  newest: Result[];
}

export function readHistory<Message>(
  format: MessageFormat<Message>,
  messages: readonly Message[],
): History {
  const calls = new Map<unknown, Call>();
  const steps: Result[][] = [];
  let newest: Result[] = [];
  let count = 0;
  const visitor: Visitor = {
    call: (id, call) => calls.set(id, call),
    result({ id, tool, namespace, content, holder }) {
      const index = count++;
      const call = calls.get(id);
      if (call?.isByProgram) return undefined;
      if (newest.length === 0) steps.push(newest);
      newest.push({
        id: `${id ?? ''}`,
        tool: tool ?? call?.tool,
        namespace: namespace ?? call?.namespace,
        args: call?.args,
        content,
        holder,
        index,
      });
      return undefined;
    },
  };
  for (const message of messages) {
    if (format.isByModel(message)) newest = [];
    format.visit(message, visitor);
  }
  return { steps, newest };
}

/** The messages with the replacements, which are given by the `index` of their results. */
export function replaceResults<Message>(
  format: MessageFormat<Message>,
  messages: readonly Message[],
  replacements: ReadonlyMap<number, Replacement>,
): Message[] {
  if (replacements.size === 0) return [...messages];
  let count = 0;
  const visitor: Visitor = { call() {}, result: () => replacements.get(count++) };
  return messages.map((message) => format.visit(message, visitor));
}

/** `holder` with the list under `key` mapped, or `holder` itself if that changes nothing. */
export function mapList<Holder, Item>(
  holder: Holder,
  key: string,
  map: (item: Item) => Item,
): Holder {
  const list = (holder as Record<string, unknown>)[key];
  if (!Array.isArray(list)) return holder;
  const mapped = list.map(map);
  return mapped.some((item, index) => item !== list[index]) ? { ...holder, [key]: mapped } : holder;
}

const OUTPUT_FIELDS = new Set(['output', 'stdout', 'stderr']);

/**
 * For a result whose shape the provider defines, such as a shell's. The shape stays, and each of the
 * texts that the program printed counts as a result.
 */
export function visitPrinted<Value>(
  value: Value,
  found: Omit<Found, 'content'>,
  visitor: Visitor,
): Value {
  let result = value;
  for (const [key, field] of Object.entries(Object(value))) {
    if (!OUTPUT_FIELDS.has(key)) continue;
    if (typeof field !== 'string') {
      result = mapList(result, key, (item) => visitPrinted(item, found, visitor));
      continue;
    }
    const view = visitor.result({ ...found, content: { texts: [field] } });
    if (view) result = { ...result, [key]: view.text };
  }
  return result;
}

/** The arguments of a call, which some formats hold as JSON. */
export function argumentsOf(args: unknown): Fields {
  try {
    return fieldsOf(typeof args === 'string' ? JSON.parse(args) : args);
  } catch {
    return {};
  }
}
