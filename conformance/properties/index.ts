import type { Case } from '../cases/case.js';
import { LAWS } from './laws.js';
import { STATEFUL } from './stateful.js';

export const CASES: Case[] = [...LAWS, ...STATEFUL];
