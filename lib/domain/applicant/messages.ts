import { documentLabels } from '../application/labels';
import type { DocumentType } from '../documents';
import type { Language } from '../language';
import { fillTemplate } from '../text';
import { chineseDocumentNames, malayDocumentNames } from './document-names';
import type { RequestNote } from './requests';

const en = {
  trackingSubject: 'Your loan application #{id}',
  tracking: 'Hello! We have your loan application #{id}. You can see how it is going here:',
  requestSubject: 'Documents needed for your loan application #{id}',
  request: 'Hello! For your loan application #{id} we still need:',
  again: '{document} (please send it again)',
  upload: 'Please upload here:',
  keepPrivate: 'This link is yours alone. Please do not pass it on.',
  nudge:
    'Hello! You started a loan application and have not sent it yet. Your answers are saved. Open this link on the same phone to continue, or reply here if I can help:',
  documents: documentLabels,
};

const wording: Record<Language, typeof en> = {
  en,
  ms: {
    trackingSubject: 'Permohonan pinjaman anda #{id}',
    tracking: 'Salam sejahtera! Permohonan pinjaman anda #{id} telah kami terima. Semak perkembangannya di sini:',
    requestSubject: 'Dokumen diperlukan untuk permohonan pinjaman anda #{id}',
    request: 'Salam sejahtera! Untuk permohonan pinjaman anda #{id}, kami masih memerlukan:',
    again: '{document} (sila hantar semula)',
    upload: 'Sila muat naik di sini:',
    keepPrivate: 'Pautan ini untuk anda sahaja. Jangan kongsikannya dengan orang lain.',
    nudge:
      'Salam sejahtera! Anda telah memulakan permohonan pinjaman tetapi belum menghantarnya. Jawapan anda telah disimpan. Buka pautan ini pada telefon yang sama untuk menyambung, atau balas di sini jika anda perlukan bantuan:',
    documents: malayDocumentNames,
  },
  zh: {
    trackingSubject: '您的贷款申请 #{id}',
    tracking: '您好！我们已收到您的贷款申请 #{id}。您可以在这里查看进度：',
    requestSubject: '您的贷款申请 #{id} 需要补交文件',
    request: '您好！您的贷款申请 #{id} 还需要以下文件：',
    again: '{document}（请重新提交）',
    upload: '请在这里上传：',
    keepPrivate: '此链接仅供您本人使用，请勿转发。',
    nudge:
      '您好！您的贷款申请还没有提交，已填写的内容都已保存。请用同一部手机打开此链接继续填写；如需帮助，请直接回复：',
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

/** For WhatsApp and e-mail alike. It names nobody, because a number or an address may have been mistyped. */
export interface Message {
  subject: string;
  text: string;
}

export function trackingMessage({ id, url, language }: Recipient): Message {
  const { trackingSubject, tracking, keepPrivate } = wording[language];
  return {
    subject: fillTemplate(trackingSubject, { id }),
    text: `${fillTemplate(tracking, { id })}\n${url}\n\n${keepPrivate}`,
  };
}

const noteLines = (notes: RequestNote[] = []) =>
  notes.map(({ text, file_name }) => (file_name ? `${file_name}: ${text}` : text)).join('\n');

export function requestMessage({ id, url, language }: Recipient, wanted: Wanted[]): Message {
  const words = wording[language];
  const lines = wanted.flatMap(({ type, notes, again }, index) => {
    const document = words.documents[type];
    const line = `• ${again ? fillTemplate(words.again, { document }) : document}`;
    // Types that were asked for together share their note, which then follows the last of them.
    const note = noteLines(notes);
    return note && (again || note !== noteLines(wanted[index + 1]?.notes)) ? [line, note] : line;
  });
  const list = [fillTemplate(words.request, { id }), ...lines].join('\n');
  return {
    subject: fillTemplate(words.requestSubject, { id }),
    text: `${list}\n\n${words.upload}\n${url}\n\n${words.keepPrivate}`,
  };
}

export function nudgeText(language: Language, formLink: string): string {
  return `${wording[language].nudge}\n${formLink}`;
}
