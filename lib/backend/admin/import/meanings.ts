import { type FieldName, fields } from '@/lib/domain/application/fields';
import { type Status, statuses, statusKeys } from '@/lib/domain/statuses';
import { bare, vocabulary } from './words';

const statusLabels = Object.fromEntries(statusKeys.map((key) => [key, statuses[key].label.replaceAll(',', '')]));

/** A status's key, its label, its card's label, or a plain word. */
export const statusOf = vocabulary<Status>(statusLabels, {
  new: 'baru, baharu',
  submitted: 'submitted to hq, dihantar, hantar, hantar ke hq',
  agreement_signed: 'signed, perjanjian ditandatangani',
  pending_for_documents: 'pending, pending docs, pending document, menunggu, menunggu dokumen, dokumen tidak lengkap',
  documents_submitted: 'dokumen dihantar',
  processing_under_bank: 'proceed under bank, processing, in process, in progress, dalam proses, proses, diproses',
  loan_rejected: 'rejected, reject, declined, ditolak, tolak, gagal, tidak lulus',
  appeal: 'rayuan',
  loan_approved: 'approved, approve, lulus, diluluskan',
  loan_disbursed: 'disbursed, paid out, dikeluarkan, wang dikeluarkan',
  in_process_of_fees_collection: 'fee in process, kutipan yuran',
  fees_collected: 'fee collected, completed, done, selesai, yuran dikutip',
  drop_unqualified: 'unqualified, dropped, not eligible, tidak layak',
  customer_unreachable: 'unreachable, no answer, tidak dapat dihubungi',
  customer_cancelled: 'cancelled, canceled, cancel, batal, dibatalkan',
});

const choiceOf = vocabulary({
  Malaysian: 'malaysia, warganegara, warganegara malaysia',
  Malay: 'melayu',
  Chinese: 'cina',
  Indian: 'india',
  Islam: 'muslim',
  Buddhism: 'buddha, buddhist',
  Christianity: 'kristian, christian',
  Hinduism: 'hindu',
  Single: 'bujang',
  Married: 'berkahwin, kahwin',
  Divorced: 'bercerai',
  Widowed: 'balu',
  Parents: 'parent, mother, father, ibu, bapa, ayah, ibu bapa',
  Spouse: 'husband, wife, suami, isteri, pasangan',
  Sibling: 'brother, sister, adik, abang, kakak, adik-beradik',
  Child: 'son, daughter, anak',
  Relative: 'saudara, saudara-mara',
  Friend: 'kawan, rakan',
  'Primary School': 'sekolah rendah, upsr',
  'Secondary School': 'sekolah menengah, spm, stpm',
  'Bachelor Degree': 'degree, bachelor, ijazah, ijazah sarjana muda',
  'Master Degree': 'master, masters, sarjana',
  'Doctorate (PhD)': 'phd, doctorate',
  permanent: 'tetap',
  contract: 'kontrak',
  under_probation: 'probation, percubaan',
  government: 'civil servant, civil service, public sector, statutory body, kerajaan, penjawat awam, badan berkanun',
  glc: 'government-linked company',
  listed: 'listed or multinational company, mnc, plc',
  private: 'other private company, swasta',
  self_employed: 'bekerja sendiri',
  Maybank: 'mbb, malayan banking',
  CIMB: 'cimb bank',
  'Public Bank': 'pbb',
  RHB: 'rhb bank',
  'Hong Leong Bank': 'hong leong, hlb',
  'Bank Islam': 'bimb',
  Others: 'other, lain-lain',
});

/** The choice as it is stored, or else the text as it came. */
export function spelledAsChoice(name: FieldName, text: string): string {
  const typed = bare(text);
  return fields[name].choices?.find((choice) => bare(choice) === typed) ?? choiceOf(text) ?? text;
}
