export function loadCsvParser(): typeof import('papaparse');
export function loadYamlParser(): typeof import('js-yaml');
