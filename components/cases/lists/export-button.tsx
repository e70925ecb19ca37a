import { Download } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { toast } from '@/components/ui/toast';
import { connectionError, messageOf, refusalFrom } from '@/lib/client/api';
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
  const [busy, setBusy] = useState(false);

  async function save() {
    setBusy(true);
    try {
      await ensureAvailable(href);
      // The file's own address, because in-app browsers cannot save a blob.
      Object.assign(document.createElement('a'), { href, download: fileName }).click();
    } catch (error) {
      toast.danger(`The export failed. ${messageOf(error)}`);
    } finally {
      setBusy(false);
    }
  }

  return (
    <Button variant="secondary" busy={busy} onClick={save}>
      {!busy && <Download size={20} />}
      Export To Excel
    </Button>
  );
}
