import { Card } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { missingFrom } from '@/lib/client/upload-queue';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { documentLabels } from '@/lib/domain/application/labels';
import type { Edit, EditEntries } from './edit-entries';
import { editLabels, mayEdit, wordEntry } from './edit-merge';

interface UnsavedCardProps {
  record: CaseDetail;
  entries: EditEntries;
  edit: Edit;
}

/** What was entered before the right to change it went. */
export function UnsavedCard({ record, entries, edit }: UnsavedCardProps) {
  const names = edit.names.filter((name) => !mayEdit(record, name));
  const files = record.rights.add_documents ? [] : missingFrom(edit.files, record.files);
  if (names.length + files.length === 0) return null;
  return (
    <Card title="Not saved">
      <p className="mb-3 text-muted text-sm">
        This is no longer yours to change. Copy what you need, and pass it on to HQ or the assignee.
      </p>
      <Facts>
        {names.map((name) => (
          <Fact key={name} label={editLabels[name]}>
            <span className="whitespace-pre-line">{wordEntry(name, entries[name])}</span>
          </Fact>
        ))}
        {files.map(({ url, type, name }) => (
          <Fact key={url} label={documentLabels[type]}>
            {name}
          </Fact>
        ))}
      </Facts>
    </Card>
  );
}
