import type { Language } from '../language';
import { stages } from '../statuses';

/** One for each stage, and one each that asks for documents, a signature and a payment. */
export const messageKinds = [...stages, 'closed', 'documents', 'agreement', 'invoice'] as const;

export type MessageKind = (typeof messageKinds)[number];

/** What can wait for the client behind their IC. A receipt is only ever mailed about. */
export type PaperKind = 'agreement' | 'invoice' | 'receipt';

export const messageLabels: Record<MessageKind, string> = {
  received: 'Received',
  preparing: 'Being prepared',
  bank: 'With the bank',
  approved: 'Approved',
  paid: 'Paid out',
  closed: 'Closed',
  documents: 'Documents needed',
  agreement: 'Agreement to sign',
  invoice: 'Invoice to pay',
};

type Texts = Record<MessageKind | PaperKind, string>;

/** Ends each text with the link, and the advice to keep that private. */
function withLink(advice: string, openings: Texts): Texts {
  return Object.fromEntries(
    Object.entries(openings).map(([kind, text]) => [kind, `${text}\n{link}\n\n${advice}`]),
  ) as Texts;
}

/** They name nobody and no amount, because a number or an address may have been mistyped. */
export const standardTexts: Record<Language, Texts> = {
  en: withLink('This link is yours alone. Please do not pass it on.', {
    received: 'Hello! We have your loan application #{case}. You can see how it is going here:',
    preparing: 'Hello! We are preparing your loan application #{case} for the bank. You can see how it is going here:',
    bank: 'Hello! Your loan application #{case} has gone to the bank, and we are following it up. You can see how it is going here:',
    approved:
      'Good news! Your loan application #{case} has been approved. Your advisor will take you through the next steps. You can follow them here:',
    paid: 'Good news! The loan for your application #{case} has been paid out. Thank you for choosing us. You can see it here:',
    closed:
      'Hello! Your loan application #{case} has been closed. If you would like to take it up again, please tell your advisor. You can see it here:',
    documents: 'Hello! For your loan application #{case} we still need:\n{documents}\n\nPlease upload here:',
    agreement: 'Hello! The service agreement for your loan application #{case} is ready. Please read and sign it here:',
    invoice:
      'Hello! There is an invoice to pay for your loan application #{case}. You can see it, and send your payment slip, here:',
    receipt: 'Thank you! We have received your payment for loan application #{case}. Your receipt is here:',
  }),
  ms: withLink('Pautan ini untuk anda sahaja. Jangan kongsikannya dengan orang lain.', {
    received: 'Salam sejahtera! Permohonan pinjaman anda #{case} telah kami terima. Semak perkembangannya di sini:',
    preparing:
      'Salam sejahtera! Kami sedang menyediakan permohonan pinjaman anda #{case} untuk pihak bank. Semak perkembangannya di sini:',
    bank: 'Salam sejahtera! Permohonan pinjaman anda #{case} telah dihantar kepada bank dan kami sedang membuat susulan. Semak perkembangannya di sini:',
    approved:
      'Berita baik! Permohonan pinjaman anda #{case} telah diluluskan. Penasihat anda akan menerangkan langkah seterusnya. Ikutinya di sini:',
    paid: 'Berita baik! Wang pinjaman bagi permohonan anda #{case} telah dikeluarkan. Terima kasih kerana memilih kami. Lihat di sini:',
    closed:
      'Salam sejahtera! Permohonan pinjaman anda #{case} telah ditutup. Jika anda ingin meneruskannya, sila maklumkan kepada penasihat anda. Lihat di sini:',
    documents:
      'Salam sejahtera! Untuk permohonan pinjaman anda #{case}, kami masih memerlukan:\n{documents}\n\nSila muat naik di sini:',
    agreement:
      'Salam sejahtera! Perjanjian perkhidmatan bagi permohonan pinjaman anda #{case} sudah sedia. Sila baca dan tandatanganinya di sini:',
    invoice:
      'Salam sejahtera! Ada invois yang perlu dibayar bagi permohonan pinjaman anda #{case}. Lihat invois dan hantar slip bayaran anda di sini:',
    receipt: 'Terima kasih! Bayaran anda bagi permohonan pinjaman #{case} telah kami terima. Resit anda ada di sini:',
  }),
  zh: withLink('此链接仅供您本人使用，请勿转发。', {
    received: '您好！我们已收到您的贷款申请 #{case}。您可以在这里查看进度：',
    preparing: '您好！我们正在为您准备贷款申请 #{case}，以便提交银行。您可以在这里查看进度：',
    bank: '您好！您的贷款申请 #{case} 已提交银行，我们正在跟进。您可以在这里查看进度：',
    approved: '好消息！您的贷款申请 #{case} 已获批准。您的顾问会向您说明接下来的步骤。您可以在这里查看进度：',
    paid: '好消息！您的贷款申请 #{case} 已放款。感谢您选择我们。您可以在这里查看：',
    closed: '您好！您的贷款申请 #{case} 已结束。如想继续办理，请联系您的顾问。您可以在这里查看：',
    documents: '您好！您的贷款申请 #{case} 还需要以下文件：\n{documents}\n\n请在这里上传：',
    agreement: '您好！您的贷款申请 #{case} 的服务协议已准备好。请在这里阅读并签署：',
    invoice: '您好！您的贷款申请 #{case} 有一张发票待付。您可以在这里查看并上传付款凭证：',
    receipt: '谢谢！我们已收到您的贷款申请 #{case} 的付款。收据在这里：',
  }),
};
