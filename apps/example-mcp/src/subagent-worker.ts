import { parentPort, workerData } from 'node:worker_threads';
import { writeReport } from './report';

parentPort?.postMessage(await writeReport(workerData.root, workerData.question));
