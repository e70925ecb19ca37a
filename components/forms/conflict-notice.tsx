import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Banner } from '@/components/ui/banner';

export function ConflictNotice({ subject, changes }: { subject: string; changes: string[] }) {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), []);

  return (
    <div ref={notice} tabIndex={-1} role="alert">
      <Banner tone="amber" icon={TriangleAlert}>
        <p className="font-bold">{subject} changed while you were editing</p>
        <ul className="my-1 list-disc pl-5">
          {[...new Set(changes)].map((change) => (
            <li key={change}>{change}</li>
          ))}
        </ul>
        <p>What you typed is kept. Please check it before you save again.</p>
      </Banner>
    </div>
  );
}
