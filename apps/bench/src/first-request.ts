// Prints the ms that the first request of the named chat takes in this process.
import { CHATS } from './long-chat';

const request = CHATS.find(({ name }) => name === process.argv[2])?.chatOf(15_000);
const start = performance.now();
await request?.();
console.log(performance.now() - start);
