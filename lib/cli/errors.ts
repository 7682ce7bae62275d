/** A failure that its message explains in full. The command exits 1. */
export class CommandError extends Error {}
