import { Button } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Sheet } from '@/components/ui/sheet';
import { useQuery } from '@/lib/client/use-query';

export function NoticeSheet({ version, onClose }: { version: number; onClose: () => void }) {
  const query = useQuery('GET /privacy-notices/{id}', { params: { id: version } });
  return (
    <Sheet title={`Privacy notice, version ${version}`} onClose={onClose}>
      <Loaded query={query}>
        {({ en, ms }) => (
          <>
            <h3 className="font-bold">English</h3>
            <p className="whitespace-pre-line text-sm">{en}</p>
            <h3 className="font-bold">Malay</h3>
            <p lang="ms" className="whitespace-pre-line text-sm">
              {ms}
            </p>
          </>
        )}
      </Loaded>
      <Button variant="secondary" onClick={onClose}>
        Done
      </Button>
    </Sheet>
  );
}
