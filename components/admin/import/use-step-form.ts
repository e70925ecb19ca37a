import { useRouter } from 'next/navigation';
import { flushSync } from 'react-dom';
import type { Rules } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { whenHistorySettles } from '@/components/ui/back-button-layers';
import { api } from '@/lib/client/api';
import type { Call } from '@/lib/contract/calls';
import { importPath, type Step, type StepProps } from './steps';

export type Entries = Record<string, string>;

interface StepForm {
  initial: Entries;
  rules?: (entries: Entries) => Rules;
  changes: (entries: Entries, touched: string[]) => Call<'PATCH /imports/{id}'>['body'];
  next: Step;
}

/** Saves what was chosen, if anything was, and goes on to the next step. */
export function useStepForm({ book, reload }: StepProps, { initial, rules, changes, next }: StepForm) {
  const router = useRouter();
  const { id } = book;
  const form = useForm({
    initial,
    rules,
    reload,
    shown: book.version,
    async submit(entries, touched, version) {
      if (touched.length === 0) return;
      await api('PATCH /imports/{id}', { params: { id }, body: { ...changes(entries, touched), version } });
    },
    onDone() {
      // The guard against leaving must have given its history entry back first.
      flushSync(() => form.reset());
      whenHistorySettles(() => router.push(importPath(id, next)));
    },
  });
  return form;
}
