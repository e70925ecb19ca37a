import { documentLabels } from '../application/labels';
import type { DocumentType } from '../documents';
import type { Language } from '../language';
import { fillTemplate } from '../text';
import { chineseDocumentNames, malayDocumentNames } from './document-names';
import type { RequestNote } from './requests';
import { type MessageKind, type PaperKind, standardTexts } from './standard-texts';

const en = {
  trackingSubject: 'Your loan application #{case}',
  requestSubject: 'Documents needed for your loan application #{case}',
  reminderSubject: 'Reminder: documents needed for your loan application #{case}',
  newsSubject: 'News of your loan application #{case}',
  overdueSubject: 'Reminder: the invoice for your loan application #{case} is overdue',
  paperSubjects: {
    agreement: 'Please sign the agreement for your loan application #{case}',
    invoice: 'The invoice for your loan application #{case}',
    receipt: 'The receipt for your loan application #{case}',
  },
  again: '{document} (please send it again)',
  nudge:
    'Hello! You started a loan application and have not sent it yet. Your answers are saved. Open this link on the same phone to continue, or reply here if I can help:',
  invitation:
    'Hello! Here is your link to apply for a loan. It takes five short steps on your phone. Please have your IC at hand:',
  documents: documentLabels,
};

const wording: Record<Language, typeof en> = {
  en,
  ms: {
    trackingSubject: 'Permohonan pinjaman anda #{case}',
    requestSubject: 'Dokumen diperlukan untuk permohonan pinjaman anda #{case}',
    reminderSubject: 'Peringatan: dokumen diperlukan untuk permohonan pinjaman anda #{case}',
    newsSubject: 'Berita tentang permohonan pinjaman anda #{case}',
    overdueSubject: 'Peringatan: invois bagi permohonan pinjaman anda #{case} sudah lewat',
    paperSubjects: {
      agreement: 'Sila tandatangani perjanjian bagi permohonan pinjaman anda #{case}',
      invoice: 'Invois bagi permohonan pinjaman anda #{case}',
      receipt: 'Resit bagi permohonan pinjaman anda #{case}',
    },
    again: '{document} (sila hantar semula)',
    nudge:
      'Salam sejahtera! Anda telah memulakan permohonan pinjaman tetapi belum menghantarnya. Jawapan anda telah disimpan. Buka pautan ini pada telefon yang sama untuk menyambung, atau balas di sini jika anda perlukan bantuan:',
    invitation:
      'Salam sejahtera! Ini pautan anda untuk memohon pinjaman, dalam lima langkah ringkas melalui telefon. Sila sediakan kad pengenalan anda:',
    documents: malayDocumentNames,
  },
  zh: {
    trackingSubject: '您的贷款申请 #{case}',
    requestSubject: '您的贷款申请 #{case} 需要补交文件',
    reminderSubject: '提醒：您的贷款申请 #{case} 需要补交文件',
    newsSubject: '您的贷款申请 #{case} 有新进展',
    overdueSubject: '提醒：您的贷款申请 #{case} 的发票已逾期',
    paperSubjects: {
      agreement: '请签署贷款申请 #{case} 的服务协议',
      invoice: '您的贷款申请 #{case} 的发票',
      receipt: '您的贷款申请 #{case} 的收据',
    },
    again: '{document}（请重新提交）',
    nudge:
      '您好！您的贷款申请还没有提交，已填写的内容都已保存。请用同一部手机打开此链接继续填写；如需帮助，请直接回复：',
    invitation: '您好！这是您申请贷款的链接，用手机五个简单步骤即可完成。请准备好身份证：',
    documents: chineseDocumentNames,
  },
};

interface Recipient {
  id: number;
  url: string;
  language: Language;
}

interface Wanted {
  type: DocumentType;
  notes: RequestNote[];
  again: boolean;
}

/** A mail always has the standard text, since nobody reads it over before it goes. */
export interface Message {
  subject: string;
  text: string;
}

const noteLines = (notes: RequestNote[] = []) =>
  notes.map(({ text, file_name }) => (file_name ? `${file_name}: ${text}` : text)).join('\n');

/** What stands for `{documents}`. */
export function documentList(language: Language, wanted: Wanted[]): string {
  const words = wording[language];
  const lines = wanted.flatMap(({ type, notes, again }, index) => {
    const document = words.documents[type];
    const line = `• ${again ? fillTemplate(words.again, { document }) : document}`;
    // Types that were asked for together share their note, which then follows the last of them.
    const note = noteLines(notes);
    return note && (again || note !== noteLines(wanted[index + 1]?.notes)) ? [line, note] : line;
  });
  return lines.join('\n');
}

function compose(
  { id, url, language }: Recipient,
  subject: string,
  kind: MessageKind | PaperKind,
  wanted: Wanted[] = [],
): Message {
  const values = { case: id, link: url, documents: documentList(language, wanted) };
  return { subject: fillTemplate(subject, values), text: fillTemplate(standardTexts[language][kind], values) };
}

export const trackingMessage = (to: Recipient) => compose(to, wording[to.language].trackingSubject, 'received');

export const requestMessage = (to: Recipient, wanted: Wanted[]) =>
  compose(to, wording[to.language].requestSubject, 'documents', wanted);

export const reminderMessage = (to: Recipient, wanted: Wanted[]) =>
  compose(to, wording[to.language].reminderSubject, 'documents', wanted);

export const stageMessage = (to: Recipient, stage: 'approved' | 'paid') =>
  compose(to, wording[to.language].newsSubject, stage);

export const paperMessage = (to: Recipient, kind: PaperKind) =>
  compose(to, wording[to.language].paperSubjects[kind], kind);

export const overdueMessage = (to: Recipient) => compose(to, wording[to.language].overdueSubject, 'invoice');

export function nudgeText(language: Language, formLink: string): string {
  return `${wording[language].nudge}\n${formLink}`;
}

export function invitationText(language: Language, formLink: string): string {
  return `${wording[language].invitation}\n${formLink}`;
}
