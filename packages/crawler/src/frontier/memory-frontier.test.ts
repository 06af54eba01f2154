import { frontierContract } from '../../test/frontier-contract.js';
import { MemoryFrontier } from './memory-frontier.js';

frontierContract(async (now) => new MemoryFrontier({ now }));
