import { Children, type ReactNode } from 'react';

const AMOUNT = /(RM -?[\d,]+\.\d\d)/;

/** A sentence in which no line ends between "RM" and its figure. */
export function WholeAmounts({ children }: { children: ReactNode }) {
  return Children.map(children, (child) =>
    typeof child === 'string'
      ? child.split(AMOUNT).map((piece, index) =>
          index % 2 ? (
            // biome-ignore lint/suspicious/noArrayIndexKey: one amount can stand in a sentence twice
            <span key={index} translate="no" className="whitespace-nowrap">
              {piece}
            </span>
          ) : (
            piece
          ),
        )
      : child,
  );
}
