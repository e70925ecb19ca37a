import { hqRoles, type Role, roles } from './roles';

export const paths = {
  login: '/portal',
  forgotPassword: '/portal/forgot-password',
  dashboard: '/portal/dashboard',
  reports: '/portal/dashboard/reports',
  owed: '/portal/dashboard/owed',
  commissions: '/portal/dashboard/commissions',
  applications: '/portal/application',
  userManage: '/portal/user-manage',
  invitations: '/portal/user-manage/invitations',
  myCases: '/portal/my-cases',
  unfinished: '/portal/my-cases/unfinished',
  prospects: '/portal/my-cases/prospects',
  newProspect: '/portal/my-cases/prospects/new',
  fillIn: '/portal/fill-in',
  notifications: '/portal/notifications',
  customers: '/portal/customer-profile',
  profile: '/portal/profile',
  changePassword: '/portal/profile/change-password',
  secondFactor: '/portal/profile/two-step',
  secondFactorRequired: '/portal/two-step',
  devices: '/portal/profile/devices',
  lenders: '/portal/profile/lenders',
  business: '/portal/profile/firm/business',
  agreement: '/portal/profile/firm/agreement',
  billing: '/portal/profile/firm/billing',
  commissionRates: '/portal/profile/firm/commissions',
  messages: '/portal/profile/firm/messages',
  teamSecondFactor: '/portal/profile/firm/two-step',
  trail: '/portal/profile/firm/access-trail',
  retention: '/portal/profile/firm/retention',
  background: '/portal/profile/firm/background',
  import: '/portal/profile/firm/import',
  notAllowed: '/portal/not-allowed',
} as const;

export const caseModes = ['edit', 'my-cases'] as const;

export type CaseMode = (typeof caseModes)[number];

export const casePath = (mode: CaseMode, id: number) => `${paths.applications}/${mode}/${id}`;

export const caseDocumentsPath = (id: number) => `${paths.applications}/view-documents/${id}`;

export const caseDeskPath = (id: number) => `${paths.applications}/desk/${id}`;

export const prospectPath = (id: number) => `${paths.prospects}/${id}`;

export const earningsPath = (userId: number) => `${paths.commissions}/${userId}`;

export const statementPath = (userId: number, month: string) => `${paths.commissions}/${userId}/${month}`;

export const branchAgentsPath = (branchId: number) => `${paths.userManage}/agent/${branchId}`;

/** An applicant's link or an invitation, whose address is its key. Whatever follows gets the page for a wrong one. */
export const PRIVATE_LINK = /^\/(track|continue|join)(\/|$)/;

const PUBLIC_PAGES = [
  PRIVATE_LINK,
  /^\/portal(\/forgot-password|\/reset-password)?$/,
  /^\/reset-password(\/[^/]+)?$/,
  /^\/new-application$/,
  /^\/setup$/,
];

const RESTRICTED_PAGES: [RegExp, readonly Role[]][] = [
  [/^\/portal\/application$/, [...hqRoles, 'manager']],
  [/^\/portal\/user-manage(\/|$)/, ['master', 'manager']],
  [/^\/portal\/customer-profile$/, ['master']],
  [/^\/portal\/profile\/firm\//, ['master']],
];

export function isPublicPage(path: string): boolean {
  return PUBLIC_PAGES.some((pattern) => pattern.test(path));
}

/** Decides the tab bar too. */
export function mayOpenPage(role: Role, path: string): boolean {
  const allowed = RESTRICTED_PAGES.find(([pattern]) => pattern.test(path))?.[1] ?? roles;
  return allowed.includes(role);
}

export function loginPath(returnTo: string): string {
  return `${paths.login}?next=${encodeURIComponent(returnTo)}`;
}

/** Only ever a page of the portal, so a crafted link cannot send anyone elsewhere. */
export function pathAfterLogin(next: string | undefined): string {
  return next && /^\/portal\/[a-z][\w\-/]*(\?[\w\-.~%&=+,*]*)?$/.test(next) ? next : paths.dashboard;
}
