import { Form } from '@/components/forms/form';
import { LeaveGuard } from '@/components/forms/leave-guard';
import { Card } from '@/components/ui/card';
import { SelectField } from '@/components/ui/select-field';
import type { ImportReview } from '@/lib/contract/endpoints/admin/import';
import { matchedColumns } from '@/lib/domain/import';
import { statusKeys, statusLabel } from '@/lib/domain/statuses';
import { userOptions } from './options';
import type { StepProps } from './steps';
import { useStepForm } from './use-step-form';
import { counted } from './wording';

const fieldOf = ({ kind, text }: ImportReview['unknown'][number]) => `${kind} ${text}`;

function hintFor({ kind, rows, is_known_now, is_invited }: ImportReview['unknown'][number]): string {
  const count = counted(rows, 'row');
  if (is_known_now) return `${count}. New in the portal, and found when the file is read again.`;
  if (is_invited) return `${count}. Invited, and has not joined yet.`;
  return kind === 'status' ? `${count}. A prospect is taken with any status.` : count;
}

/** `otherwise` is what becomes of a row whose value is left unmatched. */
function kindsOf({ users, branches, agent_id }: ImportReview) {
  return {
    status: {
      title: 'Statuses',
      otherwise: 'Skip these cases',
      options: statusKeys.map((value) => ({ value, label: statusLabel(value) })),
    },
    agent: {
      title: 'Agents',
      otherwise: `Give to ${users.find(({ id }) => id === agent_id)?.name}`,
      options: userOptions(users),
    },
    assignee: {
      title: 'Assignees',
      otherwise: 'Leave unassigned',
      options: userOptions(users.filter(({ may_be_assigned }) => may_be_assigned)),
    },
    branch: {
      title: 'Branches',
      otherwise: "The agent's branch",
      options: branches.map(({ id, name }) => ({ value: String(id), label: name, isName: true })),
    },
  };
}

export function MatchesStep(props: StepProps) {
  const { unknown } = props.review;
  const form = useStepForm(props, {
    initial: Object.fromEntries(unknown.map((one) => [fieldOf(one), one.value ?? ''])),
    changes: (entries, touched) => ({
      matches: unknown
        .filter((one) => touched.includes(fieldOf(one)))
        .map((one) => ({ kind: one.kind, text: one.text, value: entries[fieldOf(one)] || null })),
    }),
    next: 'preview',
  });
  const kinds = kindsOf(props.review);
  return (
    <Form form={form} submitLabel="Next" subject="This import">
      <div>
        <h2 className="font-bold text-lg">Matches</h2>
        <p className="text-muted text-sm">
          The portal does not know these words of your file. Say what each one means.
        </p>
      </div>
      {matchedColumns.map((kind) => {
        const { title, otherwise, options } = kinds[kind];
        const ofKind = unknown.filter((one) => one.kind === kind);
        return ofKind.length === 0 ? null : (
          <Card key={kind} title={title}>
            <div className="flex flex-col gap-4">
              {ofKind.map((one) => (
                <SelectField
                  key={one.text}
                  {...form.field(fieldOf(one))}
                  label={one.text}
                  hint={hintFor(one)}
                  placeholder={otherwise}
                  options={options}
                />
              ))}
            </div>
          </Card>
        );
      })}
      <LeaveGuard form={form} />
    </Form>
  );
}
