/** Below this range a number is printed with an exponent. Above it, doubles run out of digits. */
enum Size {
  Min = 1e-6,
  Max = 1e15,
}

/** The powers of ten that a double holds exactly. The last lifts `Size.Min` above 2^53. */
const POWERS = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));
const MAX_DECIMALS = POWERS.length - 1;

/** The length of `JSON.stringify(value)`. Everyday numbers are counted without being printed. */
export function countNumber(value: number): number {
  const size = Math.abs(value);
  if (!(size < Size.Max) || (size < Size.Min && size > 0)) return JSON.stringify(value).length;
  let bytes = value < 0 ? 2 : 1;
  for (let power = 10; power <= size; power *= 10) bytes++;
  return Math.floor(size) === size ? bytes : bytes + 1 + countDecimals(size);
}

/** A number is printed with the fewest decimals that read back as itself. */
function countDecimals(size: number): number {
  let decimals = 2;
  while (decimals < MAX_DECIMALS && !readsBack(size, decimals)) decimals += 2;
  return readsBack(size, decimals - 1) ? decimals - 1 : decimals;
}

/**
 * Dividing two exact doubles rounds just as parsing does, so the test is exact below 2^53. From
 * there on, decimals lie closer together than doubles, and the nearest always reads back.
 */
function readsBack(size: number, decimals: number): boolean {
  const scale = POWERS[decimals] as number;
  const scaled = size * scale;
  const below = Math.floor(scaled);
  return scaled >= 2 ** 53 || below / scale === size || (below + 1) / scale === size;
}
