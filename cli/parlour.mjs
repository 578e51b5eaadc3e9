#!/usr/bin/env node
import { launch, report } from './bootstrap.mjs';

// npm moves to the package's folder; file arguments are relative to where the command was typed.
if (process.env.npm_lifecycle_event === 'parlour' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

launch('cli/main.ts', 'dist/main.js').catch(report);
