'use client';

import { CloudOff, Unlink } from 'lucide-react';
import { buttonClass } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { useApplicantTexts } from './applicant-page';

export function LinkProblem({ problem }: { problem: 'missing' | 'invalid' | 'dead' }) {
  const { link } = useApplicantTexts();
  return <EmptyState as="h1" icon={Unlink} title={link[problem]} description={link.askAdvisor} />;
}

/** For a private link that is wrong, replaced or expired. It does not say which. */
export const DeadLink = () => <LinkProblem problem="dead" />;

function Unavailable({ title, href }: { title: 'unavailable' | 'pageUnavailable'; href: string }) {
  const { link } = useApplicantTexts();
  return (
    <EmptyState as="h1" icon={CloudOff} title={link[title]} description={link.later}>
      <a href={href} className={buttonClass()}>
        {link.retry}
      </a>
    </EmptyState>
  );
}

export const FormUnavailable = ({ href }: { href: string }) => <Unavailable title="unavailable" href={href} />;

/** The bare query leads to the same page again. */
export const PageUnavailable = () => <Unavailable title="pageUnavailable" href="?" />;
