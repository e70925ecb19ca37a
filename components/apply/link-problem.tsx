'use client';

import { CloudOff, Unlink } from 'lucide-react';
import { buttonClass } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { useApplicantTexts } from './applicant-page';

export function LinkProblem({ problem }: { problem: 'missing' | 'invalid' }) {
  const { link } = useApplicantTexts();
  return <EmptyState as="h1" icon={Unlink} title={link[problem]} description={link.askAdvisor} />;
}

export function FormUnavailable({ href }: { href: string }) {
  const { link } = useApplicantTexts();
  return (
    <EmptyState as="h1" icon={CloudOff} title={link.unavailable} description={link.later}>
      <a href={href} className={buttonClass()}>
        {link.retry}
      </a>
    </EmptyState>
  );
}
