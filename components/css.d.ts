// Declares CSS modules before a first build has written next-env.d.ts.
/// <reference types="next" />
