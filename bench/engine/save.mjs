// Prints a workload as a scene file.
import { workload } from './workloads.mjs';

console.log(JSON.stringify(workload(process.argv[2])));
