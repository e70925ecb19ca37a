import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { required } from '@/components/forms/rules';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { Button } from '@/components/ui/button';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import type { Business } from '@/lib/contract/endpoints/firm/business';
import { standardPrivacyNotice } from '@/lib/domain/privacy-notice';

interface NoticeEditorProps {
  business: Business;
  reload: () => Promise<void>;
  onClose: () => void;
}

export function NoticeEditor({ business, reload, onClose }: NoticeEditorProps) {
  const current = business.privacy_notice;
  const form = useForm({
    initial: { en: current.en, ms: current.ms },
    rules: () => ({ en: required('The English text is required'), ms: required('The Malay text is required') }),
    shown: current.version,
    async submit(entries, _touched, version) {
      const { id } = (await api('POST /privacy-notices', { body: { ...entries, version } })).data;
      return id === current.version ? 'The notice is unchanged' : `Version ${id} is published`;
    },
    reload,
    onDone: onClose,
    onFailure: toastUnlessAtField,
  });

  return (
    <FormSheet fullScreen title="New privacy notice" onClose={onClose}>
      <p className="text-muted text-sm">
        Say in both languages what you collect and why, who receives it and whether abroad, the applicant's rights, and
        how to reach you and any data protection officer.
      </p>
      <Form form={form} subject="The notice">
        <TextArea {...form.field('en')} label="English" lang="en" rows={9} />
        <TextArea {...form.field('ms')} label="Malay" lang="ms" rows={9} />
        <Button type="submit" busy={form.busy}>
          Publish
        </Button>
        <Button variant="quiet" onClick={() => form.set(standardPrivacyNotice(business))}>
          Use the standard wording
        </Button>
      </Form>
    </FormSheet>
  );
}
