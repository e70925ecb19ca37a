import { expect, test } from 'vitest';
import { english } from './en';
import { chooseLanguage } from './languages';
import { malay } from './ms';
import { chinese } from './zh';

test.each([
  [undefined, null, 'en'],
  [undefined, 'ms-MY,ms;q=0.9,en;q=0.8', 'ms'],
  [undefined, 'ta-MY, ZH-Hant;q=0.7, en;q=0.5', 'zh'],
  [undefined, 'en;q=0.2,ms;q=0.9', 'ms'],
  [undefined, 'zh;q=0,fr', 'en'],
  [undefined, '*, ;;q=,', 'en'],
  ['zh', 'ms', 'zh'],
  ['constructor', 'ms', 'ms'],
])('the choice %s and the header %s give %s', (chosen, header, language) => {
  expect(chooseLanguage(chosen, header)).toBe(language);
});

function placeholders(texts, path = '') {
  if (typeof texts === 'string') return { [path]: (texts.match(/\{\w+\}/g) ?? []).sort() };
  return Object.assign({}, ...Object.entries(texts).map(([key, inner]) => placeholders(inner, `${path}.${key}`)));
}

test.each([malay, chinese])('$code has the placeholders of the English texts, and twelve months', (texts) => {
  const translated = placeholders(texts);
  const shared = Object.entries(placeholders(english)).filter(([path]) => path in translated);
  expect(shared.length).toBeGreaterThan(100);
  expect(translated).toMatchObject(Object.fromEntries(shared));
  expect(texts.application.calendar.months.split(' ')).toHaveLength(12);
});
