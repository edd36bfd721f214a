// The types of failure that activities throw and workflows tell apart.

/** The provider said no, and would say so again. */
export const PROVIDER_REFUSED = 'ProviderRefused';
/** No usable answer came. The call may still have taken effect. */
export const PROVIDER_UNAVAILABLE = 'ProviderUnavailable';
/** A person asked for a step that is out of order. The API answers 409 with the message. */
export const STEP_REFUSED = 'StepRefused';
/** An activity failed in a way that no retry will mend. Its workflow fails, and is started again from its rows. */
export const OUR_BUG = 'OurBug';
