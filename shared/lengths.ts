// Pages read these too. They stand apart from the schemas that use them, which would bring zod into the page.

/** The courier's limits on the first line of an address that it collects from. */
export const PICKUP_LINE = { min: 10, max: 80 };

export const MAX_REMARK_LENGTH = 2_000;
