import { Download as DownloadIcon } from 'lucide-react';
import { Download } from '@/components/forms/download';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/lib/client/api';

const LABEL = 'Export To Excel';

export function ExportButton({ href, fileName, asIcon }: { href: string; fileName: string; asIcon?: boolean }) {
  return (
    <Download
      variant={asIcon ? 'icon' : 'secondary'}
      aria-label={asIcon ? LABEL : undefined}
      source={href}
      name={fileName}
      subject="the export"
      icon={<DownloadIcon size={20} />}
      onFailure={(error) => toast.danger(`The export failed. ${messageOf(error)}`)}
    >
      {!asIcon && LABEL}
    </Download>
  );
}
