import { Router, type Request } from 'express';
import type { Act } from '../../db/operator/audit-log.ts';
import { identify, requireUser } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { notFound, Problem } from '../http/problem.ts';
import type { Call } from '../http/route.ts';

/** To anyone else the console is not there, whatever else is wrong with their request. So this comes before every other check. */
export function guardConsole(context: ApiContext): Router {
  const isOperator = (request: Request): Promise<boolean> =>
    identify(context, request).then(
      (caller) => caller.isOperator,
      (error: unknown) => (error instanceof Problem && error.status < 500 ? false : Promise.reject(error)),
    );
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
