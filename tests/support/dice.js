/** Whole numbers below a bound, the same for each seed. */
export function dice(seed) {
  return (below) =>
    Math.floor(((seed = (seed * 48271 + 11) % 2147483647) / 2147483647) * 1e6) % below;
}
