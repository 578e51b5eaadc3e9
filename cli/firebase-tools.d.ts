// firebase-tools ships no types. These are the parts that Parlour calls, at the exact version in package.json.

declare module 'firebase-tools/lib/command' {
  type Step = (options: object) => Promise<unknown>;
  export class Command {
    constructor(name: string);
    before(step: Step): this;
    action(step: Step): this;
    runner(): Step;
  }
}

declare module 'firebase-tools/lib/requireConfig' {
  export function requireConfig(options: object): Promise<void>;
}

declare module 'firebase-tools/lib/emulator/controller' {
  export function startAll(options: object): Promise<unknown>;
  export function cleanShutdown(): Promise<void>;
}

declare module 'firebase-tools/lib/emulator/downloadableEmulators' {
  export function get(name: 'firestore'): { instance: import('node:child_process').ChildProcess | null };
  export function getPID(name: 'firestore'): number;
}
