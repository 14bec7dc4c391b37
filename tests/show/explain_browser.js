// Starts a headless browser, with a dark theme and no background networking, and drives it by the
// WebDriver commands: Chromium's through chromedriver, and Firefox's through its own Marionette.
"use strict";
const { spawn } = require("child_process");
const { once } = require("events");
const fs = require("fs");
const net = require("net");
const path = require("path");

// Each command's path for chromedriver, and its name for Marionette.
const COMMANDS = {
  size: ["window/rect", "SetWindowRect"],
  open: ["url", "Navigate"],
  frame: ["frame", "SwitchToFrame"],
  script: ["execute/sync", "ExecuteScript"],
  act: ["actions", "PerformActions"],
  print: ["print", "Print"],
};

// Waits for what a program prints when it is listening.
function portOf(program, pattern) {
  return new Promise((resolve, reject) => {
    let said = "";
    program.stdout.on("data", (data) => {
      const match = pattern.exec((said += data));
      if (match) resolve(Number(match[1]));
    });
    program.on("error", reject).on("exit", () => reject(new Error(`it stopped: ${said}`)));
  });
}

async function chromium(profile) {
  const driver = spawn("chromedriver", ["--port=0"], { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => driver.kill());
  const url = `http://127.0.0.1:${await portOf(driver, /successfully on port (\d+)\./)}/session`;
  async function request(method, tail, parameters) {
    const reply = await fetch(url + tail, { method, body: JSON.stringify(parameters) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(value.message);
    return value;
  }
  const args = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--blink-settings=preferredColorScheme=0", `--user-data-dir=${profile}`];
  if (process.getuid() === 0) args.push("--no-sandbox");
  const capabilities = { alwaysMatch: { "goog:chromeOptions": { args } } };
  const { sessionId } = await request("POST", "", { capabilities });
  return {
    send: (command, parameters) =>
      request("POST", `/${sessionId}/${COMMANDS[command][0]}`, parameters),
    quit: () => request("DELETE", `/${sessionId}`).finally(() => driver.kill()),
  };
}

async function firefox(profile) {
  const preferences = {
    "marionette.port": 0,
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "layout.css.prefers-color-scheme.content-override": 0,
  };
  fs.writeFileSync(path.join(profile, "user.js"), Object.entries(preferences)
    .map(([name, value]) => `user_pref("${name}", ${value});\n`).join(""));
  const program = spawn("firefox-esr", ["--headless", "--offline", "--marionette", "--no-remote",
    "--profile", profile], { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => program.kill());
  const socket = net.connect(await portOf(program, /Listening on port (\d+)\s/), "127.0.0.1");

  // A message is its length, a colon, and JSON.
  let unread = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const begin = unread.indexOf(":") + 1;
      const end = begin + parseInt(unread.subarray(0, begin));
      if (end <= unread.length) {
        const message = JSON.parse(unread.subarray(begin, end));
        unread = unread.subarray(end);
        return message;
      }
      const more = socket.read();
      if (more) unread = Buffer.concat([unread, more]);
      else await once(socket, "readable");
    }
  }
  async function request(name, parameters) {
    const message = JSON.stringify([0, 0, name, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result && result.value;
  }
  await receive();
  await request("WebDriver:NewSession", {});
  return {
    send: (command, parameters) => request(`WebDriver:${COMMANDS[command][1]}`, parameters),
    quit: () => Promise.all([once(program, "exit"), request("Marionette:Quit", {})]),
  };
}

module.exports = { chromium, firefox };
