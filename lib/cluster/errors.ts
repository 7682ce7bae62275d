/** Something in or about the cluster that the message explains in full. */
export class ClusterError extends Error {}

export const messageOf = (error: unknown): string => String((error as Error | undefined)?.message ?? error);
