// For `node --require`: the process and its threads are told that their container has 512 MiB.
// At its exit, the process writes its peak memory to stderr.
const threads = require('node:worker_threads');

const pretend = () => {
  process.constrainedMemory = () => 512 * 2 ** 20;
};
pretend();
threads.Worker = class extends threads.Worker {
  constructor(script, options) {
    super(`(${pretend})();${script}`, options);
  }
};
process.on('exit', () => console.error(`peak KiB: ${process.resourceUsage().maxRSS}`));
