/** A failure that the admin can mend. Its message is printed without a stack trace. */
export class CommandError extends Error {}
