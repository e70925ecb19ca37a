export const nationality = 'Malaysian';

export const races = ['Malay', 'Chinese', 'Indian', 'Bumiputera', 'Others'] as const;

export const religions = ['Islam', 'Buddhism', 'Christianity', 'Hinduism', 'Others'] as const;

export const maritalStatuses = ['Single', 'Married', 'Divorced', 'Widowed'] as const;

export const relationships = ['Parents', 'Spouse', 'Sibling', 'Child', 'Relative', 'Friend', 'Others'] as const;

export const educationLevels = [
  'Primary School',
  'Secondary School',
  'Diploma',
  'Bachelor Degree',
  'Master Degree',
  'Doctorate (PhD)',
  'Others',
] as const;

export const employmentTypes = ['permanent', 'contract', 'under_probation'] as const;

export const employerTypes = ['government', 'glc', 'listed', 'private', 'self_employed'] as const;

export const occupationSectors = [
  'Agriculture',
  'Mining',
  'Manufacturing',
  'Construction',
  'Wholesale and Retail Trade',
  'Transportation and Storage',
  'Accommodation and Food Services',
  'Information and Communication',
  'Financial and Insurance Activities',
  'Real Estate Activities',
  'Professional, Scientific and Technical Activities',
  'Administrative and Support Service Activities',
  'Public Administration',
  'Education',
  'Health and Social Work',
  'Arts, Entertainment and Recreation',
  'Other Services',
] as const;

export const banks = [
  'Maybank',
  'CIMB',
  'Public Bank',
  'RHB',
  'Hong Leong Bank',
  'Bank Islam',
  'AmBank',
  'UOB',
  'HSBC',
  'OCBC',
  'Standard Chartered',
  'Alliance Bank',
  'Bank Rakyat',
  'Bank Muamalat',
  'Agrobank',
  'Others',
] as const;
