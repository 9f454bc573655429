import { CITIES } from './words.js';

export interface Order {
  readonly id: number;
  readonly city: string;
  readonly quantity: number;
}

/** The table `orders` as a program would hold it. Both sides are timed making it, so this does next to no work. */
export function orderObjects(count: number): Order[] {
  return Array.from({ length: count }, (_, id) => ({
    id,
    city: CITIES[id % CITIES.length],
    quantity: 1 + (id % 19),
  }));
}
