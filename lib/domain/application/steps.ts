import { sections } from './fields';

export const steps = [...sections, 'documents', 'review'] as const;

export type Step = (typeof steps)[number];
