import { Router, type Request } from 'express';
import type { Act } from '../../db/operator/audit-log.ts';
import { callerIfAny, requireUser } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { notFound } from '../http/problem.ts';
import type { Call } from '../http/route.ts';

/** To anyone else the console is not there, whatever else is wrong with their request. So this comes before every other check. */
export function guardConsole(context: ApiContext): Router {
  const isOperator = async (request: Request): Promise<boolean> =>
    (await callerIfAny(context, request))?.isOperator === true;
  return Router()
    .use('/api/operator', async (request, _response, next) =>
      next((await isOperator(request)) ? undefined : notFound('route')),
    )
    .use('/operator', async (request, response, next) => {
      if (await isOperator(request)) return next();
      // The page itself says that nothing is here, and how to sign in.
      response.status(404).sendFile('index.html', { root: context.pagesFolder });
    });
}

export function actOf({ requestId, caller }: Pick<Call, 'requestId' | 'caller'>): Act {
  return { id: requestId, operatorId: requireUser(caller) };
}
