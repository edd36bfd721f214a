/** A mistake that the person running a command can mend. It is shown as one line, with no stack. */
export class UserError extends Error {}
