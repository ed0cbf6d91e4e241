// For the other context-budget packages. Any release may change it.
export { isRef } from './names';
