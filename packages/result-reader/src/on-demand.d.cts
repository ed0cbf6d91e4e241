export function loadCsvParser(): typeof import('papaparse');
export function loadYamlParser(): typeof import('js-yaml');
/** The source of `runtime/worker.ts`, with all that it needs. */
export function loadWorkerScript(): string;
