import { Router } from 'express';
import { keepersOfPhoto } from '../../db/moderation/photos.ts';
import { insertPhoto, readPhoto } from '../../db/photos.ts';
import { MAX_PHOTO_MB } from '../../shared/listing/kinds.ts';
import { photoView } from '../../shared/listing/photos.ts';
import { photoSchema } from '../../shared/listing/schemas.ts';
import { DAY_MS } from '../../shared/time.ts';
import { identify, requireUser } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { holdersOf, spend, type Limit } from '../http/limits.ts';
import { notFound } from '../http/problem.ts';
import { parseId, route, type Route } from '../http/route.ts';
import { Turns } from '../http/turns.ts';
import { readUpload, type UploadKind } from '../http/upload.ts';
import { preparePhoto } from './prepare.ts';

const UPLOADS: Limit = { of: 'photos a day', windowMs: DAY_MS, max: { person: 2_000, address: 6_000 } };

const PHOTO: UploadKind = {
  field: 'photo',
  maxMegabytes: MAX_PHOTO_MB,
  // Reading the largest takes hundreds of megabytes.
  turns: new Turns('photos', { atOnce: 1, waitingEach: 32 }),
};

export const photoRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/photos',
      summary: 'Upload a JPEG, PNG, WebP, AVIF or HEIC photo',
      upload: PHOTO.field,
      allowsSuspended: true,
      replies: { 201: photoSchema },
    },
    async (context, call) => {
      const { db } = context;
      const ownerId = requireUser(call.caller);
      await spend(db, UPLOADS, holdersOf(call.caller));
      const id = call.requestId;
      await insertPhoto(db, { id, ownerId, ...(await readUpload(context, call, PHOTO, preparePhoto)) });
      return [201, photoView(id)];
    },
  ),
];

/** Open to whoever has the id, since a listing's photos are shown on other sites too, until the goods are taken down. */
export function servePhotos(context: ApiContext): Router {
  return Router().get('/api/photos/:id', async (request, response) => {
    const id = parseId(request.params.id);
    const keepers = await keepersOfPhoto(context.db, id);
    if (keepers) {
      const { isOperator, userId } = await identify(context, request);
      if (!isOperator && !keepers.includes(userId ?? '')) throw notFound('photo');
    }
    const jpeg = await readPhoto(context.db, id, request.query.size === 'thumbnail' ? 'thumbnail' : 'full');
    if (!jpeg) throw notFound('photo');
    const caching = keepers ? 'no-store' : 'public, max-age=31536000, immutable';
    response.type('jpeg').set('Cache-Control', caching).send(jpeg);
  });
}
