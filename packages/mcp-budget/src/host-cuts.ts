// Whether a host gives a result to the model uncut. Each host measures another thing, in another
// unit. `docs/hosts.md` says how these limits were found.
import { utf8Bytes } from '@x/budget-core';

/** A tool result, in the forms from which hosts build what the model reads. */
interface Written {
  /** One for each block of content. */
  texts: string[];
  /** The JSON of the structured content. */
  structured: string | undefined;
  /** The JSON of the whole result. */
  json(): string;
  isError: boolean;
  /** The size that the tool declares to Claude Code, or 0. */
  declaredChars: number;
}

export type IsUncut = (result: Written) => boolean;

export const claudeCode: IsUncut = ({ texts, structured, isError, declaredChars }) =>
  isError
    ? texts.join('\n').length <= 11_024
    : (structured ?? texts.join('')).length <= (declaredChars || 50_000);

export const openCode: IsUncut = ({ texts, structured = '' }) => {
  const text = texts.length > 0 ? texts.join('\n\n') : structured;
  return utf8Bytes(text) <= 51_200 && text.split('\n').length <= 2000;
};

export const geminiCli: IsUncut = ({ texts }) => {
  const text = texts.map((own) => `<untrusted_context>\n${own}\n</untrusted_context>`).join('\n');
  return utf8Bytes(text) <= 65_536 && (texts.length > 1 || text.length <= 40_000);
};

export const pi: IsUncut = ({ texts, structured = '' }) =>
  utf8Bytes(texts.length > 0 ? texts.join('\n') : structured) <= 20_480;

export const copilotCli: IsUncut = ({ texts, structured, isError }) => {
  const text = texts.join('');
  const shown = structured === undefined || structured === text ? text : `${text}\n\n${structured}`;
  // It puts the server's name, which we do not know, before an error.
  return utf8Bytes(shown) <= (isError ? 20_400 : 20_480);
};

/** The lowest limit of any of its models, less a heading that has the call's duration. */
export const codex: IsUncut = ({ texts, structured }) =>
  utf8Bytes(structured ?? texts.join('\n')) <= 11_950;

export const cline: IsUncut = ({ json }) => json().length <= 8000;
