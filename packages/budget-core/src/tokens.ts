import { utf8Bytes } from './utf8';

/** A guess at a token count, labelled as one. Budgets are enforced in bytes, never in tokens. */
export interface TokenEstimate {
  estimatedTokens: number;
  method: 'utf8-bytes/4';
}

/** Estimates tokens for display. Dense data such as base64 can take nearly three times as many. */
export function estimateTokens(text: string): TokenEstimate {
  return { estimatedTokens: Math.ceil(utf8Bytes(text) / 4), method: 'utf8-bytes/4' };
}
