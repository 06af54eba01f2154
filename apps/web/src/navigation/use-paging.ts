import { wholeNumber } from './address.js';
import { useAddress } from './use-address.js';

/** The part of a list that the address asks for. */
export function usePaging(limit = 20): { limit: number; offset: number } {
  const page = wholeNumber(useAddress().parameters.get('page')) || 1;
  return { limit, offset: (page - 1) * limit };
}
