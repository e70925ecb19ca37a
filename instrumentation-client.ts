import { skipClosedSheets } from '@/components/ui/closed-sheets';
import { bearTranslation } from '@/lib/client/translation';

// Next runs this before React. In an older browser, React would fail and take the applicant's notice off the page.
if (!CSS.supports('display', 'revert-layer')) throw new Error('This browser is too old');

bearTranslation();
skipClosedSheets(0);
