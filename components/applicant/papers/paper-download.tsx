import { Download as DownloadIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Download } from '@/components/forms/download';
import { toast } from '@/components/ui/toast';
import { useApplicantTexts } from '../frame/applicant-page';
import { describeFailure } from './ic-gate';
import { usePaperWords } from './words';

/** What each part behind the IC is given. */
export interface Opened {
  token: string;
  pass: string;
  /** Reads everything again, which also finds a pass or a link that has ended. */
  onChange: () => void;
}

interface PaperDownloadProps extends Pick<Opened, 'onChange'> {
  source: string;
  name: string;
  /** Names the file to a screen reader. */
  subject: string;
  /** With a text it is a button, and otherwise an icon. */
  children?: ReactNode;
}

export function PaperDownload({ onChange, subject, children, ...file }: PaperDownloadProps) {
  const texts = useApplicantTexts();
  const words = usePaperWords();
  function onFailure(error: unknown) {
    toast.danger(describeFailure(error, texts));
    onChange();
  }
  return (
    <Download
      {...file}
      isPublic
      variant={children ? 'secondary' : 'icon'}
      aria-label={children ? undefined : `${words.download}: ${subject}`}
      subject={subject}
      shareLabel={`${words.share}: ${subject}`}
      icon={<DownloadIcon size={20} />}
      onFailure={onFailure}
    >
      {children}
    </Download>
  );
}
