// For the other context-budget packages. Any release may change it.
export { derivedRef, isRef } from './names';
