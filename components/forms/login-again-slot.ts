import { createContext, type ReactNode } from 'react';

/** What the staff's screens offer in a form whose login has ended. Apart from `Form`, which a list does not load. */
export const LoginAgainSlot = createContext<ReactNode>(null);
