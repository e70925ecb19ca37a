import { updateBusiness } from './details';
import { getLogo, removeLogo, setLogo } from './logo';
import { createNotice, getNotice, listNotices } from './notices';

export const businessOperations = {
  'PUT /business': updateBusiness,
  'GET /business/logo': getLogo,
  'POST /business/logo': setLogo,
  'DELETE /business/logo': removeLogo,
  'GET /privacy-notices': listNotices,
  'GET /privacy-notices/{id}': getNotice,
  'POST /privacy-notices': createNotice,
};
