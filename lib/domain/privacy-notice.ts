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

/** Once the whole standard notice. Firms that still show it are known by these very words, so they must not change. */
function firstWording({ name, phone, email }: BusinessContact): NoticeText {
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

/** For the Act's amendments of 2024. They hold wherever a firm is hosted, and whether or not it has an officer. */
const AMENDMENTS = {
  en: [
    'You may also ask us, in writing by electronic means such as email, to send your data directly to another organisation of your choice, where that is technically feasible and the data formats are compatible. If we have appointed a data protection officer, the contact above will tell you how to reach them.',
    'The providers who host our systems or deliver our messages may store or process your data outside Malaysia for those purposes. If they do, your consent includes that transfer.',
    'If a breach of your data causes or is likely to cause you significant harm, we are required to notify the Personal Data Protection Commissioner within 72 hours, and to tell you without unnecessary delay.',
  ],
  ms: [
    'Anda juga boleh meminta kami, secara bertulis melalui cara elektronik seperti e-mel, menghantar data anda terus kepada organisasi lain pilihan anda, jika ia boleh dilaksanakan dari segi teknikal dan format datanya serasi. Jika kami telah melantik pegawai perlindungan data, anda boleh mendapatkan butiran hubungannya melalui saluran di atas.',
    'Pembekal yang mengehos sistem kami atau menyampaikan mesej kami mungkin menyimpan atau memproses data anda di luar Malaysia bagi tujuan tersebut. Jika demikian, persetujuan anda meliputi pemindahan itu.',
    'Jika pelanggaran data anda menyebabkan atau mungkin menyebabkan kemudaratan yang ketara kepada anda, kami dikehendaki memberitahu Pesuruhjaya Perlindungan Data Peribadi dalam masa 72 jam, dan memaklumkan anda tanpa kelengahan yang tidak perlu.',
  ],
};

export function standardPrivacyNotice(business: BusinessContact): NoticeText {
  const { en, ms } = firstWording(business);
  return { en: [en, ...AMENDMENTS.en].join('\n\n'), ms: [ms, ...AMENDMENTS.ms].join('\n\n') };
}

export const isSameNotice = (one: NoticeText, other: NoticeText) => one.en === other.en && one.ms === other.ms;

/** Today's standard notice or an earlier one, as against a text that the firm has written or edited. */
export function hasStandardWording(notice: NoticeText, business: BusinessContact): boolean {
  return [standardPrivacyNotice, firstWording].some((wording) => isSameNotice(notice, wording(business)));
}
