export const SIGN_IN_FIRST = 'Sign in first. POST /api/auth/sign-in/anonymous makes a guest.';
