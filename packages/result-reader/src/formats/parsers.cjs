// A parser is loaded when a result first needs it. Only `require` can do that without waiting, in a
// way that bundlers follow, so this one file is CommonJS.
exports.loadCsvParser = () => require('papaparse');
exports.loadYamlParser = () => require('js-yaml');
