import { useState } from 'react';
import { check } from '@/components/forms/checks';
import { toastUnlessAtField } from '@/components/forms/toast-unless-at-field';
import { useForm } from '@/components/forms/use-form';
import { useLeaveWarning } from '@/components/forms/use-leave-warning';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import { TextArea } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import type { Business } from '@/lib/contract/endpoints/service';
import { type NoticeText, standardPrivacyNotice } from '@/lib/domain/privacy-notice';

interface NoticeEditorProps {
  business: Business;
  open: boolean;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

/** It stays mounted while closed, so that a slip of the thumb loses no text. */
export function NoticeEditor({ business, open, onSaved, onClose }: NoticeEditorProps) {
  const [draft, setDraft] = useState<NoticeText>();
  const current = business.privacy_notice;
  const text = draft ?? current;
  useLeaveWarning(text.en !== current.en || text.ms !== current.ms);

  const form = useForm({
    names: ['en', 'ms'],
    validate: ({ en, ms }) => ({
      en: check(en, 'The English text is required'),
      ms: check(ms, 'The Malay text is required'),
    }),
    async submit(body) {
      const { id } = (await api('POST /privacy-notices', { body })).data;
      await onSaved();
      toast.success(id === current.version ? 'The notice is unchanged' : `Version ${id} is published`);
      setDraft(undefined);
      onClose();
    },
    onFailure: toastUnlessAtField,
  });
  const area = (language: keyof NoticeText, label: string) => (
    <TextArea
      {...form.field(language)}
      label={label}
      lang={language}
      rows={9}
      value={text[language]}
      onChange={(event) => setDraft({ ...text, [language]: event.target.value })}
    />
  );

  if (!open) return null;
  return (
    <Sheet fullScreen title="New privacy notice" onClose={onClose}>
      <p className="text-muted text-sm">
        Say in both languages what you collect and why, who receives it, the applicant's rights and how to reach you.
      </p>
      <form {...form.props}>
        {area('en', 'English')}
        {area('ms', 'Malay')}
        <Button type="submit" busy={form.busy}>
          Publish
        </Button>
        <Button variant="quiet" onClick={() => setDraft(standardPrivacyNotice(business))}>
          Use the standard wording
        </Button>
      </form>
    </Sheet>
  );
}
