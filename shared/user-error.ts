/** A mistake that the person running a command can mend. Its message is a whole clause, shown with no stack. */
export class UserError extends Error {}
