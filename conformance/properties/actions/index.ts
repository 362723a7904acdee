/** Every move of a random program. */
import type { Action } from './action.js';
import { ALIAS_ACTIONS } from './aliases.js';
import { CLIENT_ACTIONS } from './client.js';
import { DRAW_ACTIONS } from './draws.js';
import { ERROR_ACTIONS } from './errors.js';
import { LIST_ACTIONS } from './lists.js';
import { QUERY_ACTIONS } from './queries.js';
import { SERVER_ACTIONS } from './server.js';

const TABLE = {
  ...DRAW_ACTIONS,
  ...CLIENT_ACTIONS,
  ...SERVER_ACTIONS,
  ...QUERY_ACTIONS,
  ...ERROR_ACTIONS,
  ...LIST_ACTIONS,
  ...ALIAS_ACTIONS,
};

export type ActionName = keyof typeof TABLE;
export const ACTIONS: Readonly<Record<string, Action>> = TABLE;
