import { useState } from 'react';
import { useForm } from '@/components/forms/use-form';
import { useClock } from '@/components/shell/use-clock';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { describeProblem } from '@/lib/domain/problems';
import { useUploads } from '../documents/use-uploads';
import type { CaseProps } from '../use-case';
import { type DraftName, differences, draftOf, readDraft } from './edit-entries';
import { describeChanges, filesDiffer, mergeEdit } from './edit-merge';

export function useCaseEdit({ record, reload }: CaseProps, onSaved: () => void) {
  const { today } = useClock();
  const [base, setBase] = useState(record);
  const [draft, setDraft] = useState(() => draftOf(record));
  const [changedMeanwhile, setChangedMeanwhile] = useState<string[]>();
  const uploads = useUploads({ initial: record.files });

  async function takeInOthersChanges() {
    const latest = await reload();
    if (!latest) return;
    const merged = mergeEdit(base, latest, { draft, files: uploads.files });
    setChangedMeanwhile(describeChanges(base, latest));
    setBase(latest);
    setDraft(merged.draft);
    uploads.reset(merged.files);
  }

  const form = useForm({
    names: [],
    validate() {
      const { problems } = readDraft(draft, base, today);
      return Object.fromEntries(Object.entries(problems).map(([name, problem]) => [name, describeProblem(problem)]));
    },
    async submit() {
      if (uploads.pending) throw new Error('Please wait until the uploads have finished');
      if (uploads.failed) throw new Error('An upload failed. Please retry it or remove it');
      try {
        const body = { ...readDraft(draft, base, today).body, ...uploads.urls };
        await api('PUT /loans/{id}', { params: { id: record.id }, body });
      } catch (error) {
        if (isApiError(error, 'conflict')) await takeInOthersChanges();
        throw error;
      }
      await reload();
      toast.success('Application updated!');
      onSaved();
    },
  });

  return {
    base,
    draft,
    uploads,
    form,
    today,
    changedMeanwhile,
    unsaved: differences(draft, draftOf(base)).length > 0 || filesDiffer(uploads.files, base.files) || uploads.pending,
    change: (name: DraftName, entry: string) => setDraft((current) => ({ ...current, [name]: entry })),
  };
}
