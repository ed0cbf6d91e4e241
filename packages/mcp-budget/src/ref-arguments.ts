// Lets a model hand a stored result to a tool without retyping it.
import { decodeText, type StoredEntry } from '@x/budget-core';
import { MAX_RESULT_BYTES } from '@x/budget-core/internal';
import { findEntry } from '@x/result-reader/internal';
import { isRef } from '@x/result-store/internal';
import { type Fields, fieldsOf, isFields } from '@x/tool-budget/internal';
import type { Call } from './call';

/** Deeper arguments are not searched for refs, so that no request can overflow the stack. */
const MAX_DEPTH = 48;

/** Added to the description of each tool that takes refs. */
export const TAKES_REFS =
  'A string argument that is exactly a ref (res_…) is replaced with the whole text stored under it.';

const NOT_CALLED = 'The tool was not called.';
const refusals = {
  unknown: (ref: string): string => `The ref ${ref} is unknown or has expired. ${NOT_CALLED}`,
  unavailable: `The store of results is unavailable, so the ref could not be read. ${NOT_CALLED}`,
  tooLarge: `The refs stand for more than ${MAX_RESULT_BYTES} bytes together. ${NOT_CALLED}`,
};

/**
 * If `request` has refs as arguments: the request with their texts, or else a response that says why
 * not. It never rejects.
 */
export function resolveRefArguments(call: Call, request: Fields): Promise<Fields> | undefined {
  const params = fieldsOf(request.params);
  const refs: string[] = [];
  replaceRefs(params.arguments, (ref) => refs.push(ref));
  if (refs.length === 0) return undefined;

  const refuse = (reason: string): Fields => ({
    jsonrpc: '2.0',
    id: request.id,
    result: { ...call.textResult(reason), isError: true },
  });
  const resolve = async (): Promise<Fields> => {
    const { stores } = call;
    const found = new Map<string, { entry: StoredEntry; text: string }>();
    let bytes = 0;
    for (const ref of refs) {
      const entry =
        found.get(ref)?.entry ?? (await findEntry(stores, ref, call.settings.onError))?.entry;
      bytes += entry?.byteLength ?? 0;
      if (bytes > MAX_RESULT_BYTES) return refuse(refusals.tooLarge);
      if (!entry) {
        call.report({ type: 'miss' });
        return refuse(refusals.unknown(ref));
      }
      if (found.has(ref)) continue;
      found.set(ref, { entry, text: decodeText(await entry.read(0, entry.byteLength)) });
    }
    const args = replaceRefs(params.arguments, (ref) => found.get(ref)?.text);
    return { ...request, params: { ...params, arguments: args } };
  };
  return resolve().catch((error) => {
    call.reportError(error);
    return refuse(refusals.unavailable);
  });
}

function replaceRefs(value: unknown, replace: (ref: string) => unknown, depth = 0): unknown {
  if (isRef(value)) return replace(value);
  if (depth > MAX_DEPTH) return value;
  const inner = (member: unknown): unknown => replaceRefs(member, replace, depth + 1);
  if (Array.isArray(value)) return value.map(inner);
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, inner(member)]));
}
