import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { refused } from '@/components/forms/rules';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { OPTIONAL } from '@/components/ui/field';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { type AgreementTexts, agreementPlaceholders, complaintAboutAgreement } from '@/lib/domain/applicant/agreement';
import { startingAgreement } from '@/lib/domain/applicant/starting-agreement';
import type { Language } from '@/lib/domain/language';
import { cleanText } from '@/lib/domain/text';

interface TextEditorProps {
  current: AgreementTexts | null;
  /** Of the current text, or 0. */
  version: number;
  reload: () => Promise<unknown>;
  onClose: () => void;
}

function ruleFor(language: Language, text: string) {
  const complaint = complaintAboutAgreement(language, cleanText(text));
  return complaint !== undefined && refused(complaint);
}

export function TextEditor({ current, version, reload, onClose }: TextEditorProps) {
  const form = useForm({
    initial: current ? { ...current, zh: current.zh ?? '' } : startingAgreement,
    rules: ({ en, ms, zh }) => ({ en: ruleFor('en', en), ms: ruleFor('ms', ms), zh: ruleFor('zh', zh) }),
    shown: version,
    async submit(entries, _touched, seen) {
      const { id } = (await api('POST /agreement-texts', { body: { ...entries, version: seen } })).data;
      return id === seen ? 'The agreement is unchanged' : `Version ${id} is published`;
    },
    reload,
    onDone: onClose,
    onFailure: toastUnlessAtField,
  });

  return (
    <FormSheet fullScreen title="New version" onClose={onClose}>
      {!current && (
        <Banner tone="amber">
          This starting text is machine-made, and no lawyer has reviewed it. Have it checked, and then take out its
          first line.
        </Banner>
      )}
      <p className="text-muted text-sm">
        Each line is a paragraph, and one that begins with # is a heading. The portal fills in:
      </p>
      <ul className="text-muted text-sm">
        {Object.entries(agreementPlaceholders).map(([name, meaning]) => (
          <li key={name}>
            <code translate="no" className="text-ink">{`{${name}}`}</code> {meaning}
          </li>
        ))}
      </ul>
      <Form form={form} submitLabel="Publish" subject="The agreement">
        <TextArea {...form.field('en')} label="English" lang="en" rows={12} />
        <TextArea {...form.field('ms')} label="Malay" lang="ms" rows={12} />
        <TextArea
          {...form.field('zh')}
          label="Chinese"
          note={OPTIONAL}
          hint="Without it, its readers get the English."
          lang="zh"
          rows={12}
        />
      </Form>
    </FormSheet>
  );
}
