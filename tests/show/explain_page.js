// Usage: node explain_page.js chromium|firefox
// Uses the pages of `pagoda explain` with a real pointer and keyboard, and speaks TAP.
"use strict";
const assert = require("assert");
const { execFileSync, spawnSync } = require("child_process");
const fs = require("fs");
const path = require("path");
const browsers = require("./explain_browser.js");

const KEYS = { Tab: "\ue004", Enter: "\ue007", Escape: "\ue00c", Right: "\ue014" };
const [DESKTOP, PHONE] = [[1280, 800], [390, 700]];
const pagoda = (...args) => execFileSync("pagoda", args, { encoding: "utf8" });
const sample = (name) => path.join(__dirname, "../data/explain", `${name}.cert`);
const classic = (name) => path.join(__dirname, "../../certs", `${name}.cert`);
let browser;

// Runs a function in the page.
const inPage = (action, ...args) =>
  browser.send("script", { script: `return (${action})(...arguments)`, args });

// In a frame, since a window cannot be made as narrow as a phone. Scrolls down to the board.
async function open(certificate, [width, height] = DESKTOP, ...options) {
  const name = path.resolve(`${path.basename(certificate)}-${width}${options.join("")}`);
  pagoda("explain", certificate, "-o", `${name}.html`, ...options);
  fs.writeFileSync(`${name}-frame.html`,
    `<iframe src="${path.basename(name)}.html" width=${width} height=${height}></iframe>`);
  await browser.send("open", { url: `file://${name}-frame.html` });
  await browser.send("frame", { id: 0 });
  await inPage(() => scrollTo(0, document.body.scrollHeight));
}

const place = (name) => `.place[aria-label^="${name}, "]`;
const text = (id) => inPage((key) => document.getElementById(key).textContent, id);
const count = (selector) => inPage((key) => document.querySelectorAll(key).length, selector);
const focused = () => inPage(() => document.activeElement.id || document.activeElement.ariaLabel);
const box = (selector) =>
  inPage((key) => document.querySelector(key).getBoundingClientRect().toJSON(), selector);
const shows = async (id, words) => assert.match(await text(id), words);

async function click(...selectors) {
  for (const selector of selectors) {
    const origin = await inPage((key) => document.querySelector(key), selector);
    const actions = [{ type: "pointerMove", origin, x: 0, y: 0, duration: 0 },
      { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await browser.send("act", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}

const choose = (...names) => click(...names.map(place));

function press(...keys) {
  const actions = keys.flatMap((key) =>
    ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] || key })));
  return browser.send("act", { actions: [{ type: "key", id: "keyboard", actions }] });
}

// Steps through the solution, and counts the jumps that land out of sight or move the buttons.
const lostJumps = (jumps) => inPage((total) => {
  const isSeen = (element, wanted) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === wanted;
  };
  const button = document.getElementById("next");
  const { y } = button.getBoundingClientRect();
  return Array.from({ length: total }).filter(() => {
    button.click();
    const mark = document.querySelector(".landed");
    return !isSeen(mark, mark.nextSibling) || !isSeen(button, button) ||
      button.getBoundingClientRect().y !== y;
  }).length;
}, jumps);

const smallestDigit = () => inPage(() => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  return Math.min(...[...document.querySelectorAll("svg text")].map((label) =>
    label.parentNode.getAttribute("font-size") * label.getScreenCTM().a));
});

const tests = {
  async "two clicks make a jump, and the colours' counts follow it"() {
    await open(sample("three-colours"));
    await choose("d2", "d4");
    await shows("state", /^1 jump in 1 move, 35 pegs left/);
    await shows("gauge", /A 13, B 11, C 11/);
    assert.equal(await count(".peg.full"), 35);
  },
  async "Undo keeps the focus when nothing is left to undo"() {
    await click("#undo");
    await shows("state", /^0 jumps/);
    assert.equal(await focused(), "undo");
  },
  async "an illegal click says why"() {
    await choose("c1");
    await shows("state", /c1 cannot jump/);
    await choose("d4");
    await shows("state", /d4 is empty/);
    await choose("d2", "d4", "d5", "d2");
    await shows("state", /No jump leads from d5 to d2/);
    await press("u");
  },
  async "a chosen peg shows the focus, and Escape lets it go"() {
    await choose("a4");
    await press("Right", "Enter");
    assert.equal(await count(".chosen"), 1);
    assert.notEqual(await inPage(() => getComputedStyle(document.activeElement).stroke), "none");
    await press("Escape");
    assert.equal(await count(".chosen"), 0);
  },
  async "the keyboard makes a jump, and Tab leaves the board"() {
    await press("Enter", "Right", "Right", " ", "Tab");
    await shows("record", /^b4-d4$/);
    assert.equal(await focused(), "undo");
  },
  async "the theme is dark"() {
    const paper = await inPage(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(paper, "rgb(26, 26, 26)");
  },
  async "the board opens after the forced jumps, with the score of the text"() {
    await open(classic("wiegleb-e1"));
    await shows("record", /^e3-e1, e5-e3$/);
    await shows("gauge", /^Total score: 0 \(A 0, .* needs 12\.$/);
    await click("#undo");
    await shows("gauge", /begins after e3-e1, e5-e3/);
  },
  async "a desert's board needs what its proof needs"() {
    await open(classic("square-desert13"));
    await shows("gauge", /: 1\.[0-5]\d*\. The new goal needs 1\.61803\./);
  },
  async "jumps towards the target keep the golden weight"() {
    await open(sample("golden-exact"));
    const before = await text("gauge");
    await choose("(-1,0)", "(1,0)", "(0,2)", "(0,0)");
    await shows("record", /^\(-1,0\)-\(1,0\), \(0,2\)-\(0,0\)$/);
    assert.equal(await text("gauge"), before);
  },
  async "a large weight is exact"() {
    await open(sample("heavy"));
    await shows("gauge", /: -4000002\. The goal needs -2000001\./);
  },
  async "residues are added up"() {
    await open(sample("names-residues"));
    await shows("gauge", /modulo 2 it is 0/);
  },
  async "names stay text"() {
    await open(sample("names-play"));
    await click("#next");
    await shows("record", /<\/script><script>alert\(1\)/);
  },
  async "the reader says which peg is jumped, and replay takes the record"() {
    pagoda("prove", "cube3", "--no-sign", "-o", "cube3.cert");
    await open("cube3.cert");
    await choose("011", "000");
    await shows("state", /jump over: 001 or 010/);
    await choose("010");
    await shows("record", /^011-\[010\]-000$/);
    const replay = spawnSync("pagoda", ["replay", "cube3", await text("record")]);
    assert.match(replay.stdout.toString(), /^legal, but not a solution$/m);
  },
  async "the record follows --names"() {
    await open(classic("english-centre"), DESKTOP, "--names", "chess");
    await choose("d6", "d4");
    assert.equal(await count(place("d5").replace(", ", ", empty")), 1);
    await shows("record", /^d6-d4$/);
  },
  async "the solution plays to the goal, and the reader's play comes back"() {
    await open(sample("count"));
    await click("#fill");
    await choose("(-1,0)", "(1,0)");
    const button = await box("#run");
    await click("#run");
    await shows("run", /Pause/);
    assert.deepEqual(await box("#run"), button);
    while ((await text("run")) === "Pause") await new Promise((done) => setTimeout(done, 100));
    await shows("state", /^3 jumps, 1 soldier left\. .* The goal is met/);
    await click("#resume");
    await shows("state", /^1 jump, 5 soldiers left/);
    await click("#restart", "#undo");
    await shows("state", /^1 jump, 5 soldiers left/);
  },
  async "every jump in space is seen and marked, and the buttons stay put"() {
    for (const screen of [DESKTOP, PHONE]) {
      await open(classic("conway-dim3-row7"), screen);
      assert.equal(await lostJumps(195), 0);
      await shows("state", /The goal is met/);
      assert.ok((await box(".peg")).width >= 16);
    }
  },
  async "a phone has legible figures, and no page wider than its screen"() {
    for (const name of ["conway-row4", "triangle15-a1-a1-moves"]) {
      await open(classic(name), PHONE);
      assert.ok((await smallestDigit()) > 9.5);
      assert.ok((await inPage(() => document.documentElement.scrollWidth)) <= PHONE[0]);
    }
  },
  async "the reader chooses a vacancy, and plays to a dead end"() {
    pagoda("bound", "triangle15", "--vacancy", "any", "--finish", "stuck", "-o", "fool.cert");
    await open("fool.cert");
    await shows("state", /Choose a peg to take off/);
    await choose("a1", "a3", "a1");
    await shows("state", /^1 jump in 1 move, 13 pegs left\. The last was a3-a1\.$/);
    await click("#undo", "#undo", "#next", "#next", "#next", "#next", "#next");
    await shows("state", /^4 jumps .* The goal is met/);
  },
  async "a jump may be undone, by the reader or in the solution"() {
    pagoda("bound", "triangle15", "--vacancy", "b3", "--finish", "b3", "--unjumps",
      "-o", "undo.cert");
    await open("undo.cert");
    await choose("b5", "b3", "b3", "b5");
    await shows("record", /^b5-b3, undo:b5-b3$/);
    await click("#undo", "#undo", ...Array(15).fill("#next"));
    await shows("state", /^15 jumps, 1 peg left.* The goal is met/);
  },
  async "cases fold away, but paper has them all, and no buttons"() {
    await open(classic("conway-row4"));
    assert.equal(await count("details:not([open])"), 6);
    await browser.send("open", { url: await inPage(() => location.href) });
    const input = Buffer.from(await browser.send("print", {}), "base64");
    const printed = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
    assert.equal(printed.match(/So\s+a\s+play\s+of/g).length, 7);
    assert.doesNotMatch(printed, /Undo/);
  },
};

async function main(name) {
  browser = await browsers[name](fs.mkdtempSync(path.resolve("profile")));
  await browser.send("size", { width: 1400, height: 1100 });
  let number = 0;
  for (const [title, test] of Object.entries(tests)) {
    const error = await test().catch((reason) => reason);
    console.log(`${error ? "not ok" : "ok"} ${++number} - ${title}`);
    if (error) console.log(error.stack.replace(/^/gm, "# "));
  }
  await browser.quit();
  console.log(`1..${number}`);
}

main(process.argv[2]);
