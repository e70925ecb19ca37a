import { expect, test } from 'vitest';
import { languages } from '../language';
import { complaintAboutText } from './placeholders';
import { messageKinds, standardTexts } from './standard-texts';

test.each(languages)('every standard text in %s is its own, can be saved as it is, and names nobody', (language) => {
  const texts = messageKinds.map((kind) => standardTexts[language][kind]);
  expect(new Set(texts).size).toBe(messageKinds.length);
  expect(messageKinds.flatMap((kind, index) => complaintAboutText(kind, texts[index]) ?? [])).toEqual([]);
  expect(texts.join()).not.toContain('{name}');
});

test.each(['{nama}', '{Name}', '{ name }', '{{name}}', '｛name｝', '{name', 'name}', '{}', '{documents}', '{姓名}'])(
  '%s is refused, by name',
  (written) => {
    expect(complaintAboutText('paid', `Hello ${written} and {name}: {link}`)).toBe(
      `${written} is not a placeholder of this text. It can have {name}, {case}, {link}, {advisor} and {business}.`,
    );
  },
);

test.each([
  ['documents', 'Please send {documents}', 'This text needs {link}'],
  ['paid', '', 'Please write a text'],
  ['paid', '😀'.repeat(1001), 'A text can have at most 1000 characters'],
  ['paid', '{name}{case}，您好 :) #{case}', undefined],
])('for %s, %#', (kind, text, complaint) => {
  expect(complaintAboutText(kind, text)).toBe(complaint);
});
