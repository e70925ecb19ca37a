import { Download } from 'lucide-react';
import { useAction } from '@/components/forms/use-action';
import { Button } from '@/components/ui/button';
import { toast } from '@/components/ui/toast';
import { connectionError, messageOf, refusalFrom } from '@/lib/client/api';
import { saveFrom } from '@/lib/client/save-file';
import { timings } from '@/lib/client/timings';

/** A link cannot report a failure, so the file is first asked for just as far as its headers. */
async function ensureAvailable(url: string): Promise<void> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timings.transferStall);
  try {
    const response = await fetch(url, { signal: abort.signal }).catch(() => {
      throw connectionError(abort.signal.aborted);
    });
    if (!response.ok) throw refusalFrom(await response.json().catch(() => null), response.headers.get('retry-after'));
  } finally {
    clearTimeout(timer);
    abort.abort();
  }
}

export function ExportButton({ href, fileName }: { href: string; fileName: string }) {
  const { busy, run } = useAction({ onFailure: (error) => toast.danger(`The export failed. ${messageOf(error)}`) });
  const save = () => run(() => ensureAvailable(href).then(() => saveFrom(href, fileName)));

  return (
    <Button variant="secondary" busy={busy} onClick={save}>
      {!busy && <Download size={20} />}
      Export To Excel
    </Button>
  );
}
