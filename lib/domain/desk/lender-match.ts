import { choiceLabels } from '../application/labels';
import { formatSen } from '../money';
import { type EmployerType, type Means, monthlyRoom, ratioWith, toSettle } from './estimate';
import type { LenderRules } from './lender-form';
import { instalmentSen, loanSenFor, type Terms } from './loan-sums';

export interface Client extends Means {
  employer_type: EmployerType | null;
  ageInMonths: number | null;
  wanted_amount: number;
  months: number;
}

/** A rule that the client fails, or what is lacking to tell. */
export const obstacles = [
  ...(['employer', 'min_income', 'max_age', 'ceiling', 'min_amount', 'max_amount', 'settling'] as const),
  ...(['no_rules', 'no_estimate', 'no_gross_income', 'no_employer', 'no_age'] as const),
];

interface Obstacle {
  rule: (typeof obstacles)[number];
  reason: string;
}

/** The loan nearest to the one that is wanted, in sen. */
interface Loan {
  amount: number;
  instalment: number;
  cash_left: number;
}

export interface Match {
  /** Whether it lends the amount wanted. Null where that cannot be told. */
  fits: boolean | null;
  obstacles: Obstacle[];
  most: number | null;
  terms?: Terms;
  loan?: Loan;
}

const servedBy = ({ employer_types }: LenderRules) => employer_types.map((type) => choiceLabels[type]).join(', ');

/** The rules that no smaller amount would get round. */
function barsTo(client: Client, rules: LenderRules, months: number): Obstacle[] {
  const { employer_type, gross_income, ageInMonths } = client;
  const { employer_types, min_income, max_age } = rules;
  const bars: Obstacle[] = [];
  if (employer_type && employer_types.length > 0 && !employer_types.includes(employer_type)) {
    bars.push({ rule: 'employer', reason: `It serves only these employers: ${servedBy(rules)}.` });
  }
  if (min_income !== null && gross_income !== null && gross_income < min_income) {
    bars.push({ rule: 'min_income', reason: `It needs a gross pay of at least ${formatSen(min_income)}.` });
  }
  if (max_age !== null && ageInMonths !== null) {
    const longest = (max_age + 1) * 12 - 1 - ageInMonths;
    if (months > longest) {
      const age = Math.floor((ageInMonths + months) / 12);
      const most = longest > 0 && matchLender(rules, { ...client, months: longest }).most;
      const remedy = most ? ` With the term at ${longest} months, it would lend up to ${formatSen(most)}.` : '';
      bars.push({
        rule: 'max_age',
        reason: `The client would be ${age} at the last instalment, and its limit is ${max_age}.${remedy}`,
      });
    }
  }
  return bars;
}

/** The rules that cannot be checked with what is known of the client. */
function doubtsAbout(client: Client, rules: LenderRules): Obstacle[] {
  const doubts: Obstacle[] = [];
  if (client.gross_income === null && (rules.basis === 'gross' || client.net_income < (rules.min_income ?? 0))) {
    doubts.push({ rule: 'no_gross_income', reason: 'It goes by the gross pay, which is not entered.' });
  }
  if (client.employer_type === null && rules.employer_types.length > 0) {
    doubts.push({
      rule: 'no_employer',
      reason: `The employer is not entered, and it serves only: ${servedBy(rules)}.`,
    });
  }
  if (client.ageInMonths === null && rules.max_age !== null) {
    doubts.push({
      rule: 'no_age',
      reason: `The age is not known, and its limit is ${rules.max_age} at the last instalment.`,
    });
  }
  return doubts;
}

/** What the ceiling and the limits on the amount leave of the loan that is wanted. */
function lend(client: Client, rules: LenderRules, ceiling: number, terms: Terms): Omit<Match, 'fits'> {
  const { wanted_amount, debts } = client;
  const basis = rules.basis ?? 'net';
  const least = rules.min_amount ?? 1;
  const affordable = loanSenFor(Math.max(0, monthlyRoom(client, { basis, ceiling })), terms);
  const most = Math.min(affordable, rules.max_amount ?? affordable);

  const found: Obstacle[] = [];
  if (wanted_amount > affordable) {
    const taken = basis === 'net' ? 'debts would take' : 'deductions would take';
    const ratio = ratioWith(client, basis, instalmentSen(wanted_amount, terms));
    const reason = `With the amount wanted, ${taken} ${ratio}% of ${basis} pay. Its ceiling is ${ceiling}%.`;
    found.push({ rule: 'ceiling', reason });
  }
  if (wanted_amount > most && most < affordable) {
    found.unshift({ rule: 'max_amount', reason: `It lends at most ${formatSen(most)}.` });
  }
  if (rules.min_amount !== null && Math.min(wanted_amount, most) < least) {
    found.push({ rule: 'min_amount', reason: `It lends no less than ${formatSen(least)}.` });
  }
  if (most < least) return { obstacles: found, most: 0, terms };

  const amount = Math.max(least, Math.min(wanted_amount, most));
  const owed = toSettle(debts);
  if (amount < owed) {
    found.push({ rule: 'settling', reason: `That does not cover the ${formatSen(owed)} of debts to settle.` });
  }
  return {
    obstacles: found,
    most,
    terms,
    loan: { amount, instalment: instalmentSen(amount, terms), cash_left: amount - owed },
  };
}

const untold = (rule: Obstacle['rule'], reason: string): Match => ({
  fits: null,
  obstacles: [{ rule, reason }],
  most: null,
});

export function matchLender(rules: LenderRules, client: Client | undefined): Match {
  const { rate, ceiling } = rules;
  if (rate === null || ceiling === null)
    return untold('no_rules', 'Its rules are not entered: it needs a rate and a ceiling.');
  if (!client) return untold('no_estimate', "The client's income and debts are not entered.");

  const months = Math.min(client.months, rules.max_months ?? client.months);
  const terms = { rateBp: rate, rateType: rules.rate_type ?? 'reducing', months };
  const bars = barsTo(client, rules, months);
  if (bars.length > 0) return { fits: false, obstacles: bars, most: 0, terms };
  const doubts = doubtsAbout(client, rules);
  if (rules.basis === 'gross' && client.gross_income === null)
    return { fits: null, obstacles: doubts, most: null, terms };

  const lent = lend(client, rules, ceiling, terms);
  const fits = lent.obstacles.length > 0 ? false : doubts.length === 0 || null;
  return { ...lent, fits, obstacles: [...lent.obstacles, ...doubts] };
}
