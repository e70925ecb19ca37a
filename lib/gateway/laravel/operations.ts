import type { Capability } from '@/lib/contract/capabilities';
import type { EndpointKey, endpoints } from '@/lib/contract/table';
import { logIn, logOut } from './account/login';
import { getMe } from './account/me';
import { mailResetLink, resetPassword } from './account/password-reset';
import { editCase } from './cases/edit';
import { getCase } from './cases/get';
import { exportCustomers, listCases, listCustomers } from './cases/lists';
import { getOverview } from './cases/overview';
import { assignCase, listNextStatuses, updateStatus } from './cases/pipeline';
import { submitApplication } from './cases/submit';
import type { Operation } from './context';
import { downloadProfile, downloadZip } from './documents/downloads';
import { openDocument } from './documents/open';
import { uploadDocument } from './documents/upload';
import { countUnread, listNotifications, markRead } from './notifications';
import { verifyReferral } from './referral';
import { findWrite } from './repeats';
import { checkHealth, getBusiness, getCapabilities } from './service';
import { createBranch, getBranch, listBranches } from './team/branches';
import { createUser, editUser } from './team/save-user';
import { getUser, listForPicker, listUsers } from './team/users';

type BasicKey = {
  [Key in EndpointKey]: (typeof endpoints)[Key] extends { feature: Capability } ? never : Key;
}[EndpointKey];

/** Every call without a feature must be here. Of the others, only the business can come from the settings. */
export const operations: { [Key in BasicKey | 'GET /business']: Operation<Key> } = {
  'GET /health': checkHealth,
  'GET /capabilities': getCapabilities,
  'GET /writes': findWrite,
  'GET /business': getBusiness,

  'POST /login': logIn,
  'POST /logout': logOut,
  'GET /me': getMe,
  'POST /password/email': mailResetLink,
  'POST /password/reset': resetPassword,

  'GET /verify-referral': verifyReferral,
  'POST /loans': submitApplication,
  'GET /loans': listCases,
  'GET /my-cases': listCases,
  'GET /loans/overview': getOverview,
  'GET /customers': listCustomers,
  'GET /loans/toExcel': exportCustomers,
  'GET /loans/{id}': getCase,
  'PUT /loans/{id}': editCase,
  'GET /loans/{id}/status': listNextStatuses,
  'PATCH /loans/{id}/update-status': updateStatus,
  'PATCH /loans/{id}/assign-case': assignCase,

  'POST /loans/upload-document': uploadDocument,
  'GET /documents/{id}': openDocument,
  'GET /loans/{id}/download-document': downloadZip,
  'GET /loan/{id}/pdf': downloadProfile,

  'GET /branches': listBranches,
  'GET /branches/{id}': getBranch,
  'POST /branches': createBranch,
  'GET /users': listUsers,
  'GET /users/{id}': getUser,
  'POST /users': createUser,
  'PUT /users/{id}': editUser,
  'GET /assignee': listForPicker,
  'GET /agent': listForPicker,

  'GET /notifications': listNotifications,
  'GET /notifications/unread/count': countUnread,
  'POST /notifications/read/all': markRead,
  'POST /notifications/{id}/read': markRead,
};
