// Turns the frames and pages of an exported file. halfway has drawn every frame and written every
// sentence; src/export/web_animation.h says how they are stored.
(() => {
  'use strict';
  const NARROW_BELOW = 600; // pixels
  const WHOLE_PLAY = 12000, FASTEST = 120, SLOWEST = 700; // milliseconds

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function button(className, text, label, onclick) {
    return element('button', {className, title: label, ariaLabel: label, onclick}, text);
  }

  function makePlayer(figure) {
    const store = figure.querySelector('template').content;
    const shapes = [...store.querySelector('svg').children];
    const frames = [...store.querySelectorAll('li')];
    const last = frames.length - 1;
    const picture = figure.querySelector('svg');
    const caption = figure.querySelector('figcaption');
    const hasControls = last > 0 && !figure.classList.contains('asks');
    let shown = frames.findIndex(frame => 'opening' in frame.dataset);
    let timer = 0;

    const back = button('back', '←', 'Step back', () => seek(shown - 1));
    const on = button('on', '→', 'Step on', () => seek(shown + 1));
    const play = element('button', {className: 'play', onclick: toggle});
    const slider = element('input', {type: 'range', max: last, ariaLabel: 'Frame'});
    const place = element('output', {ariaLive: 'off'});
    slider.oninput = () => seek(Number(slider.value));
    if (hasControls)
      caption.before(element('div', {className: 'controls'}, play, back, on, slider, place));

    function draw() {
      const layout = figure.clientWidth < NARROW_BELOW ? 'narrow' : 'wide';
      const frame = frames[shown];
      const numbers = frame.dataset[layout].split(' ').filter(Boolean);
      picture.setAttribute('viewBox', figure.dataset[layout]);
      for (const [index, side] of ['width', 'height'].entries())
        for (const box of [picture, picture.querySelector('rect')])
          box.setAttribute(side, figure.dataset[layout].split(' ')[2 + index]);
      picture.querySelector('g').replaceChildren(...numbers.map(n => shapes[n].cloneNode(true)));
      caption.textContent = frame.textContent;
      place.textContent = slider.ariaValueText = frame.dataset.place;
      slider.value = shown;
      play.textContent = timer ? 'Pause' : 'Play';
    }

    function pause() {
      clearInterval(timer);
      timer = 0;
    }

    // False if that frame was already shown.
    function seek(frame) {
      const before = shown;
      pause();
      shown = Math.max(0, Math.min(frame, last));
      draw();
      return shown !== before;
    }

    function toggle() {
      if (timer) return seek(shown);
      if (shown === last) shown = 0;
      timer = setInterval(() => {
        if (++shown === last) pause();
        draw();
      }, Math.max(FASTEST, Math.min(WHOLE_PLAY / last, SLOWEST)));
      draw();
    }

    return {hasControls, draw, pause, toggle, seek, step: by => seek(shown + by)};
  }

  const pages = [...document.querySelectorAll('section')].map(section => {
    const figure = section.querySelector('figure');
    const player = figure && makePlayer(figure);
    const choices = [...section.querySelectorAll('details')];
    for (const choice of choices)
      choice.querySelector('summary').onclick = event => {
        event.preventDefault();
        for (const other of choices) other.open = other === choice;
        player?.seek(Infinity);
      };
    return {section, player, choices, optional: section.classList.contains('optional')};
  });
  let current = 0;

  // As on the screen, an optional page is reached from its list, and leads back there.
  function pageBeside(by) {
    if (pages[current].optional) by = -1;
    let index = current + by;
    while (pages[index]?.optional) index += by;
    return pages[index] ? index : current;
  }

  const previous = button('previous', '‹ Back', 'Previous page', () => open(pageBeside(-1)));
  const next = button('next', 'Next ›', 'Next page', () => open(pageBeside(1)));
  const contents = element('select', {ariaLabel: 'Page'}, ...pages.map(
      page => element('option', {}, page.section.querySelector('h2')?.textContent ?? '')));
  contents.onchange = () => open(contents.selectedIndex);

  function show(index) {
    pages[current].player?.pause();
    current = contents.selectedIndex = index;
    pages.forEach((page, i) => page.section.classList.toggle('away', i !== index));
    previous.disabled = pageBeside(-1) === index;
    next.disabled = pageBeside(1) === index;
    pages[index].player?.draw();
  }

  // The address names the page, so that it can be linked to and the browser's Back works.
  function open(index) {
    if (index === current) return;
    location.hash = pages[index].section.id;
    show(index);
    scrollTo(0, 0);
  }

  function followAddress() {
    show(Math.max(pages.findIndex(page => '#' + page.section.id === location.hash), 0));
    scrollTo(0, 0);
  }

  // False if the key is left to the browser.
  function press(key, target) {
    const {player, choices} = pages[current];
    const steps = player?.hasControls;
    const by = {ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1}[key];
    if (target.matches?.(key === ' ' ? 'select, summary' : 'select')) return false;
    if (by) {
      if (!(steps && player.step(by)) && (key.startsWith('Page') || !steps)) open(pageBeside(by));
    } else if (choices[key - 1]) {
      choices[key - 1].querySelector('summary').click();
    } else if (steps && key === ' ') {
      player.toggle();
    } else if (steps && (key === 'Home' || key === 'End')) {
      player.seek(key === 'End' ? Infinity : 0);
    } else {
      return false;
    }
    return true;
  }

  let keys = 'Space plays and pauses, ← and → step, Home and End jump.';
  if (pages.length > 1) {
    document.querySelector('main').before(element('nav', {}, previous, contents, next));
    keys += ' Page Down steps and then turns the page. A digit answers a question.';
  }
  document.body.append(element('footer', {}, keys));
  addEventListener('keydown', event => {
    if (!event.ctrlKey && !event.altKey && !event.metaKey && press(event.key, event.target))
      event.preventDefault();
  });
  addEventListener('resize', () => pages[current].player?.draw());
  addEventListener('hashchange', followAddress);
  followAddress();
})();
