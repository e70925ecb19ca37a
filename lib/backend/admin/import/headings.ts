import { basicColumnLabels, type Column, fullColumnLabels, namesPeople } from '@/lib/domain/import';
import { MOST_TITLE_ROWS, type SheetRow } from './sheets/sheet';
import { vocabulary } from './words';

/** Beside each column's own name and label. */
const otherHeadings: Partial<Record<Column, string>> = {
  customer_name: `name, customer, client, client name, applicant, applicant name, borrower, name as per ic,
    nama, nama penuh, nama pelanggan, nama pemohon, pelanggan, pemohon, nama klien, nama peminjam`,
  customer_id_card_no: `ic, ic no, no ic, new ic, new ic no, nric, nric no, nric number, mykad, mykad no, no mykad,
    mykad number, id card, id card no, id card number, identity card, identity card no, customer ic, nombor ic,
    kp, no kp, no kp baru, nombor kp, kad pengenalan, no kad pengenalan, nombor kad pengenalan`,
  customer_nationality: 'warganegara, kewarganegaraan',
  customer_race: 'bangsa, kaum, keturunan',
  customer_religion: 'agama',
  customer_marital_status: 'status perkahwinan, taraf perkahwinan',
  customer_no_of_children: 'children, no of children, anak, bilangan anak, bil anak',
  customer_education_level: 'education, pendidikan, tahap pendidikan',
  customer_email: 'email address, emel, alamat emel',
  customer_phone: `phone, phone no, no phone, mobile, mobile no, mobile number, tel, tel no, telephone, hp, hp no,
    handphone, contact, contact no, contact number, whatsapp, telefon, no telefon, nombor telefon, no tel, no hp,
    telefon bimbit, no telefon bimbit`,
  customer_home_address: 'address, alamat, alamat rumah, alamat kediaman',
  mother_name: 'nama ibu',
  emergency_contact_name: 'emergency contact, nama waris, waris',
  emergency_contact_relationship: 'hubungan',
  emergency_contact_phone: 'emergency phone, emergency contact no, telefon waris, no telefon waris, no tel waris',
  employment_company_name: 'company, employer, employer name, syarikat, nama syarikat, majikan, nama majikan',
  employer_type: 'employer type, type of employer, jenis majikan',
  employment_occupation_sector: 'sector, industry, sektor, sektor pekerjaan',
  employment_position: 'occupation, job, job title, designation, pekerjaan, jawatan',
  employment_type: 'jenis pekerjaan, taraf jawatan',
  employment_joined_date: 'date joined, join date, tarikh mula kerja, tarikh mula bekerja',
  gross_income: 'gross pay, gross salary, gross monthly income, gross monthly salary, gaji kasar, pendapatan kasar',
  employment_office_address: 'company address, alamat pejabat, alamat majikan',
  employment_office_tel_no: 'office tel, office no, telefon pejabat, no telefon pejabat, no tel pejabat',
  employment_hr_name: 'nama hr',
  employment_hr_tel_no: 'hr tel, telefon hr, no telefon hr',
  bank_name: 'nama bank',
  disbursement_acc_no: 'account no, acc no, bank account, bank account no, no akaun, nombor akaun, no akaun bank',
  wanted_amount: 'amount requested, requested amount, amount applied, jumlah dipohon, amaun dipohon',
  approved_loan_amount: `approved amount, amount approved, loan amount, amount, loan,
    jumlah, jumlah lulus, jumlah diluluskan, jumlah pinjaman, amaun, amaun pinjaman, amaun diluluskan, pinjaman`,
  fee_collected:
    'fee, fees, fees collected, fee paid, service fee, yuran, yuran dikutip, yuran dibayar, fi, caj, bayaran',
  agent: `agent name, agent email, agent in lead, lead, lead name, advisor, consultant, referral, referral code,
    ejen, nama ejen, emel ejen, agen, perunding, penasihat`,
  status: 'case status, loan status, application status, stage, status kes, status permohonan, status pinjaman',
  date: `created at, created, date created, application date, date applied, submitted, submitted on, submission date,
    date submitted, timestamp, tarikh, tarikh mohon, tarikh permohonan, tarikh hantar, tarikh daftar`,
  note: 'notes, remark, remarks, comment, comments, catatan, nota, ulasan',
};

const fullHeadings: Partial<Record<Column, string>> = {
  gross_income: `salary, monthly salary, basic salary, income, monthly income, pay,
    gaji, gaji bulanan, gaji pokok, pendapatan, pendapatan bulanan`,
  branch: 'branch name, outlet, cawangan, nama cawangan',
  assignee: `assigned to, assignee name, processor, processed by, handler, officer, pic, person in charge,
    pegawai, pegawai proses, pemproses, ditugaskan kepada`,
  agreed_fee: `fee agreed, total fee, total fees, fee charged, fee amount,
    yuran dipersetujui, yuran persetujuan, jumlah yuran, yuran dikenakan, fi dipersetujui`,
  fee_collected: `paid, amount paid, collected, received, amount received, payment received,
    dibayar, telah dibayar, jumlah dibayar, sudah bayar, dah bayar, diterima, bayaran diterima`,
  follow_up: `follow up on, next follow up, next call, callback, callback date, call back on,
    susulan, tarikh susulan, tarikh follow up`,
  follow_up_note: 'follow up notes, follow up remarks, next action, catatan susulan, tindakan susulan',
};

const basicMeaningOf = vocabulary<Column>(basicColumnLabels, otherHeadings);
const fullMeaningOf = vocabulary<Column>(basicColumnLabels, otherHeadings, fullColumnLabels, fullHeadings);

/** Also reads `Fee (RM)` and `Nama / Name`, but not `Name (Spouse)`. */
export function columnOf(heading: string, isFull = false): Column | undefined {
  const meaningOf = isFull ? fullMeaningOf : basicMeaningOf;
  const plain = heading.replace(/\(\s*(RM|MYR|[dmy/.-]{6,}|as (per|in) (IC|NRIC|MyKad))\s*\)|\b(RM|MYR)\b/gi, '');
  const whole = meaningOf(plain);
  if (whole) return whole;
  const parts = plain.split(/[/(\n]/).filter((part) => part.trim());
  const [first, ...others] = parts.map(meaningOf);
  return others.every((other) => other === first) ? first : undefined;
}

const JUST_A_FEE = /^(service )?(fees?|yuran|fi|caj)(\W*(RM|MYR)\W*)?$/i;

/** Beside a column of what was paid, a bare "Fee" is what was agreed. */
function columnsOf(headings: string[], isFull: boolean) {
  const columns = headings.map((heading) => columnOf(heading, isFull));
  const isJustAFee = headings.map((heading) => JUST_A_FEE.test(heading.trim()));
  const hasPayments = columns.some((column, index) => column === 'fee_collected' && !isJustAFee[index]);
  if (!isFull || !hasPayments || columns.includes('agreed_fee')) return columns;
  return columns.map((column, index) => (isJustAFee[index] ? 'agreed_fee' : column));
}

/** The first row that names both a name and an IC, or else the one that comes closest. */
export function findHeadings(rows: SheetRow[], isFull = false) {
  const candidates = rows.slice(0, MOST_TITLE_ROWS + 1).map((row, index) => {
    const columns = columnsOf(row.cells.map(String), isFull);
    const hasIc = columns.includes('customer_name') && columns.includes('customer_id_card_no');
    const isComplete = isFull ? namesPeople(columns) : hasIc;
    return { row, index, columns, hasIc, isComplete, known: columns.filter(Boolean).length };
  });
  const complete = candidates.find(({ hasIc }) => hasIc) ?? candidates.find(({ isComplete }) => isComplete);
  if (complete) return complete;
  // Where no word is known, the headings are wider than a title.
  const width = ({ row }: { row: SheetRow }) => (isFull ? row.cells.filter(Boolean).length : 0);
  return candidates.sort((a, b) => b.known - a.known || width(b) - width(a))[0];
}
