/** The build of the worker script puts the file's bytes here, in base64. */
declare module 'jq-wasm/jq.wasm?base64' {
  const base64: string;
  export default base64;
}
