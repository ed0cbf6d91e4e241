export function loadCsvParser(): typeof import('papaparse');
export function loadXmlParser(): typeof import('@rgrove/parse-xml');
export function loadYamlParser(): typeof import('js-yaml');
export function loadMarkdownParser(): typeof import('markdown-it').default;
/** The source of `runtime/worker.ts`, with all that it imports, and jq's wasm in base64. */
export function loadWorkerScript(): { script: string; wasm: string };
export function loadHtmlParser(): typeof import('htmlparser2');
