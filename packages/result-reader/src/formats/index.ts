import type { DataFormat, TextFormat } from './format';

/** In the order in which they are tried. */
export const DATA_FORMATS: readonly DataFormat[] = [];

export const TEXT_FORMATS: readonly TextFormat[] = [];
