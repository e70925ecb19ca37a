import type { Config } from 'tailwindcss';
import plugin from 'tailwindcss/plugin';

/** Each colour as [light, dark]. Text colours reach 4.5:1 on the surfaces and on their own `-soft`. */
const palette = {
  page: ['#f4f6f5', '#0d1413'],
  surface: ['#ffffff', '#17201e'],
  sunken: ['#e7ecea', '#222d2a'],
  line: ['#e0e6e4', '#2b3835'],
  edge: ['#82908c', '#6d7e79'],
  ink: ['#13201d', '#e9efed'],
  muted: ['#566561', '#9fb0ab'],
  brand: ['#0b6b5d', '#54d0b8'],
  'brand-soft': ['#e0f1ed', '#12332d'],
  'on-brand': ['#ffffff', '#052621'],
  hero: ['#0b6b5d', '#0e4f45'],
  'on-hero': ['#ffffff', '#ffffff'],
  'hero-line': ['#3c897d', '#3e726a'],
  blue: ['#1a53c0', '#9bbcff'],
  'blue-soft': ['#e3ecfd', '#182a4c'],
  amber: ['#875200', '#f3c26b'],
  'amber-soft': ['#fdefd3', '#382a0e'],
  violet: ['#5f38c0', '#c3b0ff'],
  'violet-soft': ['#ece6fb', '#2a214b'],
  teal: ['#0a6578', '#79d3e6'],
  'teal-soft': ['#dcf1f6', '#10323a'],
  green: ['#176c34', '#84d99f'],
  'green-soft': ['#dff3e5', '#14321e'],
  red: ['#b3231f', '#ff9f99'],
  'red-soft': ['#fde6e4', '#421b19'],
};

const variables = (scheme: 0 | 1) =>
  Object.fromEntries(Object.entries(palette).map(([name, pair]) => [`--${name}`, String(pair[scheme])]));

export default {
  content: ['./app/**/*.tsx', './components/**/*.{ts,tsx}'],
  theme: {
    colors: {
      transparent: 'transparent',
      current: 'currentColor',
      black: '#000000',
      white: '#ffffff',
      // Written out, since `black/50` is built as `oklab()`, which Chrome 99 cannot read.
      backdrop: 'rgb(0 0 0 / 0.5)',
      ...Object.fromEntries(Object.keys(palette).map((name) => [name, `var(--${name})`])),
    },
    fontFamily: { sans: ['system-ui', '-apple-system', 'Segoe UI', 'Roboto', 'Noto Sans', 'sans-serif'] },
    extend: {
      // Spacing is Tailwind's 4 px scale, in px so that enlarged text gets the room and the gaps do not.
      spacing: {
        ...Object.fromEntries(
          [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24].map((step) => [step, `${step * 4}px`]),
        ),
        touch: '48px',
        'safe-top': 'env(safe-area-inset-top)',
        'safe-bottom': 'env(safe-area-inset-bottom)',
      },
      maxWidth: { column: '480px' },
      borderRadius: { control: '12px', card: '16px', sheet: '24px' },
      keyframes: {
        rise: { from: { transform: 'translateY(32px)' } },
      },
      animation: { rise: 'rise 180ms ease-out' },
    },
  },
  plugins: [
    // The dialog library sets this attribute. Chrome 99 has no `:has()` with which to look for the sheet itself.
    plugin(({ addVariant }) => addVariant('over-sheet', 'body[data-scroll-locked] &')),
    plugin(({ addBase }) =>
      addBase({ ':root': variables(0), '@media (prefers-color-scheme: dark)': { ':root': variables(1) } }),
    ),
  ],
} satisfies Config;
