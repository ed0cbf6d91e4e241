// What is large is loaded when a result first needs it. Only `require` can do that without waiting,
// in a way that bundlers follow, so this one file is CommonJS.
exports.loadCsvParser = () => require('papaparse');
exports.loadHtmlParser = () => require('htmlparser2');
exports.loadXmlParser = () => require('@rgrove/parse-xml');
exports.loadYamlParser = () => require('js-yaml');
// This build is one file, where the default one loads five packages.
exports.loadMarkdownParser = () => require('markdown-it/browser');
// This file lies directly in `src`, so the paths are the same from there and from `dist`.
exports.loadWorkerScript = () => require('../dist/worker.cjs');
