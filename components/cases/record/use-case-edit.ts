import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useForm } from '@/components/forms/use-form';
import { useReadOnOpen } from '@/components/forms/use-read-on-open';
import { useClock } from '@/components/shell/use-clock';
import { api } from '@/lib/client/api';
import type { CaseFile } from '@/lib/client/upload-queue';
import { missingFrom } from '@/lib/client/upload-queue';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { ApiError, isApiError } from '@/lib/contract/errors';
import { useUploads } from '../documents/use-uploads';
import { useOverpayment } from '../fees/use-overpayment';
import type { CaseProps } from '../use-case';
import type { Edit, EditEntries } from './edit-entries';
import { editBody, editRules, entriesOf } from './edit-entries';
import { describeChanges, describeSaved, filesDiffer, mayEdit, mergeFiles, savablePart } from './edit-merge';

export function useCaseEdit({ record, reload }: CaseProps, onSaved: () => void) {
  const { today } = useClock();
  // The case as the user has seen it. Under an edit it moves on only together with a notice of what changed.
  const [base, setBase] = useState(record);
  const uploads = useUploads({ initial: record.files });
  const overpayment = useOverpayment();
  // After a save of only a part: the case before that, so that one's own changes are not told as a colleague's.
  const partly = useRef<{ theirs: CaseDetail; saved: Edit }>(undefined);

  // Files that a try may have attached without its answer coming. Taking one out since is a removal.
  const tried = useRef<CaseFile[]>([]);
  const seenFiles = () => [...base.files, ...missingFrom(tried.current, [...base.files, ...uploads.files])];

  async function saveOn(latest: CaseDetail, entries: EditEntries, edit: Edit) {
    const part = savablePart(base, latest, entries, edit);
    const hasAny = part.names.length > 0 || filesDiffer(part.files, latest.files);
    if (hasAny || part.isWhole) {
      const above_agreed_fee = part.names.includes('fee_collected')
        ? overpayment.isConfirmed(entries.fee_collected)
        : undefined;
      const body = { ...editBody(latest, entries, part, today), above_agreed_fee };
      await api('PUT /loans/{id}', { params: { id: record.id }, body });
    }
    if (part.isWhole) return 'Application updated!';
    partly.current = { theirs: latest, saved: part };
    throw new ApiError('conflict', hasAny ? 'Only part of this could be saved' : 'This could not be saved');
  }

  const form = useForm({
    initial: entriesOf(base),
    rules: (_entries, touched) =>
      editRules(
        touched.filter((name) => mayEdit(base, name)),
        today,
      ),
    async submit(entries, names) {
      if (uploads.pending) throw new Error('Please wait until the uploads have finished');
      if (uploads.failed) throw new Error('An upload failed. Please retry it or remove it');
      const edit = { names, files: uploads.files };
      tried.current.push(...missingFrom(edit.files, tried.current));
      return saveOn(base, entries, edit).catch(async (error) => {
        if (isApiError(error, 'not_found')) throw new Error('This case is no longer with you, so nothing was saved');
        const isBehind = !partly.current && (isApiError(error, 'conflict') || isApiError(error, 'forbidden'));
        if (!isBehind) throw error;
        return saveOn((await reload()) ?? base, entries, edit);
      });
    },
    reload,
    onDone: onSaved,
    merge(latest = base) {
      const { theirs = latest, saved } = partly.current ?? {};
      partly.current = undefined;
      const wanted = mergeFiles(seenFiles(), latest.files, uploads.files);
      tried.current = [];
      const staying = latest.rights.remove_documents ? [] : missingFrom(latest.files, wanted);
      setBase(latest);
      uploads.reset([...wanted, ...staying]);
      form.reset(saved?.names ?? []);
      return [
        ...describeChanges(base, theirs),
        ...staying.map(({ name }) => `${name} can no longer be removed by you`),
        ...(saved ? describeSaved(theirs, saved) : []),
      ];
    },
  });

  const unsaved =
    form.touched.length > 0 || filesDiffer(uploads.files, base.files) || uploads.pending || uploads.failed;

  const follow = useEffectEvent((latest: CaseDetail) => {
    if (unsaved || form.busy || form.failure || latest === base) return;
    setBase(latest);
    if (filesDiffer(latest.files, base.files)) uploads.reset(latest.files);
  });
  useEffect(() => follow(record), [record]);
  useReadOnOpen(reload);

  return { base, uploads, form, overpayment, today, unsaved };
}
