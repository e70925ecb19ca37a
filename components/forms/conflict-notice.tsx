import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Banner } from '@/components/ui/banner';

export function ConflictNotice({ changes }: { changes: string[] }) {
  const notice = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a second conflict must come into view too
  useEffect(() => notice.current?.focus(), [changes]);

  return (
    <div ref={notice} tabIndex={-1} role="alert">
      <Banner tone="amber" icon={TriangleAlert}>
        <p className="font-bold">This case changed while you were editing</p>
        <ul className="my-1 list-disc pl-5">
          {[...new Set(changes)].map((change) => (
            <li key={change}>{change}</li>
          ))}
        </ul>
        <p>What you typed is kept. Please check it and save again.</p>
      </Banner>
    </div>
  );
}
