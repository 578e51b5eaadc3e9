import { buildFunctions, buildSite } from './parts';

await Promise.all([buildSite(), buildFunctions()]);
