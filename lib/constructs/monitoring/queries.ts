/** PromQL that the alerts and the dashboard share. `here` is the matcher for the installation's namespace. */

export const WINDOW = '15m';

/**
 * How much a counter grew in the window, summed by `labels`. The exporter makes a series at its first event, which
 * `increase` alone would miss, so a new series counts whole.
 */
export function growth(counter: string, labels = ''): string {
  const each = `(${counter} unless ${counter} offset ${WINDOW}) or round(increase(${counter}[${WINDOW}]))`;
  return `sum by (${labels}) (${each})`;
}

/** Drops what Nodepool reports for an availability zone, or for a provider whose launcher no longer runs. */
export const ofLiveProviders = (query: string, here: string): string =>
  `(${query}) and on (provider) nodepool_max_servers{${here}}`;

export const openLauncherRequests = (here: string): string =>
  `zuul_launcher_requests{${here},state=~"requested|accepted"}`;
