import { Share2 } from 'lucide-react';
import { useState, useSyncExternalStore } from 'react';
import { Button } from '@/components/ui/button';
import { FileName } from '@/components/ui/file-name';
import { Sheet } from '@/components/ui/sheet';
import { useClosing } from '@/components/ui/use-closing';
import { canShareFile, saveFile, savesBySharing, shareFile } from '@/lib/client/save-file';
import { useAction } from './use-action';

export type Way = 'download' | 'share';

type Outcome = Awaited<ReturnType<typeof shareFile>>;

const neverChanges = () => () => {};

/** How every file leaves the portal. `name` tells what kind it will be. Render `prompt`. */
export function useDelivery(name: string) {
  const closing = useClosing();
  const sharing = useAction();
  const [ready, setReady] = useState<{ file: File; settle: (outcome: Outcome) => void }>();
  const offersShare = useSyncExternalStore(
    neverChanges,
    () => canShareFile(name),
    () => false,
  );

  /** A browser opens its share sheet only just after a tap. */
  async function shareOnTap(file: File): Promise<Outcome> {
    if (closing.aborted) throw new Error('It came after you had moved on. Please tap again, and wait for it.');
    return new Promise<Outcome>((settle) => setReady({ file, settle })).finally(() => setReady(undefined));
  }

  async function deliver(file: File, way: Way, address?: string): Promise<'downloaded' | 'shared' | 'cancelled'> {
    if (way === 'download' && !savesBySharing()) {
      saveFile(file, address);
      return 'downloaded';
    }
    const first = await shareFile(file);
    const outcome = first === 'refused' ? await shareOnTap(file) : first;
    if (outcome !== 'refused') return outcome;
    const advice = savesBySharing() ? 'open the portal in Safari' : 'download it instead';
    throw new Error(`This phone would not share the file. Please ${advice}.`);
  }

  const prompt = ready && (
    <Sheet title="The file is ready" onClose={() => ready.settle('cancelled')}>
      <p className="text-center font-medium">
        <FileName name={ready.file.name} />
      </p>
      <Button busy={sharing.busy} onClick={() => sharing.run(() => shareFile(ready.file).then(ready.settle))}>
        {!sharing.busy && <Share2 size={20} />}
        {savesBySharing() ? 'Save or share' : 'Share'}
      </Button>
    </Sheet>
  );
  return { deliver, offersShare, prompt };
}
