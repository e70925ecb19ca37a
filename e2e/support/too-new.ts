import { createRequire } from 'node:module';
import { parse as parseScript } from 'acorn';
import { simple as walkScript } from 'acorn-walk';
import browserslist from 'browserslist';
import { parse as parseStyles, walk as walkStyles } from 'css-tree';

// What the oldest browsers of package.json's `browserslist` lack, by MDN's data.

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The list runs from new to old, so each browser's last entry stays. */
const oldest = Object.fromEntries(browserslist().map((entry) => entry.replace('ios_saf', 'safari_ios').split(' ')));

function isTooNew(feature) {
  if (!feature?.__compat) return false;
  return Object.entries(oldest).some(([browser, version]) =>
    [feature.__compat.support[browser]]
      .flat()
      .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
      .every(({ version_added: added }) => !added || !(parseFloat(added.replace('≤', '')) <= parseFloat(version))),
  );
}

const members = Object.entries({ ...api, ...javascript.builtins, ...javascript.builtins.Intl }).flatMap(
  ([owner, features]) =>
    Object.entries(features)
      .filter(([key]) => /^[a-z]\w*$/.test(key))
      .map(([key, feature]) => ({
        owner,
        name: key.replace(/_static$/, ''),
        isStatic: key.endsWith('_static'),
        isMissing: isTooNew(feature),
      })),
);

export const missingMembers = members.filter(({ isMissing }) => isMissing);

export const missingGlobals = Object.entries({ ...api, ...javascript.builtins })
  .filter(([, feature]) => isTooNew(feature))
  .map(([name]) => name);

const missingStatics = new Set(missingMembers.map(({ owner, name }) => `${owner}.${name}`));

/** A script does not say whose method it calls, so a name counts when no old interface has it too. */
const oldNames = new Set(members.filter(({ isMissing }) => !isMissing).map(({ name }) => name));
const missingMethods = new Set(
  missingMembers
    .filter(({ owner, name }) => !oldNames.has(name) && !missingGlobals.includes(owner))
    .map(({ name }) => name),
);

/** Syntax from after 2022 does not parse. Of the rest, these browsers lack only static blocks and looking behind. */
export function tooNewInScript(source) {
  const found = new Set();
  const global = ({ callee }) => missingGlobals.includes(callee.name) && found.add(callee.name);
  walkScript(parseScript(source, { ecmaVersion: 2022 }), {
    StaticBlock: () => isTooNew(javascript.classes.static.initialization_blocks) && found.add('static {}'),
    Literal({ regex }) {
      if (/\(\?<[=!]/.test(regex?.pattern) && isTooNew(javascript.regular_expressions.lookbehind_assertion))
        found.add('(?<=)');
    },
    NewExpression: global,
    CallExpression(call) {
      global(call);
      const { object, property, computed } = call.callee;
      if (!property || computed) return;
      if (missingStatics.has(`${object.name}.${property.name}`)) found.add(`${object.name}.${property.name}()`);
      else if (missingMethods.has(property.name)) found.add(`.${property.name}()`);
    },
  });
  return [...found];
}

const NEW_UNITS = /^([dls]v(h|w|i|b|min|max)|cq\w+|r?lh)$/;

function faultOf(node, { declaration, rule }) {
  const { type, name, property, unit } = node;
  if (type === 'Declaration' && isTooNew(css.properties[property])) return property;
  if (type === 'Identifier' && isTooNew(css.properties[declaration?.property]?.[name]))
    return `${declaration.property}: ${name}`;
  if (type === 'Function' && isTooNew(css.types.color[name] ?? css.types[name])) return `${name}()`;
  if (type === 'Dimension' && NEW_UNITS.test(unit)) return unit;
  if (type.startsWith('Pseudo') && isTooNew(css.selectors[name])) return `:${name}`;
  if (type === 'Atrule' && isTooNew(css['at-rules'][name])) return `@${name}`;
  if (type === 'FeatureRange' && isTooNew(css['at-rules'].media.range_syntax)) return 'a range in @media';
  const isNested = rule && !declaration && ['Rule', 'Raw'].includes(type);
  return isNested && isTooNew(css.selectors.nesting) ? 'nesting' : undefined;
}

/** What stands inside `@supports` has asked first. */
export function tooNewInStyles(source) {
  const found = new Set();
  walkStyles(parseStyles(source, { parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walkStyles.skip;
    found.add(faultOf(node, this));
  });
  return [...found].filter(Boolean);
}
