import type { CaseProps } from '@/components/cases/detail/use-case';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';

/** What the desk's cards are given. `reload` reads the desk again too. */
export interface DeskProps extends CaseProps {
  desk: Desk;
}

export interface DeskSheetProps extends DeskProps {
  onClose: () => void;
}

export type Submission = Desk['submissions'][number];

export type Payment = Desk['fees']['payments'][number];
