import {
  banks,
  educationLevels,
  type employerTypes,
  nationality,
  type occupationSectors,
  relationships,
} from '@/lib/domain/application/choices';
import type { Application } from '@/lib/domain/application/fields';
import type { Chance } from './chance';
import { inventName, type Race } from './names';

const races: Race[] = ['Malay', 'Malay', 'Malay', 'Malay', 'Chinese', 'Chinese', 'Indian', 'Indian', 'Bumiputera'];
const religionOf = { Malay: 'Islam', Chinese: 'Buddhism', Indian: 'Hinduism', Bumiputera: 'Christianity' };

const streets = ['Mawar', 'Melati', 'Kenanga', 'Cempaka', 'Meranti', 'Seroja', 'Angsana', 'Bayu'];
const estates = ['Taman Sri Indah', 'Taman Desa Jaya', 'Bandar Baru Permai', 'Taman Bukit Mewah', 'Taman Harmoni'];
const towns = [
  '40150 Shah Alam, Selangor',
  '43000 Kajang, Selangor',
  '56000 Cheras, Kuala Lumpur',
  '11900 Bayan Lepas, Pulau Pinang',
  '81300 Skudai, Johor',
  '31400 Ipoh, Perak',
  '93350 Kuching, Sarawak',
];

const employers: [
  company: string,
  type: (typeof employerTypes)[number],
  sector: (typeof occupationSectors)[number],
  positions: string[],
][] = [
  ['Seri Bayu Logistik Sdn Bhd', 'glc', 'Transportation and Storage', ['Dispatcher', 'Warehouse Supervisor', 'Driver']],
  ['Mutiara Litar Sdn Bhd', 'listed', 'Manufacturing', ['Technician', 'Process Engineer', 'Line Leader']],
  ['Pusat Perubatan Kenanga', 'government', 'Health and Social Work', ['Staff Nurse', 'Pharmacist', 'Radiographer']],
  ['Akademi Cahaya Ilmu', 'government', 'Education', ['Teacher', 'Lecturer', 'Administrator']],
  ['Bina Teguh Jaya Sdn Bhd', 'private', 'Construction', ['Site Supervisor', 'Quantity Surveyor']],
  ['Pasar Raya Seroja', 'private', 'Wholesale and Retail Trade', ['Store Manager', 'Buyer', 'Accounts Clerk']],
  ['Awan Biru Digital Sdn Bhd', 'listed', 'Information and Communication', ['Software Engineer', 'Support Analyst']],
];

const twoDigits = (value: number) => String(value).padStart(2, '0');

export function inventApplicant(chance: Chance, thisYear: number): Application {
  const { pick, between, digits, oneIn } = chance;
  const race = pick(races);
  const sex = pick(['men', 'women'] as const);
  const married = !oneIn(3);
  const [company, employer_type, sector, positions] = pick(employers);
  const town = pick(towns);
  const mobile = () => `+601${pick([2, 3, 6, 7, 9])}${between(2, 9)}${digits(6)}`;
  const month = () => twoDigits(between(1, 12));
  const day = () => twoDigits(between(1, 28));
  const birthYear = String(thisYear - between(28, 55)).slice(2);
  // The last digit of an IC is odd for a man.
  const serial = `${digits(3)}${2 * between(0, 4) + Number(sex === 'men')}`;
  return {
    customer_name: inventName(chance, race, sex),
    customer_id_card_no: `${birthYear}${month()}${day()}${twoDigits(between(1, 14))}${serial}`,
    customer_nationality: nationality,
    customer_race: race,
    customer_religion: oneIn(5) ? null : religionOf[race],
    customer_marital_status: married ? 'Married' : 'Single',
    customer_no_of_children: married ? between(0, 4) : 0,
    customer_education_level: pick(educationLevels.slice(1, 5)),
    customer_email: oneIn(3) ? null : `client${digits(5)}@example.com`,
    customer_phone: mobile(),
    customer_home_address: `${between(1, 120)}, Jalan ${pick(streets)} ${between(1, 12)}, ${pick(estates)}, ${town}`,
    mother_name: inventName(chance, race, 'women'),
    emergency_contact_name: inventName(chance, race, sex === 'men' ? 'women' : 'men'),
    emergency_contact_relationship: married
      ? 'Spouse'
      : pick(relationships.filter((name) => !/Spouse|Child/.test(name))),
    emergency_contact_phone: mobile(),
    employment_company_name: company,
    employer_type,
    employment_occupation_sector: sector,
    employment_position: pick(positions),
    employment_type: oneIn(6) ? 'contract' : 'permanent',
    employment_joined_date: `${thisYear - between(3, 10)}-${month()}-${day()}`,
    gross_income: `${3500 + (Number(serial) % 59) * 100}.00`,
    employment_office_address: `Lot ${between(1, 60)}, Jalan Perusahaan ${between(1, 9)}, ${town}`,
    employment_office_tel_no: `+6037${digits(7)}`,
    employment_hr_name: oneIn(2) ? null : inventName(chance, pick(races), 'women'),
    employment_hr_tel_no: oneIn(2) ? null : `+6037${digits(7)}`,
    bank_name: pick(banks.slice(0, 8)),
    disbursement_acc_no: digits(6) + digits(6),
    wanted_amount: `${15 + (Number(serial) % 13) * 5}000.00`,
  };
}
