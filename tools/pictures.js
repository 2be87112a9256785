// node tools/pictures.js ADDRESS   retakes the pictures in docs/workbench.md from the page that `npm start` serves
import { join } from 'node:path';
import { launch } from './chromium.js';

const [address] = process.argv.slice(2);
if (!address) {
  console.error('usage: [CHROMIUM=PATH] node tools/pictures.js ADDRESS');
  process.exit(2);
}

const DESKTOP = { viewport: { width: 1280, height: 760 } };
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const browser = await launch({ webgl: true });

async function take(name, query, options, prepare) {
  const page = await browser.newPage(options);
  await page.goto(new URL(query, address).href);
  await prepare(page, {
    press: (button) => page.getByRole('button', { name: button, exact: true }).click(),
    see: (text) => page.getByLabel('Screen text').filter({ hasText: text }).waitFor({ state: 'attached' }),
  });
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(import.meta.dirname, `../docs/pictures/page-${name}.png`) });
  await page.close();
}

await take('play', '?program=mathsticks&clock=5', DESKTOP, (_, { see }) => see('A?'));

await take('workbench', '?program=elimination&clock=100', { ...DESKTOP, colorScheme: 'dark' }, async (page, you) => {
  await you.press('Workbench');
  await page.getByLabel('Breakpoints').fill('120');
  await page.locator('.picture').click();
  await page.keyboard.press('Space');
  await page.getByText('Paused at line 120').waitFor();
  await you.see('ROLL');
});

await take('chart', '?program=elimination', DESKTOP, async (page, { press }) => {
  await press('Chart the difference');
  await page.getByText(/^As published, /).waitFor({ timeout: 120_000 });
});

await take('phone', '?program=elimination', PHONE, (_, { see }) => see('PRESS A KEY'));

await browser.close();
