export type SignInStep = 'signUp' | 'signIn' | 'google' | 'reset' | 'newPassword';

/** What the account dialog shows. */
export type Step = 'overview' | 'delete' | SignInStep;
