import { Plus } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Download } from '@/components/forms/download';
import { useFeature } from '@/components/shell/portal-context';
import { Button, buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { LinkIcon } from '@/components/ui/link-icon';
import { apiUrl } from '@/lib/client/api';
import { moneyFields, sections } from '@/lib/domain/application/fields';
import { moneyLabels } from '@/lib/domain/application/labels';
import { formatRinggit } from '@/lib/domain/money';
import { caseDocumentsPath } from '@/lib/domain/routes';
import { SectionSummary } from '../application/section-summary';
import { DocumentsSummary } from '../documents/documents-summary';
import { usePageTurner } from '../documents/viewer/use-page-turner';
import { ViewerProvider } from '../documents/viewer/viewer-provider';
import type { CaseProps } from '../use-case';
import { AssignmentPanel } from './assignment-panel';

/** The places that the case screen leaves to the areas above it. */
export interface CaseSlots {
  aboveTabs: ReactNode;
  panels: ReactNode;
  assignmentAction: ReactNode;
}

interface CaseDetailsProps extends CaseProps {
  slots: CaseSlots;
  onAddDocuments: () => void;
}

export function CaseDetails({ record, reload, slots, onAddDocuments }: CaseDetailsProps) {
  const turner = usePageTurner(record.id, reload);
  const withExtras = useFeature('income_fields');
  const downloadProfile = (
    <Download
      variant="quiet"
      source={apiUrl('GET /loan/{id}/pdf', { params: { id: record.id } })}
      name={`loan_case_${record.id}.pdf`}
      subject="the profile"
    >
      Download Profile PDF
    </Download>
  );
  const viewDocuments = (
    <Link href={caseDocumentsPath(record.id)} prefetch={false} className={buttonClass('quiet')}>
      <LinkIcon />
      View All Documents
    </Link>
  );
  // The key keeps an open picker when the panel changes places.
  const assignment = (
    <AssignmentPanel key="assignment" record={record} reload={reload} action={slots.assignmentAction} />
  );

  return (
    <>
      {record.quick_assign && assignment}
      {sections.map((section) => (
        <SectionSummary
          key={section}
          section={section}
          application={record}
          withExtras={withExtras}
          action={section === 'personal' && downloadProfile}
          interactive
        />
      ))}
      <ViewerProvider files={record.files} turner={turner} reload={reload}>
        <DocumentsSummary files={record.files} action={viewDocuments} />
      </ViewerProvider>
      {record.rights.add_documents && !record.is_editable && (
        <Button variant="secondary" onClick={onAddDocuments}>
          <Plus size={20} />
          Add documents
        </Button>
      )}
      {slots.panels}
      <Card title="Loan and Fee">
        <Facts>
          {moneyFields.map((name) => (
            <Fact key={name} label={moneyLabels[name]} verbatim>
              {formatRinggit(record[name])}
            </Fact>
          ))}
        </Facts>
      </Card>
      {!record.quick_assign && assignment}
    </>
  );
}
