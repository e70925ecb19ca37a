import { Plus } from 'lucide-react';
import Link from 'next/link';
import { DocumentsSummary } from '@/components/application/documents-summary';
import { SectionSummary } from '@/components/application/section-summary';
import { BankPackButton } from '@/components/bank-pack/bank-pack-button';
import { LazyApplicantPanel } from '@/components/chase/lazy-applicant-panel';
import { Button, buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { LinkIcon } from '@/components/ui/link-icon';
import { apiUrl } from '@/lib/client/api';
import { moneyFields, sections } from '@/lib/domain/application/fields';
import { moneyLabels } from '@/lib/domain/application/labels';
import { formatRinggit } from '@/lib/domain/money';
import { caseDocumentsPath } from '@/lib/domain/routes';
import { AssignmentPanel } from './assignment-panel';
import type { CaseProps } from './use-case';

export function CaseDetails({ loan, reload, onAddDocuments }: CaseProps & { onAddDocuments: () => void }) {
  const downloadProfile = (
    <a
      href={apiUrl('GET /loan/{id}/pdf', { params: { id: loan.id } })}
      download={`loan_case_${loan.id}.pdf`}
      className={buttonClass('quiet')}
    >
      Download Profile PDF
    </a>
  );
  const viewDocuments = (
    <Link href={caseDocumentsPath(loan.id)} prefetch={false} className={buttonClass('quiet')}>
      <LinkIcon />
      View All Documents
    </Link>
  );
  const assignment = <AssignmentPanel loan={loan} reload={reload} />;

  return (
    <>
      {loan.quick_assign && assignment}
      {sections.map((section) => (
        <SectionSummary
          key={section}
          section={section}
          application={loan}
          action={section === 'personal' && downloadProfile}
          interactive
        />
      ))}
      <DocumentsSummary files={loan.files} action={viewDocuments} />
      <BankPackButton loan={loan} />
      {loan.rights.add_documents && !loan.is_editable && (
        <Button variant="secondary" onClick={onAddDocuments}>
          <Plus size={20} />
          Add documents
        </Button>
      )}
      <LazyApplicantPanel loan={loan} reload={reload} />
      <Card title="Loan and Fee">
        <Facts>
          {moneyFields.map((name) => (
            <Fact key={name} label={moneyLabels[name]}>
              {formatRinggit(loan[name])}
            </Fact>
          ))}
        </Facts>
      </Card>
      {!loan.quick_assign && assignment}
    </>
  );
}
