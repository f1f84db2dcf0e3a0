// Calls solution() in the named file with the arguments on stdin, for `keypad-clamp stress FILE`.

const fs = require("fs");
const path = require("path").resolve(process.argv[2]);
const { exit, stdout } = process;

// Reading from a given place leaves the input on stdin for the file's own code.
const bytes = Buffer.alloc(fs.fstatSync(0).size);
const text = bytes.length
  ? bytes.toString("utf8", 0, fs.readSync(0, bytes, 0, bytes.length, 0))
  : fs.readFileSync(0, "utf8");
const [keyinput, board] = text.trim().split("\n").map((line) => JSON.parse(line));
const code = fs.readFileSync(path, "utf8").replace(/^#!/, "//");

// Test code below the function may fail or exit: only the function is judged.
function loadScript() {
  const own = { exports: {} };
  const strict = /^\s*["']use strict/.test(code) ? "'use strict';" : "";
  const prefix = `${strict} arguments[5](() => { try { return solution; } catch {} });\n`;
  const names = ["exports", "require", "module", "__filename", "__dirname"];
  const run = require("vm").compileFunction(prefix + code, names, { filename: path, lineOffset: -1 });
  let declared;
  const find = () => declared() || own.exports.solution || own.exports;
  process.exit = () => {
    throw exit;
  };
  try {
    run(own.exports, require, own, path, __dirname, (getter) => (declared = getter));
  } catch (error) {
    if (typeof find() !== "function") throw error;
    if (error !== exit) console.error(`\nCode outside solution() failed: ${error}`);
  }
  process.exit = exit;
  return find();
}

function show(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, show).join(", ")}]`;
  return typeof value === "number" || typeof value === "bigint" ? String(value) : require("util").inspect(value);
}

function judge(solution) {
  stdout.write(`\nsolution() returned ${show(solution(keyinput, board))}\n`, () => exit(0));
}

// The copy of a module exports its function under this name.
if (path.endsWith(".mjs")) import(require("url").pathToFileURL(path)).then((own) => judge(own.judgedSolution));
else judge(loadScript());
