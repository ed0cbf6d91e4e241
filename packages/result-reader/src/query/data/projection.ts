// Prunes JSON to what a program can see of it.
import { Byte, isOpener, skipChildren, skipString, skipValue } from '@x/budget-core/internal';
import type { ByteSink } from '../../byte-sink';
import { either, type Need } from '../program/needs';
import { keyTest, MISSING } from './values';

/** Writes the value at a place, and gives its end. */
type Project = (at: number) => number;

const NULL = Buffer.from('null');

/** Copies values of `json` to `sink`, without the members and items that are not needed. */
export function projectorOf(json: Buffer, need: Need, sink: ByteSink): Project {
  const whole: Project = (at) => {
    if (at === MISSING) {
      sink.copy(NULL);
      return at;
    }
    const end = skipValue(json, at);
    sink.copy(json, at, end);
    return end;
  };
  if (need === 'all') return whole;
  if (need === 'none') {
    return (at) => {
      sink.copy(NULL);
      return at === MISSING ? at : skipValue(json, at);
    };
  }

  const item = need.items && projectorOf(json, need.items, sink);
  const value = need.values && projectorOf(json, need.values, sink);
  const fields = Array.from(need.fields ?? [], ([key, own]) => ({
    isKey: keyTest(json, key),
    project: projectorOf(json, either(own, need.values), sink),
  }));
  const memberAt = (keyStart: number): Project | undefined => {
    for (const { isKey, project } of fields) if (isKey(keyStart)) return project;
    return value;
  };
  const visit = (keyStart: number, start: number): number => {
    const project = keyStart === start ? item : memberAt(keyStart);
    if (!project) return skipValue(json, start);
    if (!isOpener(sink.buffer[sink.length - 1])) sink.byte(Byte.Comma);
    if (keyStart !== start) {
      sink.copy(json, keyStart, skipString(json, keyStart));
      sink.byte(Byte.Colon);
    }
    return project(start);
  };
  return (at) => {
    if (at === MISSING || !isOpener(json[at])) return whole(at);
    sink.byte(json[at] as number);
    const end = skipChildren(json, at, visit);
    sink.byte(json[end - 1] as number);
    return end;
  };
}
