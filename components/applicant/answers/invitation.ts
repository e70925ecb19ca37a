import type { Answer } from '@/lib/contract/calls';
import type { Draft, SentDraft } from '@/lib/contract/endpoints/applicant/drafts';
import type { Business } from '@/lib/contract/endpoints/firm/business';
import type { CalendarDate } from '@/lib/domain/calendar';
import { formatPhone } from '@/lib/domain/phone';
import { type NoticeText, standardPrivacyNotice } from '@/lib/domain/privacy-notice';

export interface Notice extends NoticeText {
  version?: number;
  /** Set when the wording is the standard one, which can then be shown in other languages too. */
  standard?: { name?: string; contact?: string };
}

/** What a verified link tells the form. */
export interface Invitation {
  referral: string;
  today: CalendarDate;
  notice: Notice;
  businessPhone: string | null;
  /** Whether the backend takes the fields that are beyond the spec. */
  asksIncome?: boolean;
  /** Whether the answers are saved on the server as they are given. */
  keepsDrafts?: boolean;
  /** What this device has saved there. */
  draft?: Draft | null;
  /** Without a draft: what this device's last one became. */
  sent?: SentDraft;
  /** The link is a prospect's, whose name and phone a blank form starts with. */
  prospect?: { token: string; entries: Answer<'GET /prospect-links/{token}'>['data'] };
  /** The draft on this device is not that prospect's. */
  holdsAnother?: boolean;
  /** An agent fills in the form, with the client beside them. */
  forClient?: boolean;
}

export function invitationFrom(referral: string, business: Business | undefined, today: CalendarDate): Invitation {
  return { referral, today, notice: noticeOf(business), businessPhone: business?.phone ?? null };
}

/** An existing backend may not say whose it is. */
export function noticeOf(business: Business | undefined): Notice {
  if (!business) {
    const from = (name: string) => standardPrivacyNotice({ name, phone: null, email: null });
    return { en: from('Your loan advisory firm').en, ms: from('Firma penasihat pinjaman anda').ms, standard: {} };
  }
  const { name, phone, email, privacy_notice } = business;
  if (privacy_notice.en !== standardPrivacyNotice(business).en) return privacy_notice;
  const contact = [phone && formatPhone(phone), email].filter(Boolean).join(', ');
  // Settings that cannot be edited are those of an existing backend, which keeps no versions for a number to name.
  const version = business.version === undefined ? undefined : privacy_notice.version;
  return { ...privacy_notice, version, standard: { name, contact } };
}
