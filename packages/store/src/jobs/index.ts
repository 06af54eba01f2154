export { readJob, readJobs, type StoredJob, writeJob } from './jobs.js';
