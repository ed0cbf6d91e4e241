import { Entry, encodeText } from '@x/budget-core';
import { createAsyncResultStore, joinPages } from '@x/result-store';
import { newFolder } from '@x/testing/folder';
import { describeStoreBehaviour } from '@x/testing/store-behaviour';
import { createDiskBackend } from '../src';

describeStoreBehaviour({
  createStore: (limits) =>
    createAsyncResultStore({ backend: createDiskBackend(newFolder()), ...limits }),
  createEntry: (text: string) => new Entry('text', encodeText(text)),
  joinPages,
});
