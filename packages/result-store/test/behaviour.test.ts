import { Entry, encodeText } from '@x/budget-core';
import { describeStoreBehaviour } from '@x/testing/store-behaviour';
import { createResultStore, joinPages } from '../src';

describeStoreBehaviour({
  createStore: createResultStore,
  createEntry: (text: string) => new Entry('text', encodeText(text)),
  joinPages,
});
