import { type ReactNode, useId, useState } from 'react';
import { check } from '@/components/forms/checks';
import { useForm } from '@/components/forms/use-form';
import { Button } from '@/components/ui/button';
import { ChoiceRow } from '@/components/ui/choice-row';
import { FieldError } from '@/components/ui/field';
import { rowListClass } from '@/components/ui/infinite-list';
import { TextArea } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import type { CaseDetail } from '@/lib/contract/endpoints/cases';
import { documentLabels } from '@/lib/domain/application/labels';
import { type DocumentType, documentTypes } from '@/lib/domain/documents';

const READ_AS_WRITTEN = 'The applicant reads this as you write it, so use their language.';

interface RequestFormProps {
  record: CaseDetail;
  onAsked: () => Promise<unknown>;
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

export function AskForm({ record, onAsked }: RequestFormProps) {
  const [types, setTypes] = useState<DocumentType[]>([]);
  const form = useForm({
    names: ['types', 'note'],
    validate: () => ({ types: types.length === 0 && 'Please choose at least one document' }),
    async submit({ note }) {
      await api('POST /loans/{id}/requests', { params: { id: record.id }, body: { types, note } });
      await onAsked();
      toast.success('Request saved');
    },
  });

  return (
    <form {...form.props}>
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
      <Button type="submit" busy={form.busy}>
        Ask
      </Button>
    </form>
  );
}

export function TurnDownForm({ record, onAsked }: RequestFormProps) {
  const form = useForm({
    names: ['url', 'reason'],
    validate: ({ url, reason }) => ({
      url: check(url, 'Please choose a file'),
      reason: check(reason, 'Please say what is wrong with it'),
    }),
    async submit(body) {
      await api('POST /loans/{id}/turn-down', { params: { id: record.id }, body });
      await onAsked();
      toast.success('File turned down');
    },
  });

  return (
    <form {...form.props}>
      <Choices legend="Which file?" error={form.errors.url}>
        {record.files
          .filter((file) => !file.turned_down)
          .map(({ url, name, type, kind }) => (
            <ChoiceRow key={url} type="radio" name="url" value={url} aria-invalid={form.errors.url ? true : undefined}>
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
                  {documentLabels[type]} <span className="block truncate text-muted text-sm">{name}</span>
                </span>
              </span>
            </ChoiceRow>
          ))}
      </Choices>
      <TextArea {...form.field('reason')} label="Reason" hint={READ_AS_WRITTEN} rows={2} />
      <Button type="submit" busy={form.busy}>
        Turn down
      </Button>
    </form>
  );
}
