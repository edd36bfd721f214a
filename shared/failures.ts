// The types of failure that activities throw and workflows tell apart.

/** The provider said no, and would say so again. */
export const PROVIDER_REFUSED = 'ProviderRefused';
/** No usable answer came. The call may still have taken effect. */
export const PROVIDER_UNAVAILABLE = 'ProviderUnavailable';
/** The provider does not accept our keys. Nothing took effect, and the same call works once the operator mends them. */
export const PROVIDER_KEY_REFUSED = 'ProviderKeyRefused';
/** The site's balance at the provider is short. Nothing took effect, and the same call works once there are funds. */
export const PROVIDER_LOW_BALANCE = 'ProviderLowBalance';
/** A person asked for a step that is out of order. The API answers 409 with the message. */
export const STEP_REFUSED = 'StepRefused';
/** An activity failed in a way that no retry will mend. Its workflow fails, and is started again from its rows. */
export const OUR_BUG = 'OurBug';
