import { Download as DownloadIcon } from 'lucide-react';
import { Download } from '@/components/forms/download';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/lib/client/api';

export function ExportButton({ href, fileName }: { href: string; fileName: string }) {
  return (
    <Download
      variant="secondary"
      source={href}
      name={fileName}
      subject="the export"
      icon={<DownloadIcon size={20} />}
      onFailure={(error) => toast.danger(`The export failed. ${messageOf(error)}`)}
    >
      Export To Excel
    </Download>
  );
}
