// Calls solution() in the named file with the arguments on stdin, for `keypad-clamp stress FILE`.

const fs = require("fs");
const vm = require("vm");
const path = require("path").resolve(process.argv[2]);
const { exit, stdout } = process;

// Reading from a given place leaves the input on stdin for the file's own code.
const bytes = Buffer.alloc(fs.fstatSync(0).size);
const text = bytes.length
  ? bytes.toString("utf8", 0, fs.readSync(0, bytes, 0, bytes.length, 0))
  : fs.readFileSync(0, "utf8");
const [keyinput, board] = text.trim().split("\n").map((line) => JSON.parse(line));
const isModule = path.endsWith(".mjs");
const own = { exports: {} };

// `keypad-clamp` makes the copy of a module offer its function under this name.
let getSolution = () => globalThis.gridjudge_driver();

// The wrapper's own line hands the function over first, so it is found even if the file then fails.
function runScript() {
  const code = fs.readFileSync(path, "utf8").replace(/^#!/, "//");
  const strict = /^\s*["']use strict/.test(code) ? "'use strict';" : "";
  const start = `(function (exports, require, module, __filename, __dirname) { ${strict} arguments[5](() => solution);`;
  const run = new vm.Script(`${start}\n${code}\n})`, { filename: path, lineOffset: -1 }).runInThisContext();
  run(own.exports, require, own, path, __dirname, (getter) => (getSolution = getter));
}

function findSolution() {
  try {
    return getSolution();
  } catch {
    return own.exports.solution || own.exports;
  }
}

function show(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, show).join(", ")}]`;
  return typeof value === "number" || typeof value === "bigint" ? String(value) : require("util").inspect(value);
}

function judge(failure) {
  process.exit = exit;
  const solution = findSolution();
  if (typeof solution !== "function") return stdout.write("\nsolution() cannot be called\n", () => exit(1));
  if (failure && failure !== exit) console.error(`\nCode outside solution() failed: ${failure}`);
  if (solution.length !== 2) fs.writeSync(1, "\nsolution() takes other arguments\n");
  stdout.write(`\nsolution() returned ${show(solution(keyinput, board))}\n`, () => exit(0));
}

// Test code below the function may fail or exit: only the function is judged.
process.exit = () => {
  throw exit;
};
if (isModule) {
  import(require("url").pathToFileURL(path)).then(() => judge(), judge);
} else {
  let failure;
  try {
    runScript();
  } catch (error) {
    failure = error;
  }
  judge(failure);
}
