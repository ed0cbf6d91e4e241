import { Entry, encodeText } from '@x/budget-core';
import { describeWithRedis } from '@x/testing/redis';
import { describeStoreBehaviour } from '@x/testing/store-behaviour';
import { useRedis } from './server';

describeWithRedis('the asynchronous store on Redis', () => {
  describeStoreBehaviour({
    createStore: useRedis().createStore,
    createEntry: (text: string) => new Entry('text', encodeText(text)),
  });
});
