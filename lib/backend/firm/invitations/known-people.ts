import type { Db } from '../../platform/database/database';

interface Contact {
  email: string | null;
  phone: string | null;
}

/** Colleagues may share an office phone, so it counts only where one of the two has no email to tell them apart. */
function sharedContact(one: Contact, other: Contact): keyof Contact | undefined {
  const field = one.email && other.email ? 'email' : 'phone';
  return one[field] && one[field] === other[field] ? field : undefined;
}

interface Known extends Contact {
  /** Ends the sentence "This email …". */
  fact: string;
}

/** Everyone who has a login or an invitation. A firm has at most some thousands. */
export async function knownPeople(db: Db): Promise<Known[]> {
  const users = await db.selectFrom('users').select(['email', 'phone', 'status']).execute();
  const invited = await db.selectFrom('invitations').select(['email', 'phone']).execute();
  return [
    ...users.map(({ email, phone, status }) =>
      status === 'active'
        ? { email, phone, fact: 'already has a login' }
        : // A leaver's phone may have gone to whoever follows them.
          { email, phone: null, fact: 'has a deactivated login, which can be activated again' },
    ),
    ...invited.map((contact) => ({ ...contact, fact: 'already has an invitation, which can be sent again' })),
  ];
}

/** Why this person cannot be invited. */
export function clashOf(contact: Contact, known: Known[]): { field: keyof Contact; message: string } | undefined {
  for (const other of known) {
    const field = sharedContact(contact, other);
    if (field) return { field, message: `This ${field} ${other.fact}` };
  }
  return undefined;
}
