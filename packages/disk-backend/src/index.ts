export { createDiskBackend, type DiskBackend } from './backend';
export type { RecordSummary } from './record';
