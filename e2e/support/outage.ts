/** A retry can be a minute away, and on kind the cluster's DNS remembers a missing server for half a minute. */
export const afterOutage = { timeout: 120_000 };
