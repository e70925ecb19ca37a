'use client';

import { Plus } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useState } from 'react';
import { Button } from '@/components/ui/button';

const ShareLinkSheet = dynamic(() => import('./share-link-sheet').then((module) => module.ShareLinkSheet), {
  loading: () => null,
});

export function ShareLinkButton({ label }: { label: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Plus size={20} />
        {label}
      </Button>
      {open && <ShareLinkSheet title={label} onClose={() => setOpen(false)} />}
    </>
  );
}
