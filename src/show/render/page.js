// The board on which a reader replays the solution or makes jumps. game.c writes what it reads.
"use strict";
(() => {
  const PAUSE_MS = 600;
  const FLIGHT_MS = 300;
  const byId = (id) => document.getElementById(id);
  const game = JSON.parse(byId("board").dataset.game);
  const svg = byId("board").querySelector("svg");
  const { places, solution } = game;

  let start = places.map((place) => place.peg);
  let fullCamp = false;
  let made = []; // jumps, each [from, over, to]
  let chosen = null; // the peg that is about to jump
  let timer = null;

  function shape(parent, tag, attributes) {
    const element = document.createElementNS(svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return parent.appendChild(element);
  }

  const pegLayer = shape(svg, "g", { class: game.labelled ? "labelled" : "bare" });
  svg.insertBefore(pegLayer, svg.querySelector(".labels"));
  const pegs = places.map(({ x, y }) =>
    shape(pegLayer, "circle", { class: "peg", cx: x, cy: y, r: game.labelled ? 16 : 13 }));
  const buttons = places.map(({ x, y }, index) =>
    shape(svg, "circle",
      { class: "place", cx: x, cy: y, r: 18, role: "button", tabindex: index ? -1 : 0 }));

  // Every position so far, from the start.
  function positions() {
    const all = [start];
    for (const jump of made) {
      const next = all.at(-1).slice();
      for (const place of jump) next[place] = !next[place];
      all.push(next);
    }
    return all;
  }

  const legalJumps = (full) =>
    game.jumps.filter(([from, over, to]) => full[from] && full[over] && !full[to]);
  const pegCount = (full) => full.filter(Boolean).length;
  const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const rounded = (number) => String(Number(number.toPrecision(6)));
  const beginsMove = (number) => number === 0 || made[number][0] !== made[number - 1][2];
  const followsSolution = () =>
    !fullCamp && made.every((jump, number) => String(jump) === String(solution[number]));

  function meetsGoal(full) {
    return (game.most === null || pegCount(full) <= game.most) &&
      places.every(({ goal }, place) => goal === "?" || (goal === "x") === full[place]);
  }

  function total(gauge, full) {
    if (gauge.kind === "pattern") {
      const filling = (holes) => holes.reduce((bits, hole, bit) => bits | (full[hole] << bit), 0);
      return gauge.terms.reduce((sum, term) => sum + term.values[filling(term.holes)], 0);
    }
    return gauge.values.reduce((sum, value, place) => sum + (full[place] ? value : 0), 0);
  }

  function colourReading(gauge, full, number) {
    const colours = gauge.values.filter((_, place) => full[place]);
    const counts = [..."ABC"].map(
      (letter, index) => `${letter} ${colours.filter((colour) => colour === index + 1).length}`);
    const sum = ["0", "1", "\u03c9", "\u03c9\u00b2"][colours.reduce((x, y) => x ^ y, 0)];
    const which = number === 0 ? "each colour" : `each colour of colouring ${number + 1}`;
    return `Pegs on ${which}: ${counts.join(", ")}. Their sum in GF(4) stays ${sum}.`;
  }

  function reading(gauge, full, number) {
    if (gauge.kind === "colours") return colourReading(gauge, full, number);
    const sum = total(gauge, full);
    if (gauge.kind === "residues")
      return `The sum modulo ${gauge.modulus} stays ${sum % gauge.modulus}.`;
    const law = gauge.gain ? `A jump adds at most ${rounded(gauge.gain)}.` : "It never rises.";
    const need = gauge.goal === null ? "" : ` The goal needs ${rounded(gauge.goal)}.`;
    return `${gauge.name}: ${rounded(sum)}. ${law}${need}`;
  }

  // The total after each jump, with what the goal needs as a dashed line.
  function chart(parent, totals, goal) {
    const [width, height, border] = [360, 80, 6];
    const levels = goal === null ? totals : [...totals, goal];
    const high = Math.max(...levels);
    const span = high - Math.min(...levels);
    const isFlat = span <= Math.abs(high) * 1e-9;
    const y = (level) => border + (height - 2 * border) * (isFlat ? 0.5 : (high - level) / span);
    const pitch = width / Math.max(totals.length, 20);
    const plot = shape(parent, "svg", { width, height, "aria-hidden": true });
    if (goal !== null) shape(plot, "line", { x1: 0, x2: width, y1: y(goal), y2: y(goal) });
    const corners = totals.map((sum, i) => `${i * pitch},${y(sum)} ${(i + 1) * pitch},${y(sum)}`);
    shape(plot, "polyline", { points: corners.join(" ") });
  }

  function showGauges(history) {
    byId("gauges").replaceChildren(...game.gauges.map((gauge, number) => {
      const item = document.createElement("li");
      item.textContent = reading(gauge, history.at(-1), number);
      if ("goal" in gauge) chart(item, history.map((full) => total(gauge, full)), gauge.goal);
      return item;
    }));
  }

  function showPlaces(full, legal) {
    const movable = new Set(legal.map(([from]) => from));
    const landings = new Set(legal.filter(([from]) => from === chosen).map((jump) => jump[2]));
    places.forEach(({ name }, place) => {
      pegs[place].classList.toggle("full", full[place]);
      buttons[place].classList.toggle("movable", movable.has(place));
      buttons[place].classList.toggle("chosen", place === chosen);
      buttons[place].classList.toggle("landing", landings.has(place));
      buttons[place].setAttribute("aria-label", `${name}, ${full[place] ? "peg" : "empty"}`);
      buttons[place].setAttribute("aria-pressed", place === chosen);
    });
  }

  function show() {
    const history = positions();
    const full = history.at(-1);
    const legal = legalJumps(full);
    showPlaces(full, legal);
    showGauges(history);

    const moves = made.filter((_, number) => beginsMove(number)).length;
    const work = counted(made.length, "jump") + (game.army ? "" : ` in ${counted(moves, "move")}`);
    const outcome = meetsGoal(full) ? " The goal is met." : legal.length ? "" : " No jump is left.";
    byId("state").textContent = `${work}, ${counted(pegCount(full), "peg")} left.${outcome}`;
    byId("record").textContent = made.map(([from, , to], number) =>
      (beginsMove(number) ? `${number ? ", " : ""}${places[from].name}` : "") +
      `-${places[to].name}`).join("");
    byId("undo").disabled = made.length === 0;
    byId("next").disabled = !solution || !followsSolution() || made.length === solution.length;
    byId("run").textContent = timer ? "Pause" : "Play the solution";
  }

  function makeJump(jump) {
    const [from, , to] = jump;
    made.push(jump);
    chosen = null;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const back = `translate(${places[from].x - places[to].x}px, ${places[from].y - places[to].y}px)`;
    pegs[to].animate({ transform: [back, "none"] }, { duration: FLIGHT_MS, easing: "ease-out" });
  }

  // Where two jumps share both ends, the peg to be jumped over can be chosen in place of the hole.
  function choose(place) {
    const legal = legalJumps(positions().at(-1));
    const own = legal.filter(([from]) => from === chosen);
    const sharesEnds = (jump) => own.some((other) => other !== jump && other[2] === jump[2]);
    const jump = own.find(([, , to]) => to === place) ??
      own.find((each) => each[1] === place && sharesEnds(each));
    if (jump) makeJump(jump);
    else chosen = place !== chosen && legal.some(([from]) => from === place) ? place : null;
  }

  function undo() {
    made.pop();
    chosen = null;
  }

  function restart(withFullCamp) {
    fullCamp = withFullCamp;
    start = places.map((place) => (fullCamp ? place.camp : place.peg));
    made = [];
    chosen = null;
  }

  function nextOfSolution() {
    if (solution && followsSolution() && made.length < solution.length)
      makeJump(solution[made.length]);
  }

  function pause() {
    clearInterval(timer);
    timer = null;
  }

  function run() {
    if (!followsSolution() || made.length === solution.length) restart(false);
    timer = setInterval(() => {
      nextOfSolution();
      if (made.length === solution.length) pause();
      show();
    }, PAUSE_MS);
  }

  // Whatever the reader does stops the animation.
  function act(action) {
    const wasRunning = timer !== null;
    pause();
    action(wasRunning);
    show();
  }

  // The nearest place that lies that way, and as straight ahead as may be.
  function moveFocus(from, [dx, dy]) {
    let [nearest, least] = [from, Infinity];
    places.forEach(({ x, y }, place) => {
      const ahead = (x - places[from].x) * dx + (y - places[from].y) * dy;
      const aside = Math.abs((x - places[from].x) * dy - (y - places[from].y) * dx);
      if (ahead > 0 && ahead + 2 * aside < least) [nearest, least] = [place, ahead + 2 * aside];
    });
    buttons[nearest].focus();
  }

  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  buttons.forEach((button, place) => {
    button.addEventListener("click", () => act(() => choose(place)));
    button.addEventListener("focus", () =>
      buttons.forEach((other) => other.setAttribute("tabindex", other === button ? 0 : -1)));
    button.addEventListener("keydown", (event) => {
      if (event.key in ARROWS) moveFocus(place, ARROWS[event.key]);
      else if (event.key === "Enter" || event.key === " ") act(() => choose(place));
      else return;
      event.preventDefault();
    });
  });
  document.addEventListener("keydown", (event) => {
    const action = { u: undo, n: nextOfSolution }[event.key.toLowerCase()];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) act(action);
  });
  byId("undo").addEventListener("click", () => act(undo));
  byId("restart").addEventListener("click", () => act(() => restart(false)));
  byId("fill").addEventListener("click", () => act(() => restart(true)));
  byId("next").addEventListener("click", () => act(nextOfSolution));
  byId("run").addEventListener("click", () => act((wasRunning) => wasRunning || run()));
  byId("next").hidden = byId("run").hidden = !solution;
  byId("fill").hidden = !(game.army && solution);
  show();
})();
