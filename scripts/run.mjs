// Usage: node scripts/run.mjs FILE.ts [ARGUMENTS]. Installs what is missing first.
import { launch, report } from '../cli/bootstrap.mjs';

const [file = ''] = process.argv.splice(2, 1);
launch(file).catch(report);
