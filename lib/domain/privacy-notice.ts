import { formatPhone } from './phone';

export interface BusinessContact {
  name: string;
  phone: string | null;
  email: string | null;
}

/** Plain text, with a blank line between paragraphs. The Personal Data Protection Act wants both languages. */
export interface NoticeText {
  en: string;
  ms: string;
}

export function standardPrivacyNotice({ name, phone, email }: BusinessContact): NoticeText {
  const contact = [phone && formatPhone(phone), email].filter(Boolean).join(', ');
  return {
    en: [
      `${name} collects the details and documents that you give in this form, including your IC, your religion if you state it, and your employment and bank details. We use them to assess your application, apply to banks for you, contact you and collect our fee.`,
      'We pass them to our staff who handle your case, to the banks that we approach for you, to the providers who host our systems, and to the authorities where the law requires it. Please tell the people you name in this form that you have given us their details.',
      'Fields that are not marked optional are required: without them we cannot process your application.',
      `Under the Personal Data Protection Act 2010 you may see and correct your data, limit how we use it and withdraw your consent. To do so, or to ask or complain, contact ${contact || 'your advisor'}.`,
    ].join('\n\n'),
    ms: [
      `${name} mengumpul butiran dan dokumen yang anda berikan dalam borang ini, termasuk kad pengenalan, agama jika anda menyatakannya, serta butiran pekerjaan dan bank anda. Kami menggunakannya untuk menilai permohonan anda, memohon kepada bank bagi pihak anda, menghubungi anda dan mengutip fi kami.`,
      'Kami menzahirkannya kepada kakitangan kami yang mengendalikan kes anda, bank yang kami hubungi bagi pihak anda, pembekal yang mengehos sistem kami, dan pihak berkuasa jika dikehendaki oleh undang-undang. Sila maklumkan kepada orang yang anda namakan dalam borang ini bahawa anda telah memberikan butiran mereka kepada kami.',
      'Ruangan yang tidak ditanda sebagai pilihan adalah wajib: tanpanya kami tidak dapat memproses permohonan anda.',
      `Di bawah Akta Perlindungan Data Peribadi 2010, anda boleh mengakses dan membetulkan data anda, mengehadkan penggunaannya dan menarik balik persetujuan anda. Untuk berbuat demikian, atau untuk sebarang pertanyaan atau aduan, hubungi ${contact || 'penasihat anda'}.`,
    ].join('\n\n'),
  };
}
