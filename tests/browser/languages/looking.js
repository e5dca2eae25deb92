// What a page says, and which of its words cannot be read whole.
(/* Whether words may be broken, and tables scroll, to make them fit. */ mayYield) => {
  const SLACK = 1.5;
  const NOT_WORDS = "script, style, noscript, textarea, kbd, code, [translate=no], body [lang=en]";
  const SPOKEN = ["aria-label", "aria-valuetext", "aria-roledescription", "title", "placeholder", "alt"];
  const MAY_SCROLL_SIDEWAYS = `pre, .contents, .contents *${mayYield ? ", .tables, #weeks" : ""}`;
  const said = [document.title];
  const cut = [];
  const drawn = [];

  function* upFrom(element) {
    for (; element; element = element.parentElement) yield element;
  }
  const outside = (box, bounds) => box.left < bounds.left - SLACK || box.right > bounds.right + SLACK;
  const middle = (box) => (box.top + box.bottom) / 2;
  const within = (box, bounds) => middle(box) >= bounds.top && middle(box) <= bounds.bottom;
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  function fault(element, boxes) {
    const leave = (bounds) => boxes.some((box) => outside(box, bounds));
    for (const each of upFrom(element)) {
      const [style, bounds] = [getComputedStyle(each), each.getBoundingClientRect()];
      if (each.matches(MAY_SCROLL_SIDEWAYS) && scrolls(style.overflowX)) return "";
      const framed = each.matches("body, button, .button, .tool, .tile, td, th, .pile");
      if ((framed || style.overflowX !== "visible") && leave(bounds)) return "is too wide";
      if (each === document.body || scrolls(style.overflowY)) break;
      if ((framed || style.overflowY !== "visible") && !boxes.every((box) => within(box, bounds))) return "is too tall";
    }
    return leave({ left: 0, right: screen.width }) ? "is off the screen" : "";
  }

  function* brokenWords(text) {
    for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{2,}/gu)) {
      const range = document.createRange();
      range.setStart(text, index + 1);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) yield `${word} is broken`;
    }
  }

  const isLayer = (each) =>
    each.matches(".sheet, dialog, #won, .banner, #paused") || /fixed|sticky/.test(getComputedStyle(each).position);
  const onlySpoken = (element) => [...upFrom(element)].some((each) => getComputedStyle(each).clipPath === "inset(50%)");

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const [element, words] = [text.parentElement, text.data.trim().replace(/\s+/g, " ")];
    if (!words) continue;
    if (!element.closest(NOT_WORDS)) said.push(words);
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) || onlySpoken(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    const boxes = [...range.getClientRects()].filter((box) => box.width > 1);
    const why = fault(element, boxes);
    if (why) cut.push(`${words} ${why}`);
    if (!mayYield && !element.closest("pre, code, a[href^=http]")) cut.push(...brokenWords(text));
    // Words under a sheet or a panel are meant to be covered.
    const layer = [...upFrom(element)].find(isLayer);
    const scroller = [...upFrom(element)].find((each) => scrolls(getComputedStyle(each).overflowY));
    const inView = (box) => !scroller || within(box, scroller.getBoundingClientRect());
    for (const box of boxes.filter(inView)) drawn.push({ words, box, layer });
  }

  for (const [place, one] of drawn.entries())
    for (const other of drawn.slice(0, place)) {
      const [a, b] = [one.box, other.box];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const level = Math.abs(middle(a) - middle(b)) < Math.min(a.height, b.height) / 2;
      if (one.layer === other.layer && across > SLACK && level) cut.push(`${one.words} lies on ${other.words}`);
    }

  for (const element of document.querySelectorAll("body *")) {
    if (element.closest(NOT_WORDS) && !element.matches("textarea")) continue;
    said.push(...SPOKEN.map((name) => element.getAttribute(name) ?? ""));
    for (const part of ["::before", "::after"]) said.push(getComputedStyle(element, part).content.match(/^"(.*?)"/)?.[1] ?? "");
  }
  if (document.documentElement.scrollWidth > screen.width) cut.push("the page is too wide");
  return { said: said.filter(Boolean), cut };
};
