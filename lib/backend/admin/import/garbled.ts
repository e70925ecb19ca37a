/** Without the acute accent and the middle dot, which people do type inside names. */
const SIGN = '[¡-³µ¶¸-¿×÷]';

const NOT_IN_A_NAME = new RegExp(
  [
    `(?<![A-Za-z\\d])${SIGN}[@-~¡-þ]`, // ªL
    `[¡-þ][@-~]${SIGN}.`, // Às¤j
    '(?<![A-Za-z\\d¡-þ])[¡-þ]{2,}(?![A-Za-z\\d¡-þ])', // ÁÂ
    '(?<!\\S)[´·À-Æ][@-~¡-þ](?:[¡-þ][@-~¡-þ])+(?!\\S)', // ÀsÄR
  ].join('|'),
);

/**
 * A name is made of words. A short Chinese one that was read as Windows-1252 is not: each character has become
 * a sign or an accented letter, and one character more.
 */
export const isGarbledName = (text: string) => NOT_IN_A_NAME.test(text);
