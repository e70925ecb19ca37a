import { type ReactNode, useId } from 'react';
import { groupByType } from '@/components/cases/documents/documents-summary';
import { Form } from '@/components/forms/form';
import { required } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { ChoiceRow } from '@/components/ui/choice-row';
import { FieldError } from '@/components/ui/field';
import { rowListClass } from '@/components/ui/infinite-list';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { documentLabels } from '@/lib/domain/application/labels';
import { type DocumentType, documentTypes } from '@/lib/domain/documents';
import { distinctFileNames } from '@/lib/domain/file-names';

const READ_AS_WRITTEN = 'The applicant reads this as you write it, so use their language.';

const typesIn = (entry: string) => documentTypes.filter((type) => entry.split(',').includes(type));

const asTheApplicantIsTold = (files: CaseDetail['files']) =>
  groupByType(files).flatMap((group) => {
    const names = distinctFileNames(group.files.map(({ name }) => name));
    return group.files.map((file, index) => ({ ...file, name: names[index] }));
  });

interface RequestFormProps {
  record: CaseDetail;
  reload: () => Promise<unknown>;
  onAsked: () => void;
}

function Choices({ legend, error, children }: { legend: string; error?: string; children: ReactNode }) {
  const errorId = useId();
  return (
    <fieldset aria-describedby={error && errorId} className="min-w-0">
      <legend className="mb-1.5 font-semibold text-sm">{legend}</legend>
      <div className={rowListClass}>{children}</div>
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </fieldset>
  );
}

export function AskForm({
  record,
  reload,
  onAsked,
  suggested = [],
}: RequestFormProps & { suggested?: DocumentType[] }) {
  const form = useForm({
    initial: { types: suggested.join(), note: '' },
    rules: () => ({ types: required('Please choose at least one document') }),
    shown: record.version,
    async submit({ types, note }, _touched, version) {
      await api('POST /loans/{id}/requests', {
        params: { id: record.id },
        body: { types: typesIn(types), note, version },
      });
      return 'Request saved';
    },
    reload,
    onDone: onAsked,
  });
  const types = typesIn(form.entries.types);
  const setTypes = (chosen: DocumentType[]) => form.set({ types: chosen.join() });

  return (
    <Form form={form} submitLabel="Ask">
      <Choices legend="What is missing?" error={form.errors.types}>
        {documentTypes.map((type) => (
          <ChoiceRow
            key={type}
            type="checkbox"
            checked={types.includes(type)}
            aria-invalid={form.errors.types ? true : undefined}
            onChange={({ target }) => setTypes(target.checked ? [...types, type] : types.filter((had) => had !== type))}
          >
            {documentLabels[type]}
          </ChoiceRow>
        ))}
      </Choices>
      <TextArea
        {...form.field('note')}
        label="Note to the applicant"
        note="(optional)"
        hint={READ_AS_WRITTEN}
        rows={2}
      />
    </Form>
  );
}

export function TurnDownForm({ record, reload, onAsked }: RequestFormProps) {
  const form = useForm({
    initial: { url: '', reason: '' },
    rules: () => ({ url: required('Please choose a file'), reason: required('Please say what is wrong with it') }),
    submit: (body) =>
      api('POST /loans/{id}/turn-down', { params: { id: record.id }, body }).then(() => 'File turned down'),
    reload,
    onDone: onAsked,
  });

  return (
    <Form form={form} submitLabel="Turn down">
      <Choices legend="Which file?" error={form.errors.url}>
        {asTheApplicantIsTold(record.files)
          .filter((file) => !file.turned_down && !file.sealed)
          .map(({ url, name, type, kind }) => (
            <ChoiceRow
              key={url}
              type="radio"
              name="url"
              value={url}
              checked={form.entries.url === url}
              onChange={form.field('url').onChange}
              aria-invalid={form.errors.url ? true : undefined}
            >
              <span className="flex items-center gap-3">
                {kind === 'image' && (
                  <img
                    src={`${url}?size=thumb`}
                    alt=""
                    loading="lazy"
                    className="size-10 flex-none rounded-lg object-cover"
                  />
                )}
                <span className="min-w-0">
                  {documentLabels[type]}{' '}
                  <span translate="no" className="block truncate text-muted text-sm">
                    {name}
                  </span>
                </span>
              </span>
            </ChoiceRow>
          ))}
      </Choices>
      <TextArea {...form.field('reason')} label="Reason" hint={READ_AS_WRITTEN} rows={2} />
    </Form>
  );
}
