// What .ci/browser does in each exported page. report() leaves the verdict on the <html> element.
'use strict';

const visible = selector =>
    [...document.querySelectorAll(selector)].filter(element => element.checkVisibility());
const one = selector => visible(selector)[0];
const text = selector => one(selector).textContent;
const picture = () => one('figure > svg').innerHTML;
const pass = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

function press(...keys) {
  for (const key of keys)
    document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
}

function expect(holds, what) {
  if (!holds) throw new Error(what);
}

function expectText(selector, part) {
  expect(text(selector).includes(part), `${selector} says '${text(selector)}', not '${part}'`);
}

function narrowToPhone() {
  document.documentElement.style.width = '360px';
  dispatchEvent(new Event('resize'));
}

function expectToFitPhone() {
  for (const element of visible('body > *, section > *, nav > *, .controls > *, figure > svg'))
    expect(element.getBoundingClientRect().right <= 360, `${element.tagName} is too wide`);
  const svg = one('figure > svg');
  if (svg) expect(20 * svg.getScreenCTM().a >= 8, `the text is too small: ${text('h1')}`);
}

async function visitSearch() {
  const first = picture();
  expectText('output', 'Step 0 of 957');
  one('button.on').click();
  expectText('output', 'Step 1 of');
  expect(picture() !== first, 'a step changes the picture');
  press('ArrowLeft');
  expect(picture() === first, 'a step back restores the picture');
  press('End');
  expectText('figcaption', 'Met at 2437X5816');
  expect(one('figure g').getBBox().width > 1000, 'the shapes are drawn');

  const slider = one('input');
  slider.value = slider.max - 1;
  slider.dispatchEvent(new Event('input'));
  expectText('figcaption', 'The frontiers have touched');

  press('Home', ' ');
  await pass(2000);
  one('button.play').click();
  const paused = slider.value;
  await pass(2000);
  expect(Number(paused) > 0 && slider.value === paused, 'it plays, and pauses');
  press(' ');
  await pass(20000);
  expectText('output', 'Step 957 of 957');
  expectText('button.play', 'Play');

  const wide = picture();
  narrowToPhone();
  expect(picture() !== wide, 'a phone has its own layout');
  expectToFitPhone();
}

function turnTo(title) {
  while (!text('h2').includes(title)) {
    expect(!one('button.next').disabled, `there is a page '${title}'`);
    one('button.next').click();
  }
}

async function visitLesson() {
  const first = picture();
  expect(visible('section').length === 1, 'one page shows at a time');
  press('PageDown');
  expectText('h2', '1. ');
  expect(picture() !== first, 'Page Down steps');
  press('End', 'PageDown');
  expectText('h2', '2. ');
  expect(location.hash === '#page-2', 'the address names the page');

  turnTo('Which side goes next?');
  const asked = picture();
  expect(!one('details p') && !one('.controls'), 'a question gives nothing away');
  one('.wrong summary').click();
  expectText('details p', 'Not that one.');
  press(String(visible('details').indexOf(one('.right')) + 1));
  expect(visible('details p').length === 1, 'one reason shows at a time');
  expectText('details p', 'Right.');
  expect(picture() !== asked, 'the answer moves the picture on');

  narrowToPhone();
  for (const section of document.querySelectorAll('section')) {
    location.hash = section.id;
    await pass(10);
    expect(one('section') === section, `the address opens ${section.id}`);
    expectToFitPhone();
  }
}

async function visitOwnLesson() {
  expect(document.title === '<\/title><script>window.injected = 1<\/script>', 'the title is text');
  expectText('h2', '<img src=x');
  expectText('section p', 'A & B <\/script><b>bold</b> 八数码');
  expectText('figure g', '</template></svg><script>');
  press('PageDown');
  one('.pages a').click();
  await pass(10);
  expectText('h2', 'Aside');
  press('PageDown');
  expectText('h2', 'More');
  press('PageDown', '1');
  expectText('summary', '<i>yes</i>');
  expectText('details p', '"Because" <script>');
  expect(!window.injected && !document.querySelector('img, i'), 'no text became markup');
}

function report(visit) {
  const tell = verdict => document.documentElement.dataset.verdict ??= verdict;
  addEventListener('error', event => tell(event.message));
  visit().then(() => tell('passed'), error => tell(String(error)));
}
