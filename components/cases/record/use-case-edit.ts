import { useState } from 'react';
import { useForm } from '@/components/forms/use-form';
import { useClock } from '@/components/shell/use-clock';
import { api } from '@/lib/client/api';
import { useUploads } from '../documents/use-uploads';
import type { CaseProps } from '../use-case';
import { editBody, editRules, entriesOf } from './edit-entries';
import { describeChanges, filesDiffer, mergeFiles } from './edit-merge';

export function useCaseEdit({ record, reload }: CaseProps, onSaved: () => void) {
  const { today } = useClock();
  // The case as the user has seen it. It moves on only together with a notice of what changed.
  const [base, setBase] = useState(record);
  const uploads = useUploads({ initial: record.files });

  const form = useForm({
    initial: entriesOf(base),
    rules: (_entries, touched) => editRules(touched, today),
    async submit(entries, touched) {
      if (uploads.pending) throw new Error('Please wait until the uploads have finished');
      if (uploads.failed) throw new Error('An upload failed. Please retry it or remove it');
      const body = { ...editBody(base, entries, touched, today), ...uploads.urls };
      await api('PUT /loans/{id}', { params: { id: record.id }, body });
      return 'Application updated!';
    },
    reload,
    onDone: onSaved,
    merge(latest = base) {
      setBase(latest);
      uploads.reset(mergeFiles(base.files, latest.files, uploads.files));
      return describeChanges(base, latest);
    },
  });

  const unsaved = form.touched.length > 0 || filesDiffer(uploads.files, base.files) || uploads.pending;
  return { base, uploads, form, today, unsaved };
}
