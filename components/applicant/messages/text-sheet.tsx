import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { Button } from '@/components/ui/button';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { complaintAboutText, placeholders, placeholdersOf } from '@/lib/domain/applicant/placeholders';
import { type MessageKind, messageLabels, standardTexts } from '@/lib/domain/applicant/standard-texts';
import { type Language, languageNames } from '@/lib/domain/language';

interface TextSheetProps {
  kind: MessageKind;
  language: Language;
  own: string | undefined;
  version: number;
  reload: () => Promise<unknown>;
  onClose: () => void;
}

export function TextSheet({ kind, language, own, version: shown, reload, onClose }: TextSheetProps) {
  const standard = standardTexts[language][kind];
  const form = useForm({
    initial: { text: own ?? standard },
    rules: () => ({
      text(value) {
        const complaint = complaintAboutText(kind, value);
        return complaint ? { complaint } : { value };
      },
    }),
    shown,
    submit: ({ text }, _, version) =>
      api('PUT /message-texts/{kind}/{language}', { params: { kind, language }, body: { text, version } }).then(
        () => 'Text saved',
      ),
    reload,
    onDone: onClose,
    onFailure: toastUnlessAtField,
  });

  return (
    <FormSheet title={messageLabels[kind]} onClose={onClose}>
      <Form form={form} submitLabel="Save" subject="This text">
        <TextArea {...form.field('text')} label={`Text in ${languageNames[language]}`} lang={language} rows={7} />
        <ul aria-label="Placeholders" className="text-muted text-sm">
          {placeholdersOf(kind).map((name) => (
            <li key={name}>
              <code translate="no" className="font-semibold text-ink">{`{${name}}`}</code> becomes {placeholders[name]}
            </li>
          ))}
        </ul>
        {form.entries.text !== standard && (
          <Button variant="secondary" onClick={() => form.set({ text: standard })}>
            Put in the standard text
          </Button>
        )}
      </Form>
    </FormSheet>
  );
}
