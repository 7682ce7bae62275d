export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export const round = (value, digits = 2) => Number(value.toFixed(digits));

/** The median and the range. */
export const spread = (values, digits = 2) => ({
  median: round(median(values), digits),
  least: round(Math.min(...values), digits),
  most: round(Math.max(...values), digits),
});
